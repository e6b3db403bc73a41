import { expect, test } from 'vitest';
import { broughtBy, checkChange, checkTree, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, repoURL, running, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const claim = (spec = {}) =>
  object('v1', 'PersistentVolumeClaim', 'data', {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } }, ...spec },
  });
const syncPolicy = { automated: { prune: true }, syncOptions: ['CreateNamespace=true'] };
const web = { 'app.yaml': application('web', { syncPolicy }), 'web/settings.yaml': configMap('settings') };
const rulesOf = (found) => found.map(({ rule }) => rule).sort();

test.each([
  ['{{.env}}-web', []],
  ['Web', []],
  ['old-web', ['data-loss']],
])('a set renames its Application %s', async (name, rules) => {
  const set = (each) =>
    setOf(
      { name: 'web', namespace: 'argocd' },
      {
        generators: [{ list: { elements: [{ env: 'prod' }] } }],
        template: { metadata: { name: each }, spec: web['app.yaml'].spec },
      },
    );
  const found = await broughtBy({ 'set.yaml': set(name), 'web/claim.yaml': claim() }, { 'set.yaml': set('web') });
  expect(rulesOf(found)).toEqual(rules);
});

test.each([
  ['orders.DLT', []],
  ['orders.old', ['data-loss']],
])('the custom resource %s is renamed', async (name, rules) => {
  const topic = (each) => ({ 'web/topic.yaml': object('kafka.strimzi.io/v1beta2', 'KafkaTopic', each, { spec: {} }) });
  expect(rulesOf(await broughtBy({ ...web, ...topic(name) }, topic('orders.dlt')))).toEqual(rules);
});

test('fields whose key destination was deleted are sent back there', async () => {
  const { destination, ...spec } = application('web').spec;
  const source = { ...remoteChart, helm: { releaseName: 'web' }, ...destination };
  const { findings } = await checkTree({ 'app.yaml': { ...application('web'), spec: { ...spec, source } } });
  expect(findings.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('server and namespace belong in spec.destination'),
  );
});

test.each([
  ['apps-archive', []],
  ['disabled', []],
  ['mail-archive', ['render-error']],
])('the folder of an Application in %s is deleted', async (folder, rules) => {
  const before = {
    ...web,
    '.argo-lookout.yaml': { repoUrls: [repoURL] },
    [`${folder}/old.yaml`]: application('old', { syncPolicy }),
    'old/settings.yaml': configMap('old'),
  };
  expect(rulesOf(await broughtBy(before, { 'old/settings.yaml': null }))).toEqual(rules);
});

test.each([
  ['platform', undefined],
  ['argocd', 'It will never be synced'],
])('an Application moves to the namespace platform, and another is in %s', async (namespace, words) => {
  const before = { ...web, 'other.yaml': application('other', { source: remoteChart, syncPolicy }, { namespace }) };
  const moved = { 'app.yaml': application('web', { syncPolicy }, { namespace: 'platform' }) };
  expectWarning(await broughtBy(before, moved), 'inert-application', words);
});

testWithTools(
  'the namespace of a kustomization that does not build still overrides that of its Applications',
  async () => {
    const { findings } = await checkTree({
      'root.yaml': application('root', { destination: { name: 'in-cluster', namespace: 'argocd' } }),
      'project.yaml': object('argoproj.io/v1alpha1', 'AppProject', 'default', {
        metadata: { name: 'default', namespace: 'argocd' },
        spec: { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }] },
      }),
      'root/kustomization.yaml': { namespace: 'argocd', resources: ['web.yaml', 'gone.yaml'] },
      'root/web.yaml': application('web', { source: remoteChart, syncPolicy }, { namespace: 'default' }),
    });
    expect(rulesOf(findings)).toContain('render-error');
    expect(rulesOf(findings)).not.toContain('project-violation');
  },
);

testWithTools.each([
  ['linter_values.yaml', false],
  ['prod_values.yaml', true],
])('a bootstrap chart has %s', async (name, isInstalled) => {
  const { findings } = await checkTree({
    ...web,
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'apps', version: '1.0.0' },
    'chart/values.yaml': { path: 'web' },
    [`chart/${name}`]: { path: 'example' },
    'chart/templates/app.yaml': application('shop', { source: { repoURL, path: '{{ .Values.path }}' } }),
  });
  expect(findings.some(({ message }) => message.includes('example does not exist'))).toBe(isInstalled);
});

test.each([
  ['login', undefined],
  ['other', 'takes away Secret shop/login'],
])('a Secret gives way to a SecretProviderClass that makes %s', async (secretName, words) => {
  const before = {
    ...web,
    'web/pod.yaml': running('web', { envFrom: [{ secretRef: { name: 'login' } }] }),
    'web/secret.yaml': object('v1', 'Secret', 'login', { stringData: { user: 'web' } }),
  };
  const spec = { provider: 'aws', secretObjects: [{ secretName: 'first' }, { secretName }] };
  const provider = object('secrets-store.csi.x-k8s.io/v1', 'SecretProviderClass', 'vault', { spec });
  expectWarning(await broughtBy(before, { 'web/secret.yaml': provider }), 'broken-reference', words);
});

test('a Deployment whose claim selects its volume leaves Recreate', async () => {
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
  const workload = running('web', { volumeMounts: [{ name: 'data', mountPath: '/data' }] }, { volumes });
  const before = {
    ...web,
    'web/claim.yaml': claim({ selector: { matchLabels: { app: 'web' } } }),
    'web/pod.yaml': { ...workload, spec: { ...workload.spec, strategy: { type: 'Recreate' } } },
  };
  expect(await broughtBy(before, { 'web/pod.yaml': workload })).toEqual([]);
});

test("an Ingress's host that is written as a URL is not also reported as lost", async () => {
  const release = (host, url) => {
    const valuesObject = { ingress: { enabled: true, hosts: [host] }, server: { root_url: url } };
    return { 'app.yaml': application('web', { source: { ...remoteChart, helm: { valuesObject } }, syncPolicy }) };
  };
  const url = 'https://web.shop.io';
  expect(rulesOf(await broughtBy(release('web.shop.io', url), release(url, url)))).toEqual(['invalid-resource']);
});

testWithTools.each([
  [{}, 'warning'],
  [{ 'web/settings.yaml': configMap('settings', { stateless: 'true' }) }, 'notice'],
])('an entry leaves a kustomization, along with the edits %j', async (edits, severity) => {
  const list = (...resources) => ({ 'web/kustomization.yaml': { resources } });
  const before = { ...web, 'web/pages.yaml': configMap('pages'), ...list('settings.yaml', 'pages.yaml') };
  const { findings } = await checkChange(before, { ...list('settings.yaml'), ...edits });
  expect(findings.filter(({ rule }) => rule === 'orphan-file')).toMatchObject([{ severity }]);
});

test('a probe that has lost the line httpGet is one finding', async () => {
  const probing = (readinessProbe) => ({ 'web/pod.yaml': running('web', { readinessProbe }) });
  const httpGet = { path: '/', port: 80 };
  expect(await broughtBy({ ...web, ...probing({ httpGet }) }, probing(httpGet))).toMatchObject([
    { severity: 'error', message: expect.stringContaining('has no handler') },
  ]);
});

test('a set drops one of two rows that give the same name', async () => {
  const { spec } = web['app.yaml'];
  const template = { metadata: { name: 'web' }, spec: { ...spec, source: { repoURL, path: '{{path}}' } } };
  const set = (...paths) => ({
    'set.yaml': setOf(
      { name: 'web', namespace: 'argocd' },
      { generators: [{ list: { elements: paths.map((path) => ({ path })) } }], template },
    ),
  });
  const before = { ...set('a', 'b'), 'a/settings.yaml': configMap('a'), 'b/claim.yaml': claim() };
  const losses = (await broughtBy(before, set('a'))).filter(({ rule }) => rule === 'data-loss');
  expect(losses).toMatchObject([{ severity: 'warning', message: expect.stringContaining('may delete') }]);
});

testWithTools('a bootstrap chart starts to require a value that its installer may pass', async () => {
  const chart = (path) => ({
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'apps', version: '1.0.0' },
    'chart/values.yaml': { path: '' },
    'chart/templates/app.yaml': `${path}\n${JSON.stringify(application('web', { syncPolicy }))}`,
    'web/settings.yaml': configMap('settings'),
  });
  const found = await broughtBy(chart(''), chart('{{ if not .Values.path }}{{ fail "set path" }}{{ end }}'));
  expect(found).toMatchObject([{ rule: 'render-error', severity: 'warning' }]);
});

test.each([
  ['DeleteOnScaledownOnly', []],
  ['DeleteOnScaledownAndClusterDeletion', ['data-loss']],
])('an Elasticsearch with the policy %s is deleted', async (volumeClaimDeletePolicy, rules) => {
  const search = object('elasticsearch.k8s.elastic.co/v1', 'Elasticsearch', 'logs', {
    spec: { volumeClaimDeletePolicy },
  });
  expect(rulesOf(await broughtBy({ ...web, 'web/logs.yaml': search }, { 'web/logs.yaml': null }))).toEqual(rules);
});

test("a Service is added as an alias of a chart's Service of the same name", async () => {
  const destination = { name: 'in-cluster', namespace: 'storage' };
  const chart = application('longhorn', { source: { ...remoteChart, chart: 'longhorn' }, destination, syncPolicy });
  const spec = { type: 'ExternalName', externalName: 'longhorn-backend.storage.svc.cluster.local' };
  const alias = object('v1', 'Service', 'longhorn-backend', { spec });
  expect(await broughtBy({ ...web, 'chart.yaml': chart }, { 'web/alias.yaml': alias })).toEqual([]);
});

test('a CRD with empty subresources, which the API server keeps, is added under server-side apply', async () => {
  const version = {
    name: 'v1',
    served: true,
    storage: true,
    subresources: {},
    schema: { openAPIV3Schema: { type: 'object' } },
  };
  const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.example.com', {
    spec: {
      group: 'example.com',
      names: { kind: 'Widget', plural: 'widgets' },
      scope: 'Namespaced',
      versions: [version],
    },
  });
  const owner = application('web', {
    syncPolicy: { syncOptions: [...syncPolicy.syncOptions, 'ServerSideApply=true'] },
  });
  expect(await broughtBy({ ...web, 'app.yaml': owner }, { 'web/crd.yaml': crd })).toEqual([]);
});

test.each([
  ['settings', undefined],
  ['pages', 'whose source reads no subfolder'],
])('the ConfigMap %s is added below a folder that has the ConfigMap settings', async (name, words) => {
  expectWarning(await broughtBy(web, { 'web/more/config.yaml': configMap(name) }), 'orphan-file', words);
});

const secretUser = running('client', { envFrom: [{ secretRef: { name: 'database' } }] });

test.each([
  ['nothing', {}, 'takes away Secret shop/database'],
  ['a page that only names it', { 'README.md': 'The Secret database is gone.' }, 'takes away Secret shop/database'],
  ['a script for kubeseal', { 'a.sh': 'kubectl create secret generic database \\\n | kubeseal' }, 'takes away Secret'],
  ['a script for another namespace', { 'a.sh': 'kubectl create secret generic database -n a' }, 'takes away Secret'],
  ['a script for another Secret', { 'a.sh': 'kubectl create secret generic a -n database' }, 'takes away Secret'],
  ['a script', { 'a.sh': 'kubectl create secret generic \\\n  database --from-env-file=.env' }, undefined],
  ['Terraform', { 'a.tf': 'resource "kubernetes_secret" "a" {\n metadata { name = "database" }\n}' }, undefined],
  [
    'Ansible',
    { 'ansible/a.yml': '- k8s:\n    definition:\n      kind: Secret\n      metadata: {name: database}' },
    undefined,
  ],
])('a Secret leaves Git, and the change adds %s', async (_, files, words) => {
  const before = { ...web, 'web/user.yaml': secretUser, 'web/secret.yaml': object('v1', 'Secret', 'database') };
  expectWarning(await broughtBy(before, { ...files, 'web/secret.yaml': null }), 'broken-reference', words);
});

test.each([
  ['store.other.svc', 'Service other/store'],
  ['store.other.svc.cluster.local', 'Service other/store'],
  ['store.other.svc.example.uk', undefined],
])('a setting turns to the host %s', async (host, words) => {
  const user = (each) => ({ 'web/user.yaml': running('client', { env: [{ name: 'A', value: `https://${each}` }] }) });
  const service = object('v1', 'Service', 'store', { spec: { ports: [{ port: 443 }] } });
  const found = await broughtBy({ ...web, 'web/service.yaml': service, ...user('store.shop.svc') }, user(host));
  expectWarning(found, 'broken-reference', words);
});

test.each([
  [{}, 'PersistentVolumeClaim shop/data'],
  [{ namespaceOverride: 'store' }, undefined],
])('values with %o name a claim of another namespace', async (override, words) => {
  const app = (valuesObject) => ({
    'app.yaml': application('web', {
      sources: [
        { ...remoteChart, helm: { valuesObject } },
        { repoURL, path: 'web' },
      ],
      syncPolicy,
    }),
  });
  const own = { ...claim(), metadata: { name: 'data', namespace: 'store' } };
  const change = app({ server: { ...override, persistence: { existingClaim: 'data' } } });
  expectWarning(await broughtBy({ ...app({}), 'web/claim.yaml': own }, change), 'broken-reference', words);
});

test.each([
  ['later/.gitkeep', undefined],
  ['later/README.md', undefined],
  ['later/settings.txt', 'renders no resource'],
])('a new Application has only %s', async (path, words) => {
  const change = { 'later.yaml': application('later', { syncPolicy }), [path]: '' };
  expectWarning(await broughtBy(web, change), 'inert-application', words);
});

testWithTools.each([
  ['a Namespace that is created anyway', object('v1', 'Namespace', 'shop'), undefined],
  ['another Namespace', object('v1', 'Namespace', 'store'), 'never applies'],
  ['a comment on how to apply it', `# kubectl apply -f this\n${JSON.stringify(configMap('a'))}`, undefined],
  ['a Kustomization of Flux', object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'web'), undefined],
])('nothing lists a new file with %s', async (_, resource, words) => {
  const before = { ...web, 'web/kustomization.yaml': { resources: ['settings.yaml'] } };
  expectWarning(await broughtBy(before, { 'web/new.yaml': resource }), 'orphan-file', words);
});

test.each([
  ['saved from a cluster', { uid: '1' }, { status: { health: { status: 'Healthy' } } }, undefined],
  ['written by hand', {}, {}, 'metadata.resourceVersion'],
])('a new Application with a resourceVersion is %s', async (_, metadata, rest, words) => {
  const app = application('other', { source: remoteChart, syncPolicy }, { resourceVersion: '7', ...metadata });
  expectWarning(await broughtBy(web, { 'other.yaml': { ...app, ...rest } }), 'invalid-resource', words);
});

test.each([
  ['store', undefined],
  ['store-dev', 'Two Applications are named store-dev'],
])('files for dev and prod both hold the Application %s', async (name, words) => {
  const app = (targetRevision) => application(name, { source: { ...remoteChart, targetRevision }, syncPolicy });
  const found = await broughtBy({ 'store-dev.yaml': app('1.0.0') }, { 'store-prod.yaml': app('2.0.0') });
  expectWarning(found, 'duplicate-name', words);
});

test.each([
  ['REPLACE_WITH_REPO_URL', undefined],
  [repoURL, 'belongs to both'],
])('a new Application deploys what one with the URL %s does', async (url, words) => {
  const before = {
    'apps/old.yaml': application('old', { source: { repoURL: url, path: 'web' }, syncPolicy }),
    'web/settings.yaml': configMap('settings'),
  };
  const change = {
    'apps/new.yaml': application('new', { source: { repoURL, path: 'new' }, syncPolicy }),
    'new/settings.yaml': configMap('settings'),
  };
  expectWarning(await broughtBy(before, change), 'shared-resource', words);
});

testWithTools.each([
  ['built', ['a.yaml'], 'b.yaml does not exist'],
  ['did not build', ['a.yaml', 'gone.yaml'], undefined],
])('a missing file is listed in a kustomization that nothing uses, and that %s before', async (_, resources, words) => {
  const files = { 'x/kustomization.yaml': { resources }, 'x/a.yaml': configMap('a') };
  const change = { 'x/kustomization.yaml': { resources: ['b.yaml', ...resources] } };
  expectWarning(await broughtBy({ ...web, ...files }, change), 'render-error', words);
});

testWithTools.each([
  [['a.yaml'], 'warning'],
  [['b.yaml'], 'error'],
])('a kustomization gets a second resources, after %o', async (first, severity) => {
  const files = { 'web/a.yaml': configMap('a'), 'web/b.yaml': configMap('b') };
  const list = `resources: ${JSON.stringify(first)}\n`;
  const change = { 'web/kustomization.yaml': `${list}resources: [a.yaml, settings.yaml]\n` };
  const found = await broughtBy({ ...web, ...files, 'web/kustomization.yaml': list }, change);
  expect(found.filter(({ rule }) => rule === 'duplicate-key')).toMatchObject([{ severity }]);
});

test.each([
  ['monitoring', []],
  ['argocd-old', ['app-removed']],
])('a child with a finalizer moves from the namespace %s to that of Argo CD', async (namespace, rules) => {
  const finalizers = ['resources-finalizer.argocd.argoproj.io'];
  const child = (each) => ({ 'apps/web.yaml': application('web', { syncPolicy }, { namespace: each, finalizers }) });
  const before = {
    'root.yaml': application('apps', { syncPolicy }),
    'web/a.yaml': configMap('a'),
    ...child(namespace),
  };
  expect(rulesOf(await broughtBy(before, child('argocd')))).toEqual(rules);
});

test.each([
  ['argocd', undefined],
  ['shop', 'Service shop/argocd-server'],
])('an Ingress in %s turns to argocd-server, which is installed by hand', async (namespace, words) => {
  const ingress = (name) => {
    const spec = { defaultBackend: { service: { name, port: { number: 80 } } } };
    return { 'web/ingress.yaml': object('networking.k8s.io/v1', 'Ingress', 'ui', { spec }, { namespace }) };
  };
  const service = object('v1', 'Service', 'hello', { spec: { ports: [{ port: 80 }] } }, { namespace });
  const found = await broughtBy({ ...web, 'web/service.yaml': service, ...ingress('hello') }, ingress('argocd-server'));
  expectWarning(found, 'broken-reference', words);
});

testWithTools('a chart that nothing deploys lies in a folder named by its version', async () => {
  const template =
    'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  labels:\n    instance: {{ .Release.Name }}\n';
  const chart = {
    'loki/1.80.3/Chart.yaml': { apiVersion: 'v2', name: 'loki', version: '1.80.3' },
    'loki/1.80.3/templates/a.yaml': template,
  };
  expect(await broughtBy(web, chart)).toEqual([]);
});

test.each([
  ['other', 'belongs to both'],
  ['same', undefined],
])('two Applications with different URLs get an object from the %s folder', async (folder, words) => {
  const source = { repoURL: 'https://git.example.com/platform/apps.git', path: folder };
  const sources = [source, { ...source, path: 'more' }];
  const before = {
    'app.yaml': application('web', { source: { repoURL, path: 'same' }, syncPolicy }),
    'same/a.yaml': configMap('a'),
    'other/a.yaml': configMap('a'),
    'more/b.yaml': configMap('b'),
  };
  const change = { 'app.yaml': [before['app.yaml'], application('second', { sources, syncPolicy })] };
  expectWarning(await broughtBy(before, change), 'shared-resource', words);
});

test('what an exported Application deploys is still judged', async () => {
  const exported = { ...application('web', { syncPolicy }, { uid: '1' }), status: { health: { status: 'Healthy' } } };
  const before = { ...web, 'app.yaml': exported, 'web/claim.yaml': claim() };
  expect(rulesOf(await broughtBy(before, { 'web/claim.yaml': null }))).toEqual(['data-loss']);
});

test('a child moves out of the namespace of its parent, whatever that is called', async () => {
  const finalizers = ['resources-finalizer.argocd.argoproj.io'];
  const child = (namespace) => ({ 'apps/web.yaml': application('web', { syncPolicy }, { namespace, finalizers }) });
  const root = application('apps', { syncPolicy }, { namespace: 'cd' });
  const found = await broughtBy({ 'root.yaml': root, 'web/claim.yaml': claim(), ...child('cd') }, child('argocd'));
  expect(found).toContainEqual(expect.objectContaining({ rule: 'data-loss', severity: 'error' }));
});

test('a Secret leaves Git, and an InfisicalSecret goes on making it', async () => {
  const spec = { managedSecretReference: { secretName: 'database', secretNamespace: 'shop' } };
  const before = {
    ...web,
    'web/user.yaml': secretUser,
    'web/maker.yaml': object('secrets.infisical.com/v1alpha1', 'InfisicalSecret', 'fetch', { spec }),
    'web/secret.yaml': object('v1', 'Secret', 'database'),
  };
  expect(await broughtBy(before, { 'web/secret.yaml': null })).toEqual([]);
});
