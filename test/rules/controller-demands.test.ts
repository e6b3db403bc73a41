import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, repoURL, running } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const base = { 'app.yaml': application('web'), 'web/old.yaml': configMap('old') };
const custom = (apiVersion, kind, spec) => object(apiVersion, kind, 'new', { spec });
const cloudflare = (settings) =>
  custom('cert-manager.io/v1', 'Issuer', { acme: { solvers: [{ dns01: { cloudflare: settings } }] } });
const postgres = (spec) => custom('postgresql.cnpg.io/v1', 'Cluster', spec);
const recovered = (backup) =>
  postgres({
    bootstrap: { recovery: { source: 'old' } },
    externalClusters: [{ name: 'old', barmanObjectStore: { destinationPath: 's3://a', serverName: 'new' } }],
    backup: { barmanObjectStore: { destinationPath: 's3://a', ...backup } },
  });
const verifying = (validationFailureAction, entry) =>
  custom('kyverno.io/v1', 'ClusterPolicy', { validationFailureAction, rules: [{ verifyImages: [entry] }] });
const virtual = (spec) => custom('networking.istio.io/v1', 'VirtualService', spec);
const api = { match: [{ uri: { prefix: '/api' } }] };
const server = (name, host = '*') => ({ port: { name }, hosts: [host] });
const istio = (...servers) => custom('networking.istio.io/v1', 'Gateway', { servers });
const sealed = (text) => custom('bitnami.com/v1alpha1', 'SealedSecret', { encryptedData: { a: text } });
const policy = (line) => configMap('new', { 'policy.csv': `${line}\n` });
const notifying = (text) => configMap('new', { 'template.deployed': `message: |\n  ${text}\n` });
const issued = { annotations: { 'cert-manager.io/issuer': 'acme' } };

test.each([
  [
    'an issuer and no tls',
    object('networking.k8s.io/v1', 'Ingress', 'new', { spec: { rules: [{ host: 'a.example.com' }] } }, issued),
    'has no spec.tls',
  ],
  [
    'a listener without a port',
    custom('gateway.networking.k8s.io/v1', 'Gateway', { listeners: [{ name: 'a', protocol: 'HTTP' }] }),
    'has no port',
  ],
  [
    'a route without services',
    custom('traefik.io/v1alpha1', 'IngressRoute', { routes: [{ match: 'Path(`/`)' }] }),
    'leads nowhere',
  ],
  ['a token without its key', cloudflare({ apiTokenSecretRef: { name: 'a' } }), 'has no key'],
  ['an API key without an address', cloudflare({ apiKeySecretRef: { name: 'a', key: 'b' } }), 'has no email'],
  ['a token', cloudflare({ apiTokenSecretRef: { name: 'a', key: 'b' } }), undefined],
  [
    'a kind of issuer in lower case',
    custom('cert-manager.io/v1', 'Certificate', { issuerRef: { kind: 'issuer', name: 'a' } }),
    'is no kind of issuer',
  ],
  ['one archive to read and to write', recovered({}), 'the archive that it is recovered from'],
  ['an archive at another endpoint', recovered({ endpointURL: 'https://a.example.com' }), undefined],
  ['two archives', recovered({ serverName: 'new-2' }), undefined],
  [
    'an ARN for a bucket',
    postgres({ backup: { barmanObjectStore: { destinationPath: 'arn:aws:s3:::a' } } }),
    's3://BUCKET',
  ],
  ['a tag without a version', postgres({ imageName: 'timescaledb:pg17' }), 'version of PostgreSQL'],
  ['a tag with one', postgres({ imageName: 'registry:5000/postgresql:17.2' }), undefined],
  ['an audit that changes images', verifying('Audit', {}), 'Kyverno refuses that'],
  ['an audit that does not', verifying('Audit', { mutateDigest: false }), undefined],
  ['an enforced rule for images', verifying('Enforce', {}), undefined],
  ['a route for all before another', virtual({ http: [{}, api] }), 'takes all requests before others'],
  ['a route for all at the end', virtual({ http: [api, {}] }), undefined],
  ['mesh among its hosts', virtual({ hosts: ['mesh'] }), 'List it under gateways'],
  ['two ports of one name', istio(server('a'), server('a')), 'two ports named a'],
  ['a wildcard in the middle', istio(server('a', 'a*.example.com')), 'a wildcard after its start'],
  ['a wildcard after a namespace', istio(server('a', '*/*.example.com')), undefined],
  ['a sealed value that is cut short', sealed('A'.repeat(201)), 'is not base64'],
  ['a whole sealed value', sealed(`${'A'.repeat(202)}==`), undefined],
  [
    'a volume over the whole image',
    running('new', { volumeMounts: [{ name: 'a', mountPath: '/' }] }, { volumes: [{ name: 'a', emptyDir: {} }] }),
    'covers the whole image',
  ],
  ['a space in a role', policy('g, team, role: admin'), 'another role than role:admin'],
  ['a right to jobs', policy('p, role:team, jobs, get, */*, allow'), 'which Argo CD has no rights for'],
  ['a right to logs', policy('p, role:team, logs, get, */*, allow'), undefined],
  [
    'a backslash in a notification',
    notifying('{{index .app.metadata.labels \\"team\\"}}'),
    'template of a notification',
  ],
  ['a sound notification', notifying('{{index .app.metadata.labels "team"}}'), undefined],
])('a new resource with %s', async (_, added, words) => {
  expectWarning(await broughtBy(base, { 'web/new.yaml': added }), 'invalid-resource', words);
});

test.each([
  [{ serviceAccount: { name: 'web' } }, undefined],
  [{ serviceAccount: { name: 'shop/web' } }, 'no ServiceAccount can have'],
])('a chart gets the values %j', async (values, words) => {
  const release = (valuesObject) => ({
    'app.yaml': application('web', { source: { ...remoteChart, helm: { valuesObject } } }),
  });
  expectWarning(await broughtBy(release({}), release(values)), 'invalid-resource', words);
});

test('a file of values that nothing in sight reads gets a dashboard that does not parse', async () => {
  const values = (json) => ({ 'grafana-values.yaml': { dashboards: { a: { json } } } });
  const found = await broughtBy({ ...base, ...values('{"a": [1, 2]}') }, values('{"a": [1 2]}'));
  expectWarning(found, 'invalid-resource', 'is not valid JSON');
});

test("a chart's repository is named as helm repo add knows it", async () => {
  const from = (url) => ({ 'app.yaml': application('web', { source: { ...remoteChart, repoURL: url } }) });
  expectWarning(
    await broughtBy(from(remoteChart.repoURL), from('bitnami')),
    'broken-reference',
    'only helm repo add knows',
  );
});

test.each([
  ['batch', 'CronJob', '/spec/template/spec/containers/0/image', 'a CronJob has no field spec.template'],
  ['batch', 'CronJob', '/spec/jobTemplate/spec/template/spec/containers/0/image', undefined],
  ['', 'Secret', '/spec/data', 'a Secret has no field spec'],
  ['', 'Secret', '/metadata/annotations/a', undefined],
])('an ignore rule for the %s %s of a chart that was not fetched has %s', async (group, kind, pointer, words) => {
  const ignoring = (ignoreDifferences) => ({
    'app.yaml': application('web', { source: remoteChart, ignoreDifferences }),
  });
  const found = await broughtBy(ignoring(), ignoring([{ group, kind, name: 'a', jsonPointers: [pointer] }]));
  expectWarning(
    found.filter(({ rule }) => rule === 'dead-ignore'),
    'dead-ignore',
    words,
  );
});

testWithTools('a chart that is read at another revision fails in a new way', async () => {
  const chart = (field) => ({
    'app.yaml': application('web', { source: { repoURL, path: 'web', targetRevision: 'stable' } }),
    'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'web/templates/a.yaml': `a: {{ .Values.${field}.name }}\n`,
  });
  expectWarning(await broughtBy(chart('first'), chart('second')), 'render-error', '.Values.second.name');
  expect(await broughtBy(chart('first'), { 'web/values.yaml': { other: 1 } })).toEqual([]);
});
