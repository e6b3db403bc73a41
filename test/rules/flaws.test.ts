import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, argocdCm, configMap, object, remoteChart, running } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const base = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old') };
const adding = (added) => broughtBy(base, { 'web/new.yaml': added });

const gateway = 'gateway.networking.k8s.io/v1';
const traefik = (match) =>
  object('traefik.io/v1alpha1', 'IngressRoute', 'new', {
    spec: { routes: [{ match, services: [{ name: 'outside', port: 80 }] }] },
  });
const templated = (url) =>
  object('external-secrets.io/v1', 'ExternalSecret', 'new', {
    spec: { target: { template: { data: { url } } }, data: [{ secretKey: 'token' }] },
  });
const listening = (...listeners) =>
  object(gateway, 'Gateway', 'new', {
    spec: { listeners: listeners.map((each) => ({ port: 443, protocol: 'HTTP', ...each })) },
  });
const route = (spec) => object(gateway, 'HTTPRoute', 'new', { spec });
const backend = (fields) => route({ rules: [{ backendRefs: [{ name: 'outside', ...fields }] }] });
const ciphertext = 'A'.repeat(700);
const sealed = (name, { value = ciphertext, sealedIn, ...metadata } = {}) =>
  object(
    'bitnami.com/v1alpha1',
    'SealedSecret',
    name,
    { spec: { encryptedData: { token: value }, template: { metadata: { namespace: sealedIn } } } },
    metadata,
  );
const wide = (scope) => ({ annotations: { [`sealedsecrets.bitnami.com/${scope}-wide`]: 'true' } });
const service = (spec, metadata) =>
  object('v1', 'Service', 'new', { spec: { type: 'LoadBalancer', ports: [{ port: 80 }], ...spec } }, metadata);
const role = (apiGroups, resource) =>
  object('rbac.authorization.k8s.io/v1', 'Role', 'new', {
    rules: [{ apiGroups, resources: [resource], verbs: ['get'] }],
  });
const alerting = (summary) => ({
  groups: [{ name: 'a', rules: [{ alert: 'Down', expr: 'up', annotations: { summary } }] }],
});
const alert = (summary) => object('monitoring.coreos.com/v1', 'PrometheusRule', 'new', { spec: alerting(summary) });
const policy = (policyTypes) =>
  object('networking.k8s.io/v1', 'NetworkPolicy', 'new', { spec: { podSelector: {}, policyTypes, egress: [{}] } });
const sni = (host) =>
  object('networking.istio.io/v1', 'VirtualService', 'new', {
    spec: { hosts: ['*.example.com'], tls: [{ match: [{ sniHosts: [host] }] }] },
  });
const claimed = (volumeMounts) =>
  running('new', { volumeMounts }, { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'outside' } }] });
const issued = { 'cert-manager.io/cluster-issuer': 'acme' };
const ingressValues = (certified, annotations) => ({
  ingress: { main: { annotations, hosts: [{ host: 'a.example.com' }], tls: [{ hosts: [certified] }] } },
});
const setting = (value) => running('new', { env: [{ name: 'A', value }] });

test.each([
  ['unpaired parentheses', traefik('Host(`a`) && (PathPrefix(`/api`)))'), 'parentheses'],
  ['an open backtick', traefik('Host(`a) && Path(`/`)'), 'not closed'],
  ['single quotes in a rule', traefik("Host('a.example.com')"), 'between backticks'],
  ['a bare value in a rule', traefik('Host(a.example.com)'), 'between backticks'],
  ['no operator', traefik('Host(`a`) PathPrefix(`/`)'), 'needs &&'],
  ['half an operator', traefik('Host(`a`) & PathPrefix(`/`)'), 'needs &&'],
  ['a host with a space', traefik('Host(` a.example.com`)'), 'holds a space'],
  ['a host with a scheme', traefik('Host(`https://a.example.com`)'), 'a slash'],
  ['a sound rule', traefik('Host(`a`, "b") && !(PathRegexp(`^/(a|b`) ||\n Method(`GET`))'), undefined],
  ['a variable in a rule', traefik('Host(${HOST})'), undefined],

  ['a key with a dash', templated('{{ .access-key }}'), 'index . "access-key"'],
  ['a key without its dot', templated('a\n{{ token }}'), 'Check line 2'],
  ["another program's braces", templated('{{ parameters.[pvc/name] }}'), 'Go cannot parse'],
  ['a template that is quoted for Helm', templated('{{ `{{ .token }}` }}'), 'Write {{ .token }} alone'],
  ["the operator's own functions", templated('{{ index . "token" | pkcs12cert }} {{ .token -}}'), undefined],
  ['a function with the name of a key', templated('{{ token .token }}'), undefined],
  ['a quoted template for another program', templated('{{ `{{ .access-key }}` }}'), undefined],

  ['a TLS listener without tls', listening({ name: 'a', protocol: 'TLS' }), 'no tls block'],
  ['an HTTP listener with tls', listening({ name: 'a', protocol: 'HTTP', tls: {} }), 'in its HTTP listener'],
  ['two listeners of one name', listening({ name: 'a', port: 80 }, { name: 'a', port: 81 }), 'two listeners'],
  ['an HTTPS listener whose certificate is elsewhere', listening({ name: 'a', protocol: 'HTTPS' }), undefined],
  ['a backend without a port', backend({}), 'without a port'],
  ['a backend with a named port', backend({ port: 'http' }), 'as a number'],
  ['a backend of another kind', backend({ group: 'example.com', kind: 'Bucket' }), undefined],
  ['a map in place of a list', route({ parentRefs: { name: 'public' } }), 'no list at spec.parentRefs'],
  ['an SNI host that is none of the hosts', sni('a.example.org'), 'SNI host'],
  ['an SNI host under the wildcard', sni('a.example.com'), undefined],

  ['a value that is not sealed', sealed('new', { value: 'later' }), 'too short'],
  ['a Secret sealed for another namespace', sealed('new', { sealedIn: 'blog' }), 'for the namespace blog'],
  ['a Secret sealed for the cluster', sealed('new', { sealedIn: 'blog', ...wide('cluster') }), undefined],
  ['a Secret sealed for its namespace', sealed('new', { sealedIn: 'shop' }), undefined],

  [
    'two ways to ask for an address',
    service({ loadBalancerIP: '10.0.0.1' }, { annotations: { 'metallb.io/loadBalancerIPs': '10.0.0.1' } }),
    'Remove one',
  ],
  ['a low nodePort', service({ ports: [{ port: 80, nodePort: 80 }] }), 'from 30000'],
  ['a usual nodePort', service({ ports: [{ port: 80, nodePort: 30080 }] }), undefined],
  ['a resource under the wrong group', role([''], 'deployments'), 'the group "apps"'],
  ['a resource under one of several groups', role(['', 'apps'], 'pods'), undefined],
  ['a custom resource with a built-in name', role(['serving.knative.dev'], 'services'), undefined],
  ['rules that policyTypes leave out', policy(['Ingress']), 'lack Egress'],
  ['rules without policyTypes', policy(undefined), undefined],
  ['arithmetic in an alert', alert('{{ div $value 2 }}'), 'function "div" not defined'],
  [
    "an alert with Prometheus's functions",
    alert('{{ $labels.pod }}: {{ $value | humanize | printf "%s" }}'),
    undefined,
  ],

  ['CPU in mebibytes', running('new', { resources: { requests: { cpu: '50Mi' } } }), 'thousands of cores'],
  ['memory in thousandths', running('new', { resources: { limits: { memory: '512m' } } }), 'Write Mi'],
  ['a claim that is not mounted', claimed([]), 'no container mounts'],
  ['a claim that is mounted', claimed([{ name: 'data', mountPath: '/data' }]), undefined],
  ['a placeholder', setting('REPLACE_WITH_BUCKET'), 'a placeholder in spec.template'],
  ["Helm's syntax in a plain manifest", setting('{{ .Values.host }}'), 'Helm does not render it'],
  ['a script that fills in a placeholder', setting('sed s/REPLACE_ME/x/ a'), undefined],
  ['a number that Helm has rounded', setting('8.10574566145e+11.dkr.example.com'), 'in quotes in the values'],
  ['a small threshold', setting('1.5e+03'), undefined],
  ['a misspelt cluster domain', setting('http://a.tools.svc.cluser.local:80'), 'Did you mean cluster.local?'],
  ['another cluster domain', setting('http://a.tools.svc.clusterset.local:80'), undefined],
  ['a host without its namespace', setting('pg://shop@db.svc.cluster.local:5432'), 'lacks its namespace'],
  ['a namespace in no_proxy', setting('localhost,tools.svc.cluster.local'), undefined],
  ['a blank Secret', object('v1', 'Secret', 'new', { stringData: { a: 'CHANGEME' } }), undefined],
])('a change that adds %s', async (_, added, words) => {
  expectWarning(await adding(added), 'invalid-resource', words);
});

test('a flaw that the base had is not new', async () => {
  const edited = { ...sealed('new', { value: 'later' }), metadata: { name: 'new', labels: { a: 'b' } } };
  expect(
    await broughtBy({ ...base, 'web/new.yaml': sealed('new', { value: 'later' }) }, { 'web/new.yaml': edited }),
  ).toEqual([]);
});

test('a template that does not parse is not quoted, as it may hold a secret', async () => {
  expect(
    JSON.stringify((await adding(templated('{{ hunter2-x }}'))).map(({ message, help }) => [message, help])),
  ).not.toContain('hunter2');
});

test.each([
  ['renames', sealed('renamed'), 'under the name token'],
  ['renames and seals anew', sealed('renamed', { value: 'B'.repeat(700) }), undefined],
  ['renames, where any name will do,', sealed('renamed', wide('namespace')), undefined],
  ['moves', sealed('token', { namespace: 'default' }), 'for the namespace shop'],
])('a change that %s a SealedSecret', async (_, edited, words) => {
  const found = await broughtBy({ ...base, 'web/new.yaml': sealed('token') }, { 'web/new.yaml': edited });
  expectWarning(found, 'invalid-resource', words);
});

test.each([
  ['no quantity', { server: { resources: { limits: { memory: '1GB' } } } }, 'no quantity'],
  ['a request above its limit', { resources: { requests: { cpu: '2' }, limits: { cpu: '500m' } } }, 'above its limit'],
  ['a misspelt Service type', { service: { http: { type: 'ClusterIp' } } }, 'Did you mean ClusterIP?'],
  ['a misspelt pull policy', { image: { pullPolicy: 'always' } }, 'Did you mean Always?'],
  ['a placeholder', { acme: { email: 'your-email@example.com' } }, 'a placeholder in acme.email'],
  ['arithmetic in an alert', { additionalPrometheusRulesMap: { a: alerting('{{ mul $value 2 }}') } }, '"mul"'],
  ['an alert for another program', { ruler: alerting('{{ mul $value 2 }}') }, undefined],
  [
    'a URL as a host',
    { grafana: { ingress: { hosts: ['https://a.example.com'] } } },
    'a URL in grafana.ingress.hosts[0]',
  ],
  ['a certificate for another host', ingressValues('b.example.com', issued), 'whose tls section is for b.example.com'],
  ['a certificate for its host', ingressValues('a.example.com', issued), undefined],
  ['a certificate that may be a wildcard', ingressValues('b.example.com', {}), undefined],
  ['a fault in a part that is off', { db: { enabled: false, image: { pullPolicy: 'always' } } }, undefined],
  [
    'a template for the chart',
    { resources: { limits: { memory: '{{ .Values.size }}' } }, type: 'Loadbalancer' },
    undefined,
  ],
])('values of a chart that is not fetched, with %s', async (_, valuesObject, words) => {
  const chart = application('chart', { source: { ...remoteChart, helm: { valuesObject } } });
  expectWarning(await broughtBy(base, { 'chart.yaml': chart }), 'invalid-resource', words);
});

test('the metadata of a custom resource is judged without its CRD', async () => {
  const named = (name, metadata) => adding(object('example.com/v1', 'Queue', name, { spec: { any: 1 } }, metadata));
  expect(await named('my_queue')).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('metadata.name') },
  ]);
  expect(await named('queue', { labels: { tier: 1 } })).toMatchObject([{ severity: 'error', source: 'tier: 1' }]);
  expect(await adding(object('user.openshift.io/v1', 'Group', 'OCP_Admins'))).toEqual([]);
});

const patched = (patch) => ({
  'web/kustomization.yaml': { resources: ['https://example.com/install.yaml'], patches: [{ path: 'patch.yaml' }] },
  'web/patch.yaml': patch,
});
const podPatch = (container) =>
  object('apps/v1', 'Deployment', 'server', { spec: { template: { spec: { containers: [container] } } } });

testWithTools.each([
  ['a wrong word', object('v1', 'Service', 'server', { spec: { type: 'Loadbalancer' } }), 'must be one of'],
  ['a container without its name', podPatch({ args: ['-v'] }), 'containers[0].name in the patch'],
  ['directives and nulls', podPatch({ name: 'a', $patch: 'replace', resources: null }), undefined],
])('a patch for a base that is not fetched, with %s', async (_, patch, words) => {
  const before = { 'app.yaml': application('web'), ...patched(podPatch({ name: 'a' })) };
  expectWarning(await broughtBy(before, patched(patch)), 'invalid-resource', words);
});

testWithTools.each([
  ['spec.replicas', 'is no JSON pointer'],
  ['/metadata/labels/a.io\\/b', 'is no JSON pointer'],
  ['/metadata/labels/a.io~1b', undefined],
])('a JSON patch for a base that is not fetched, with the path %s', async (path, words) => {
  const files = (pointer) => ({
    'web/kustomization.yaml': {
      resources: ['https://example.com/install.yaml'],
      patches: [{ target: { kind: 'Deployment' }, patch: `- op: add\n  path: ${pointer}\n  value: a\n` }],
    },
  });
  expectWarning(
    await broughtBy({ 'app.yaml': application('web'), ...files('/a') }, files(path)),
    'invalid-resource',
    words,
  );
});

test('argocd-cm loses the label by which Argo CD finds it', async () => {
  const found = await broughtBy(
    { ...base, 'web/cm.yaml': argocdCm({}) },
    { 'web/cm.yaml': configMap('argocd-cm', {}, { namespace: 'argocd' }) },
  );
  expectWarning(found, 'invalid-resource', 'will no longer find it');
});

const inflating = (entry, rest = {}) => ({
  'web/kustomization.yaml': {
    helmCharts: [
      { name: 'web', repo: 'https://charts.example.com', version: '1.0.0', valuesFile: 'values.yaml', ...entry },
    ],
    ...rest,
  },
});

testWithTools.each([
  ['a field of another tool', inflating({ values: { a: 1 } }), 'unknown field "values"'],
  ['an unknown global', inflating({}, { helmGlobals: { namespace: 'shop' } }), 'unknown field "namespace"'],
  ['a resource as a generator', inflating({}, { generators: ['old.yaml'] }), 'old.yaml is a resource'],
  [
    'bare braces in a resource',
    {
      ...inflating({}, { resources: ['old.yaml'] }),
      'web/old.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  a: {{ .b }}\n',
    },
    'web/old.yaml is not valid YAML',
  ],
  ['a broken value file', { 'web/values.yaml': 'a:\n\tb: 1\n' }, 'web/values.yaml is not valid YAML'],
])('a kustomization fails with %s, although its chart is not fetched', async (_, change, words) => {
  const found = await broughtBy({ ...base, ...inflating({}), 'web/values.yaml': { a: 1 } }, change);
  expect(found).toMatchObject([{ severity: 'error', message: expect.stringContaining(words) }]);
});

testWithTools('a change takes --enable-helm out of Git along with argocd-cm', async () => {
  const before = {
    ...base,
    ...inflating({}),
    'web/values.yaml': {},
    'cm.yaml': argocdCm({ 'kustomize.buildOptions': '--enable-helm' }),
  };
  expectWarning(await broughtBy(before, { 'cm.yaml': null }), 'render-error', 'cannot build Application web');
});
