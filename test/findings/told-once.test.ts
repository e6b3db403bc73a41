import { expect, test } from 'vitest';
import { broughtBy, checkChange, expectWarning } from '../support/check.ts';
import { application, configMap, object, remoteChart, repoURL, running, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const syncPolicy = { automated: { prune: true }, syncOptions: ['CreateNamespace=true'] };
const web = { 'app.yaml': application('web', { syncPolicy }), 'web/settings.yaml': configMap('settings') };
const finalizers = ['resources-finalizer.argocd.argoproj.io'];
const rulesOf = (found) => found.map(({ rule }) => rule).sort();
const claim = object('v1', 'PersistentVolumeClaim', 'data', {
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
});
const family = {
  'root.yaml': application('apps', { syncPolicy }),
  'apps/other.yaml': application('other', { source: remoteChart, syncPolicy }),
  'apps/web.yaml': application('web', { syncPolicy }, { finalizers }),
  'web/claim.yaml': claim,
};

test.each([
  ['reported', {}, 'data-loss'],
  ['turned off', { '.argo-lookout.yaml': { rules: { 'data-loss': 'off' } } }, 'app-removed'],
])('an Application is removed, and its loss of data is %s', async (_, settings, rule) => {
  expect(rulesOf(await broughtBy({ ...family, ...settings }, { 'apps/web.yaml': null }))).toEqual([rule]);
});

test('two variables turn to the same missing Secret', async () => {
  const secret = object('v1', 'Secret', 'database', { stringData: { USER: 'a', HOST: 'b' } });
  const user = (name) =>
    running('client', {
      env: ['USER', 'HOST'].map((key) => ({ name: key, valueFrom: { secretKeyRef: { name, key } } })),
    });
  const before = { ...web, 'web/secret.yaml': secret, 'web/user.yaml': user('database') };
  const { findings } = await checkChange(before, { 'web/user.yaml': user('databse') });
  const told = findings.filter((each) => each.new);
  expect(told).toMatchObject([{ rule: 'broken-reference' }]);
  expect(told[0].related.map(({ label }) => label)).toContain('has the same fault');
});

test('two manifests lose the --- between them', async () => {
  const text = (between) =>
    `apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec: {ports: [{port: 80}]}\n${between}apiVersion: v1\nkind: ConfigMap\nmetadata: {name: b}\n`;
  const found = await broughtBy({ ...web, 'web/two.yaml': text('---\n') }, { 'web/two.yaml': text('') });
  expectWarning(found, 'duplicate-key', 'ConfigMap b follows another object with no --- between them');
  const serverSide = application('web', {
    syncPolicy: { syncOptions: ['CreateNamespace=true', 'ServerSideApply=true'] },
  });
  const refused = await broughtBy(
    { 'app.yaml': serverSide, 'web/two.yaml': text('---\n') },
    { 'web/two.yaml': text('') },
  );
  expect(refused).toMatchObject([
    { rule: 'invalid-resource', severity: 'error' },
    { rule: 'duplicate-key', severity: 'warning' },
  ]);
});

test('a value file names a ref that no source has', async () => {
  const app = (ref) => {
    const sources = [
      { ...remoteChart, helm: { valueFiles: ['$own/values.yaml'] } },
      ...(ref ? [{ repoURL, ref }] : []),
    ];
    return { 'app.yaml': application('web', { sources, syncPolicy }) };
  };
  expect(rulesOf(await broughtBy({ ...app('own'), 'values.yaml': { a: 1 } }, app()))).toEqual(['render-error']);
});

testWithTools('a new folder is listed under a wrong name', async () => {
  const list = (...resources) => ({ 'web/kustomization.yaml': { resources: ['settings.yaml', ...resources] } });
  const change = { ...list('colector/a.yaml'), 'web/collector/a.yaml': configMap('a') };
  expect(rulesOf(await broughtBy({ ...web, ...list() }, change))).toEqual(['render-error']);
});

test('several Applications need a namespace that the change stops creating', async () => {
  const plain = (name) => ({ [`${name}.yaml`]: application(name), [`${name}/c.yaml`]: configMap(name) });
  const before = { ...plain('a'), ...plain('b'), 'a/namespace.yaml': object('v1', 'Namespace', 'shop') };
  const found = await broughtBy(before, { 'a/namespace.yaml': null });
  expect(rulesOf(found).filter((rule) => rule !== 'data-loss')).toEqual(['missing-create-namespace']);
});

test('an old fault stays old when its Application is renamed and moved at once', async () => {
  const app = (name, namespace) => ({
    'app.yaml': application(name, {
      source: remoteChart,
      destination: { server: 'https://kubernetes.default.svc', namespace },
      syncPolicy: { syncOptions: ['CreateNamespace=true', 'Retry=true'] },
    }),
  });
  expect(await broughtBy(app('web', 'shop'), app('store', 'store'))).toEqual([]);
});

test('an old ignore rule is not new when its Application stops rendering', async () => {
  const ignoreDifferences = [{ kind: 'Secret', jsonPointers: ['/data'] }];
  const before = { ...web, 'app.yaml': application('web', { syncPolicy, ignoreDifferences }) };
  expect(rulesOf(await broughtBy(before, { 'web/settings.yaml': null, web: null }))).toEqual(['render-error']);
});

testWithTools.each([
  ['is pruned', syncPolicy, []],
  ['stays in the cluster', { automated: {} }, ['render-error']],
])('an Application that %s is unlisted, and its folder deleted', async (_, policy, rules) => {
  const list = (...resources) => ({ 'apps/kustomization.yaml': { resources } });
  const before = {
    ...list('web/app.yaml', 'c.yaml'),
    'root.yaml': application('apps', { syncPolicy: policy }),
    'apps/c.yaml': configMap('c'),
    'apps/web/app.yaml': application('web', { syncPolicy }),
    'web/settings.yaml': configMap('settings'),
  };
  const found = await broughtBy(before, { ...list('c.yaml'), 'web/settings.yaml': null, web: null });
  expect(rulesOf(found)).toEqual(rules);
});

testWithTools('a root that manages itself comments a child out', async () => {
  const list = (line) => ({ 'apps/kustomization.yaml': `resources:\n- root.yaml\n${line}\n` });
  const before = {
    ...list('- web.yaml'),
    'apps/root.yaml': application('apps', { syncPolicy }),
    'apps/web.yaml': application('web', { syncPolicy }, { finalizers }),
    'web/settings.yaml': configMap('settings'),
  };
  expectWarning(await broughtBy(before, list('# - web.yaml')), 'app-removed', 'This change removes Application web.');
});

test('the number of a port slips out of its key', async () => {
  const ingress = (service) => ({
    'web/ingress.yaml': object('networking.k8s.io/v1', 'Ingress', 'ui', { spec: { defaultBackend: { service } } }),
  });
  const before = { ...web, ...ingress({ name: 'ui', port: { number: 80 } }) };
  const found = await broughtBy(before, ingress({ name: 'ui', port: null, number: 80 }));
  expect(found).toMatchObject([{ rule: 'invalid-resource', severity: 'error' }]);
});

test('a source stops recursing, and so renders nothing', async () => {
  const app = (directory) => ({
    'app.yaml': application('web', { source: { repoURL, path: 'web', directory }, syncPolicy }),
  });
  const found = await broughtBy({ ...app({ recurse: true }), 'web/deep/a.yaml': configMap('a') }, app(undefined));
  expectWarning(found, 'inert-application', 'stay OutOfSync until a person prunes');
});

test('the same slip in two Applications is told for each', async () => {
  const apps = (option) =>
    Object.fromEntries(
      ['a', 'b'].map((name) => [
        `${name}.yaml`,
        application(name, { source: { ...remoteChart, chart: name }, syncPolicy: { syncOptions: [option] } }),
      ]),
    );
  const found = await broughtBy(apps('Validate=false'), apps('validate=false'));
  expect(found.map(({ file }) => file)).toEqual(['a.yaml', 'b.yaml']);
});

testWithTools('the kustomization that holds a cluster Secret stops building', async () => {
  const secret = object(
    'v1',
    'Secret',
    'edge',
    { stringData: { name: 'edge', server: 'https://edge.example.com' } },
    { namespace: 'argocd', labels: { 'argocd.argoproj.io/secret-type': 'cluster', role: 'edge' } },
  );
  const spec = { ...web['app.yaml'].spec, destination: { name: '{{name}}', namespace: 'shop' } };
  const generators = [{ clusters: { selector: { matchLabels: { role: 'edge' } } } }];
  const list = (...more) => ({ 'argocd/kustomization.yaml': { resources: ['edge.yaml', ...more] } });
  const before = {
    ...list(),
    'argocd/edge.yaml': secret,
    'root.yaml': [
      application('argocd', { syncPolicy }),
      setOf(
        { name: 'web', namespace: 'argocd' },
        { generators, template: { metadata: { name: 'web-{{name}}' }, spec } },
      ),
    ],
    'web/claim.yaml': claim,
  };
  expect(rulesOf(await broughtBy(before, list('gone.yaml')))).toEqual(['render-error']);
});

test('a source starts to read an overlay as plain files', async () => {
  const app = (recurse) => ({
    'app.yaml': application('web', { source: { repoURL, path: 'web', directory: { recurse } }, syncPolicy }),
  });
  const before = {
    ...web,
    ...app(false),
    'web/prod/kustomization.yaml': { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization' },
    'web/prod/patch.yaml': configMap('settings', { a: 'b' }),
  };
  expectWarning(await broughtBy(before, app(true)), 'broken-reference', 'applies this Kustomization as a manifest');
});

test('a block is pasted into the wrong map of an Application', async () => {
  const app = (helm) => ({ 'app.yaml': application('web', { source: { ...remoteChart, helm }, syncPolicy }) });
  const found = await broughtBy(app({ releaseName: 'a' }), app({ releaseName: 'a', colour: 'b', flavour: 'c' }));
  expect(rulesOf(found)).toEqual(['invalid-manifest']);
});
