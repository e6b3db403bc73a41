import { expect, test } from 'vitest';
import { broughtBy, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, repoURL, running } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const rule = 'broken-reference';
const secret = (name) => object('v1', 'Secret', name, { stringData: { password: 'x' } });
const release = (valuesObject, name = 'blog', spec = {}) => ({
  [`${name}.yaml`]: application(name, { source: { ...remoteChart, helm: { valuesObject } }, ...spec }),
});
const base = {
  'app.yaml': application('web'),
  'web/login.yaml': secret('login'),
  'web/rest.yaml': [
    object('v1', 'PersistentVolumeClaim', 'media', {
      spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
    }),
    object('cert-manager.io/v1', 'ClusterIssuer', 'acme'),
  ],
};
const issuer = (name) => ({ ingress: { annotations: { 'cert-manager.io/cluster-issuer': name } } });

test.each([
  ['mistypes a Secret', {}, { auth: { existingSecret: 'loggin' } }, 'Did you mean login?'],
  ['mistypes a claim', {}, { persistence: { existingClaim: 'meida' } }, 'Did you mean media?'],
  ['mistypes an issuer', {}, issuer('acem'), 'Did you mean acme?'],
  ['mistypes a key', {}, { existingSecret: 'login', existingSecretPasswordKey: 'pasword' }, 'Did you mean password?'],
  ['mistypes a secretKeyRef', {}, { env: [{ valueFrom: { secretKeyRef: { name: 'loggin', key: 'a' } } }] }, 'login?'],
  ['turns from a Secret in Git to none', { existingSecret: 'login' }, { existingSecret: 'blog-admin' }, 'in place of'],
  [
    "turns to the Secret of one of the chart's parts",
    { existingSecret: 'login' },
    { existingSecret: 'blog-postgresql', postgresql: { enabled: true } },
    undefined,
  ],
  ['names a Secret that is made outside Git', {}, { existingSecret: 'by-hand' }, undefined],
  [
    'names a Secret that an annotation has 1Password make',
    {},
    { existingSecret: 'loggin', deploymentAnnotations: { 'operator.1password.io/item-name': 'loggin' } },
    undefined,
  ],
  ['mistypes a name in a part that is off', {}, { db: { enabled: false, existingSecret: 'loggin' } }, undefined],
  [
    'has the password in place of its key',
    {},
    { existingSecret: 'login', existingSecretPasswordKey: 'Hunter2' },
    undefined,
  ],
  ['has a credential beside the name', {}, { existingSecret: 'login', secretKey: 'pasword' }, undefined],
])('a change to the values that %s', async (_, before, after, words) => {
  expectWarning(await broughtBy({ ...base, ...release(before) }, release(after)), rule, words);
});

test.each([
  ['uses it', { existingSecret: 'login' }, 'which Helm release shop/blog still names'],
  ['may make it too', { existingSecret: 'login', extraSecret: { name: 'login' } }, undefined],
])('a change removes a Secret while a chart %s', async (_, values, words) => {
  expectWarning(await broughtBy({ ...base, ...release(values) }, { 'web/login.yaml': null }), rule, words);
});

test.each([
  ['has nothing to do with the chart', 'login', 'takes away Secret shop/login'],
  ['starts with the release', 'blog-login', undefined],
  ["holds the chart's name", 'web-login', undefined],
])('beside a chart, a change removes a Secret whose name %s', async (_, name, words) => {
  const user = running('user', { envFrom: [{ secretRef: { name } }] });
  const before = { ...base, ...release({}), 'web/login.yaml': secret(name), 'web/user.yaml': user };
  expectWarning(await broughtBy(before, { 'web/login.yaml': null }), rule, words);
});

test.each([
  ['blog-http.tools.svc', 'is in the namespace shop'],
  ['blog-http.shop.svc', undefined],
])('the address %s, of a release in shop', async (host, words) => {
  const caller = running('user', { env: [{ name: 'URL', value: `http://${host}:80` }] });
  expectWarning(await broughtBy({ ...base, ...release({}) }, { 'web/user.yaml': caller }), rule, words);
});

test.each([
  ['nginx-pubilc', 'Did you mean nginx-public?'],
  ['nginx', undefined],
  ['nginx-public', undefined],
])('the class %s, where a chart is told to make nginx-public', async (ingressClassName, words) => {
  const destination = { name: 'in-cluster', namespace: 'edge' };
  const controller = release({ controller: { ingressClassResource: { name: 'nginx-public' } } }, 'edge', {
    destination,
  });
  const found = await broughtBy({ ...base, ...controller, ...release({}) }, release({ ingress: { ingressClassName } }));
  expectWarning(found, rule, words);
});

test('a manifest in the values of a chart provides its object', async () => {
  const staging = { 'web/issuer.yaml': object('cert-manager.io/v1', 'ClusterIssuer', 'public-staging') };
  const raw = release({ extraObjects: [object('cert-manager.io/v1', 'ClusterIssuer', 'public')] }, 'raw');
  expectWarning(await broughtBy({ ...base, ...staging }, release(issuer('public'))), rule, 'public-staging?');
  expect(await broughtBy({ ...base, ...staging, ...raw }, release(issuer('public')))).toEqual([]);
});

const naming = (existingSecret) => ({ existingSecret });
const lent = application('blog', {
  sources: [
    { ...remoteChart, helm: { valueFiles: ['$values/blog/values.yaml'] } },
    { repoURL, ref: 'values' },
  ],
});
const chart = { name: 'web', version: '1.4.0' };
const inflated = (rest = {}) => ({
  'blog.yaml': application('blog'),
  'blog/kustomization.yaml': {
    helmCharts: [{ ...chart, repo: remoteChart.repoURL, valuesFile: 'values.yaml' }],
    ...rest,
  },
});

testWithTools.each([
  ['a $ref value file', { 'blog.yaml': lent }, naming],
  ['an entry of helmCharts', inflated(), naming],
  [
    'a dependency',
    {
      'blog.yaml': application('blog'),
      'blog/Chart.yaml': {
        apiVersion: 'v2',
        name: 'blog',
        version: '1.0.0',
        dependencies: [{ ...chart, alias: 'site', repository: remoteChart.repoURL }],
      },
    },
    (name) => ({ site: naming(name) }),
  ],
])('the finding stands on the line in %s', async (_, files, valuesOf) => {
  const before = { ...base, ...files, 'blog/values.yaml': valuesOf('login') };
  expect(await broughtBy(before, { 'blog/values.yaml': valuesOf('loggin') })).toMatchObject([
    { rule, file: 'blog/values.yaml', source: 'existingSecret: loggin' },
  ]);
});

testWithTools("the values of a kustomization's chart may name a generated Secret without its hash", async () => {
  const files = inflated({ secretGenerator: [{ name: 'token', literals: ['a=b'] }] });
  expect(
    await broughtBy({ ...base, ...files, 'blog/values.yaml': {} }, { 'blog/values.yaml': naming('token') }),
  ).toEqual([]);
});

testWithTools.each([
  ['login', undefined],
  ['loggin', 'Helm release tools/blog name Secret tools/loggin'],
])("a chart in a plugin's kustomization goes to that kustomization's namespace, and names %s", async (name, words) => {
  const values = (existingSecret) => ({ 'web/values.yaml': { existingSecret } });
  const before = {
    'app.yaml': application('web', { source: { repoURL, path: 'web', plugin: {} } }),
    'web/login.yaml': secret('login'),
    'web/kustomization.yaml': {
      namespace: 'tools',
      resources: ['login.yaml'],
      helmCharts: [{ name: 'web', repo: remoteChart.repoURL, releaseName: 'blog', valuesFile: 'values.yaml' }],
    },
    ...values(''),
  };
  expectWarning(await broughtBy(before, values(name)), rule, words);
});

test('a workload names a Secret that its annotation has 1Password make', async () => {
  const workload = running('a', { envFrom: [{ secretRef: { name: 'loggin' } }] });
  workload.metadata.annotations = { 'operator.1password.io/item-name': 'loggin' };
  expect(await broughtBy(base, { 'web/a.yaml': workload })).toEqual([]);
});

const valueFiles = (file) => ({ helm: { valueFiles: [file] } });

test.each([
  ['an oci:// URL without the chart', { repoURL: 'oci://example.com/charts' }, 'Write oci://example.com/charts/web,'],
  ['an oci:// URL with the chart', { repoURL: 'oci://example.com/charts/web' }, undefined],
  ['a registry without the chart', { repoURL: 'example.com/charts' }, undefined],
  ['a registry with the chart', { repoURL: 'example.com/charts/web' }, 'adds to it once more'],
  ["a repository's name before the chart", { chart: 'example/web' }, 'Write web.'],
  ['a Git tag as the version', { targetRevision: 'web-1.4.0' }, 'neither a version nor a range'],
  ['a range', { targetRevision: '>=1.4.0, <2.0.0 || ~3.1' }, undefined],
  ['a tag in a registry', { repoURL: 'example.com/charts', targetRevision: 'main-4f2a' }, undefined],
  ['a value file of this repository', valueFiles('web/login.yaml'), 'ref: values'],
  ['a value file above the chart', valueFiles('../blog/values.yaml'), 'ref: values'],
  ['a value file of the chart', valueFiles('values-production.yaml'), undefined],
  ['path in place of chart', { chart: undefined, path: 'web' }, 'Write chart in place of path'],
  [
    'a placeholder as the owner',
    { repoURL: 'https://github.com/your-username/a.git', chart: undefined, path: 'a' },
    'placeholder',
  ],
])('a new Application with %s', async (_, fields, words) => {
  const added = application('blog', { source: { ...remoteChart, ...fields } });
  expectWarning(await broughtBy({ ...base, 'web/c.yaml': configMap('c') }, { 'blog.yaml': added }), rule, words);
});
