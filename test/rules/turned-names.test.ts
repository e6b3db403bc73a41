import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, repoURL, running } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const rule = 'broken-reference';
const base = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old') };
const change = (before, after, others = {}) =>
  broughtBy({ ...base, ...others, 'web/a.yaml': before }, { 'web/a.yaml': after });
const release = (name, namespace, valuesObject = {}) => ({
  [`${name}.yaml`]: application(name, {
    source: { ...remoteChart, chart: name, helm: { valuesObject } },
    destination: { name: 'in-cluster', namespace },
    syncPolicy: { syncOptions: ['CreateNamespace=true'] },
  }),
});
const claim = (name, spec = {}) =>
  object('v1', 'PersistentVolumeClaim', name, {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } }, ...spec },
  });

test.each([
  ['nothing else names', [], 'in place of PersistentVolumeClaim shop/pages'],
  [
    'another workload names',
    [
      running(
        'b',
        { volumeMounts: [{ name: 'a', mountPath: '/a' }] },
        { volumes: [{ name: 'a', persistentVolumeClaim: { claimName: 'pages' } }] },
      ),
    ],
    undefined,
  ],
])('values turn from a claim that %s to one that their chart might make', async (_, others, words) => {
  const values = (existingClaim) => release('blog', 'shop', { config: { existingClaim } });
  const before = { ...base, 'web/a.yaml': [claim('pages'), ...others], ...values('pages') };
  expectWarning(await broughtBy(before, values('blog-config')), rule, words);
});

const calling = (host) => running('a', { env: [{ name: 'URL', value: `http://${host}.svc:3100` }] });

test.each([
  ['loki-gateway.lgos', 'name Service lgos/loki-gateway'],
  ['loki-gateway.shop', 'in place of Service logs/loki-gateway'],
  ['loki-read.logs', undefined],
])('the address of a chart that was not fetched turns to %s', async (host, words) => {
  expectWarning(await change(calling('loki-gateway.logs'), calling(host), release('loki', 'logs')), rule, words);
});

test.each([
  ['loki-gateway.logs', 'moves the release loki to the namespace monitoring'],
  ['tempo.logs', undefined],
])('a chart that was not fetched moves, while a workload calls %s', async (host, words) => {
  const before = { ...base, 'web/a.yaml': calling(host), ...release('loki', 'logs') };
  expectWarning(await broughtBy(before, release('loki', 'monitoring')), rule, words);
});

test.each([
  ['storage', 'no pod in Git has the labels'],
  ['blog', undefined],
])('beside the chart blog, a Service turns from its pods to app=%s', async (label, words) => {
  const service = (app) => object('v1', 'Service', 'front', { spec: { selector: { app }, ports: [{ port: 80 }] } });
  const others = { 'web/b.yaml': running('site'), ...release('blog', 'shop') };
  expectWarning(await change(service('site'), service(label), others), rule, words);
});

test('a ReferenceGrant for the Service of a chart that was not fetched loses a namespace', async () => {
  const group = 'gateway.networking.k8s.io';
  const backendRefs = [{ name: 'loki', namespace: 'logs', port: 80 }];
  const route = object(`${group}/v1`, 'HTTPRoute', 'a', {
    spec: { parentRefs: [{ name: 'a' }], rules: [{ backendRefs }] },
  });
  const grant = (namespace) =>
    object(
      `${group}/v1beta1`,
      'ReferenceGrant',
      'a',
      { spec: { from: [{ group, kind: 'HTTPRoute', namespace }], to: [{ group: '', kind: 'Service' }] } },
      { namespace: 'logs' },
    );
  const others = { 'web/b.yaml': route, ...release('loki', 'logs') };
  expectWarning(await change(grant('shop'), grant('blog'), others), rule, 'no ReferenceGrant there allows that');
});

test.each([
  ['web', 'Did you mean blog?'],
  ['blog', undefined],
  ['common', undefined],
])('a new Application blog reads the folder %s', async (path, words) => {
  const before = { ...base, 'blog/a.yaml': configMap('a'), 'common/a.yaml': configMap('a') };
  const spec = { source: { repoURL, path }, destination: { name: 'in-cluster', namespace: 'default' } };
  expectWarning(await broughtBy(before, { 'blog.yaml': application('blog', spec) }), rule, words);
});

test.each([
  ['values.yml', undefined, 'into values.yml, which is not'],
  ['other.yaml', undefined, undefined],
  ['secrets.yaml', undefined, undefined],
  ['values.yml', 'https://git.example.com/other.git', undefined],
])('a file that no render holds turns from values.yaml to %s, in the repository %s', async (name, url, words) => {
  const helmfile = (file, repo) => `repo: ${repo ?? 'here'}\nreleases:\n  - values:\n      - ${file}\n`;
  const before = {
    ...base,
    'db/values.yaml': 'a: 1',
    'db/other.yaml': 'a: 1',
    'db/helmfile.yaml': helmfile('values.yaml'),
  };
  expectWarning(await broughtBy(before, { 'db/helmfile.yaml': helmfile(name, url) }), rule, words);
});

const certificate = (name, dnsNames, secretName = name) =>
  object('cert-manager.io/v1', 'Certificate', name, { spec: { secretName, dnsNames, issuerRef: { name: 'acme' } } });
const ingress = (name, host, secretName) => {
  const paths = [{ path: '/', pathType: 'Prefix', backend: { service: { name: 'outside', port: { number: 80 } } } }];
  const spec = { rules: [{ host, http: { paths } }], tls: [{ hosts: [host], secretName }] };
  const annotations = secretName && { 'cert-manager.io/cluster-issuer': 'acme' };
  return object('networking.k8s.io/v1', 'Ingress', name, { spec }, { annotations });
};

test.each([
  ['a route with the default certificate', [ingress('a', 'a.dev.example.com')], 'is not for a.dev.example.com'],
  ['a route with its own', [ingress('a', 'a.dev.example.com', 'a')], undefined],
  [
    'a route and another Certificate',
    [ingress('a', 'a.dev.example.com'), certificate('b', ['*.dev.example.com'])],
    undefined,
  ],
  ['a route for a name that stays', [ingress('a', 'a.example.com')], undefined],
])('a Certificate loses a wildcard, beside %s', async (_, others, words) => {
  const [before, after] = [['*.dev.example.com'], []].map((more) => certificate('all', ['*.example.com', ...more]));
  expectWarning(await change(before, after, { 'web/b.yaml': others }), rule, words);
});

test.each([
  ['an Ingress for another host', ingress('b', 'b.example.com', 'tls'), 'both have cert-manager fill Secret tls'],
  ['a Certificate of another name', certificate('b', ['a.example.com'], 'tls'), 'both have cert-manager fill'],
  ['a Certificate of its name', certificate('tls', ['a.example.com']), undefined],
])('a new Ingress has a certificate issued into the Secret of %s', async (_, other, words) => {
  const added = { 'web/a.yaml': ingress('a', 'a.example.com', 'tls') };
  expectWarning(await broughtBy({ ...base, 'web/b.yaml': other }, added), rule, words);
});

test.each([
  [
    'with a pool',
    [object('metallb.io/v1beta1', 'IPAddressPool', 'all', { spec: { addresses: ['10.0.0.0/24'] } })],
    'and so does',
  ],
  ['with none', [], undefined],
])('two Services ask for one address on other ports, %s in Git', async (_, pools, words) => {
  const service = (name, port, loadBalancerIP) =>
    object('v1', 'Service', name, { spec: { type: 'LoadBalancer', loadBalancerIP, ports: [{ port }] } });
  const before = { ...base, 'web/b.yaml': [service('b', 53, '10.0.0.9'), service('c', 1), ...pools] };
  const added = { 'web/a.yaml': [service('a', 80, '10.0.0.9'), service('d', 2)] };
  expectWarning(await broughtBy(before, added), rule, words);
});

test.each([
  [{}, undefined],
  [{ accessModes: ['ReadWriteMany'] }, 'it lacks the access mode ReadWriteMany'],
  [{ resources: { requests: { storage: '20Gi' } } }, 'it holds 10Gi'],
  [{ storageClassName: 'fast' }, 'different storage classes'],
])('a new claim names a volume, and has %j', async (spec, words) => {
  const own = { capacity: { storage: '10Gi' }, accessModes: ['ReadWriteOnce'], hostPath: { path: '/a' } };
  const before = { ...base, 'web/b.yaml': object('v1', 'PersistentVolume', 'disk', { spec: own }) };
  expectWarning(await broughtBy(before, { 'web/a.yaml': claim('a', { volumeName: 'disk', ...spec }) }), rule, words);
});

test.each([
  ['a.example.com', undefined],
  ['a.example.org', 'it serves *.example.com, and not a.example.org'],
])('a VirtualService for %s names a Gateway of Istio', async (host, words) => {
  const servers = [{ port: { name: 'http', number: 80, protocol: 'HTTP' }, hosts: ['*/*.example.com'] }];
  const before = { ...base, 'web/b.yaml': object('networking.istio.io/v1', 'Gateway', 'edge', { spec: { servers } }) };
  const added = object('networking.istio.io/v1', 'VirtualService', 'a', {
    spec: { hosts: [host], gateways: ['edge'] },
  });
  expectWarning(await broughtBy(before, { 'web/a.yaml': added }), rule, words);
});

test('a HelmRelease mistypes the ConfigMap of its values, although it may make one that is named after it', async () => {
  const helmRelease = (name) =>
    object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'cilium', {
      spec: { valuesFrom: [{ kind: 'ConfigMap', name }] },
    });
  const found = await change(helmRelease('cilium-values'), helmRelease('cilium--values'), {
    'web/b.yaml': configMap('cilium-values'),
  });
  expectWarning(found, rule, 'Did you mean cilium-values?');
});

test('the Secret of a role of CloudNativePG loses its username', async () => {
  const roles = [{ name: 'a', passwordSecret: { name: 'login' } }];
  const cluster = object('postgresql.cnpg.io/v1', 'Cluster', 'db', { spec: { managed: { roles } } });
  const [before, after] = [{ username: 'a' }, {}].map((more) =>
    object('v1', 'Secret', 'login', { stringData: { password: 'a', ...more } }),
  );
  expectWarning(await change(before, after, { 'web/b.yaml': cluster }), rule, 'takes away the key username');
});

test('a dashboard turns from a datasource of its Application to none', async () => {
  const sources = configMap('sources', { 'all.yaml': 'datasources:\n  - name: Logs\n    uid: logs\n' });
  const board = (uid) =>
    configMap('board', { 'a.json': JSON.stringify({ panels: [{ datasource: { type: 'loki', uid } }] }) });
  expectWarning(await change(board('logs'), board('eeuqc1a8'), { 'web/b.yaml': sources }), rule, 'named a datasource');
});

testWithTools('an images entry turns from an image of the Application to none', async () => {
  const kustomization = (name) => ({
    'web/kustomization.yaml': { resources: ['a.yaml'], images: [{ name, newTag: '1' }] },
  });
  const found = await broughtBy(
    { 'app.yaml': application('web'), 'web/a.yaml': running('a'), ...kustomization('web') },
    kustomization('shop/site'),
  );
  expectWarning(found, rule, 'Did you mean web?');
});

testWithTools('the change breaks a template that the values switch off', async () => {
  const template = (name) =>
    `{{- if .Values.worker.enabled }}\n${JSON.stringify(running('a', { volumeMounts: [{ name, mountPath: '/a' }] }, { volumes: [{ name: 'a', emptyDir: {} }] }), null, 1)}\n{{- end }}\n`;
  const chart = {
    'app.yaml': application('web'),
    'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'web/values.yaml': { worker: { enabled: false } },
    'web/templates/old.yaml': configMap('old'),
    'web/templates/worker.yaml': template('a'),
  };
  const found = await broughtBy(chart, { 'web/templates/worker.yaml': template('b') });
  expectWarning(found, 'invalid-resource', 'mounts the volume b');
  expect(await broughtBy(chart, { 'web/templates/worker.yaml': `${template('a')}# A note.\n` })).toEqual([]);
  const demanding = template('a').replace('web:1', '{{ required `a` .Values.worker.image }}');
  expect(await broughtBy(chart, { 'web/templates/worker.yaml': demanding })).toEqual([]);
});
