import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { dataLoss } from '../../src/rules/data-loss/index.ts';
import { unusedSuppression } from '../../src/rules/unused-suppression.ts';
import { checkChange, findingsOf } from '../support/check.ts';
import { claim, deploying, finalizers, namespace, pruning, syncOptions } from '../support/diff.ts';
import { application, configMap, remoteChart } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const settings = '.argo-lookout.yaml';
const stay = configMap('stay');
const db = (objects, policy = pruning) => ({
  'db.yaml': deploying('db', 'db', 'shop', policy),
  'db/all.yaml': [stay, ...objects],
});
const emptied = { 'db/all.yaml': [stay] };
const findings = async (before, after) => (await checkChange(before, after, [dataLoss])).findings;
const entriesIn = ({ help }) => parse(help.slice(help.indexOf('suppress: [')));

test('one edit gives one finding that names each object, on the nearest line that is left', async () => {
  expect(await findings(db([claim('a'), claim('b')]), emptied)).toMatchObject([
    {
      severity: 'error',
      new: true,
      file: 'db/all.yaml',
      source: 'data: {}',
      applications: [{ name: 'db' }],
      message: expect.stringContaining('PersistentVolumeClaim shop/a and PersistentVolumeClaim shop/b as soon as'),
    },
  ]);
});

test('the entries that help gives accept the objects, each only its own', async () => {
  const before = db([claim('a'), claim('b')]);
  const { suppress } = entriesIn((await findings(before, emptied))[0]);
  const accepted = await checkChange(before, { ...emptied, [settings]: { suppress } }, [dataLoss]);
  expect(accepted.findings).toEqual([]);
  expect(accepted.changes.loosened[0].message).toContain('data-loss of PersistentVolumeClaim/shop/a for db');
  const [left, ...others] = await findings(before, { ...emptied, [settings]: { suppress: suppress.slice(0, 1) } });
  expect([left.message.match(/shop\/\w/g), others]).toEqual([['shop/b'], []]);
});

test('a comment accepts nothing, and is told so', async () => {
  const commented = (name) => toYaml(claim(name)).replace(/name: .*/, '$& # argo-lookout: allow data-loss -- old');
  const before = { ...db([]), 'db/claim.yaml': commented('a') };
  const result = await checkChange(before, { 'db/claim.yaml': commented('b') }, [dataLoss, unusedSuppression]);
  expect(result.findings.map(({ rule, line }) => [rule, line])).toEqual([
    ['data-loss', 4],
    ['unused-suppression', 4],
  ]);
});

const operated = (apiVersion, kind, spec = {}) => ({ apiVersion, kind, metadata: { name: 'main' }, spec });
const statefulSet = (whenDeleted) =>
  operated('apps/v1', 'StatefulSet', {
    volumeClaimTemplates: [claim()],
    persistentVolumeClaimRetentionPolicy: { whenDeleted },
  });

test('databases and protected kinds count, and their look-alikes do not', async () => {
  const objects = [
    operated('postgresql.cnpg.io/v1', 'Cluster'),
    operated('s3.aws.upbound.io/v1beta1', 'Bucket'),
    operated('v1', 'Secret'),
    statefulSet('Delete'),
  ];
  const harmless = [operated('fleet.cattle.io/v1alpha1', 'Cluster'), statefulSet('Retain'), configMap('old')];
  const protect = { [settings]: { protect: ['*.upbound.io/Bucket', 'Secret'] } };
  const [{ message }] = await findings({ ...db(objects), ...protect }, emptied);
  expect(message.match(/\w+(?= shop\/main)/g)).toEqual(['Cluster', 'Bucket', 'Secret', 'StatefulSet']);
  expect(await findings({ ...db(harmless), ...protect }, emptied)).toEqual([]);
});

const other = (policy, objects = []) => ({
  'other.yaml': deploying('other', 'other', 'shop', policy),
  'other/all.yaml': [configMap('other'), ...objects],
});
const handedOver = { ...emptied, 'other/all.yaml': [configMap('other'), claim()] };
const forced = (options, storageClassName) => claim('data', syncOptions(options), { storageClassName });

test.each([
  ['a manual sync', db([claim()], null), emptied, 'warning', 'next manual sync'],
  ['a confirmation', db([claim('data', syncOptions('Prune=confirm'))]), emptied, 'warning', 'confirms'],
  ['an emptied Application', db([claim()]), { 'db/all.yaml': '' }, 'warning', 'holds back'],
  ['pruning turned off at once', db([claim()]), db([], { automated: {} }), 'error', 'before it learns'],
  ['pruning turned on at once', db([claim()], { automated: {} }), db([]), 'error', 'no longer renders'],
  ['a move', { ...db([claim()]), ...other(pruning) }, handedOver, 'error', 'unless other'],
  ['a shared object', { ...db([claim()]), ...other(pruning, [claim()]) }, emptied, 'warning', 'may delete'],
  ['a Namespace', { ...db([namespace('shop')]), ...other(null, [claim()]) }, emptied, 'error', 'shop and Persistent'],
  ['Force', db([forced('Force=true', 'a')]), db([forced('Force=true', 'b')]), 'error', 'Force=true'],
])('%s', async (_, before, after, severity, words) => {
  expect(await findings(before, after)).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
});

test.each([
  ['the Application does not prune', db([claim()], { automated: {} }), emptied],
  ['the base guards the claim', db([claim('data', syncOptions('Prune=false'))]), emptied],
  ['the claim moves to another file', db([claim()]), { ...emptied, 'db/claim.yaml': claim() }],
  ['the new Application syncs first', { ...db([claim()], null), ...other(pruning) }, handedOver],
  ['the source stops rendering', db([claim()]), { 'db/all.yaml': 'apiVersion: v1\nkind: A\nmetadata: [' }],
])('quiet when %s', async (_, before, after) => {
  expect(await findings(before, after)).toEqual([]);
});

test('a dropped element of a set is reported where it stood, and accepted for that Application alone', async () => {
  const before = { 'set.yaml': setOver(['dev', 'staging', 'prod']), 'web/claim.yaml': claim() };
  const [finding] = await findings(before, { 'set.yaml': setOver(['dev', 'prod']) });
  expect(finding).toMatchObject({ severity: 'error', source: '- env: dev', applications: [{ name: 'web-staging' }] });
  const later = await findings(before, { 'set.yaml': setOver(['dev']), [settings]: entriesIn(finding) });
  expect(later).toMatchObject([{ applications: [{ name: 'web-prod' }] }]);
});

test('a renamed child is reported on its name', async () => {
  const child = (name) => ({ 'apps/db.yaml': deploying(name, 'db', 'shop', pruning, { finalizers }) });
  const before = { 'root.yaml': deploying('root', 'apps', 'argocd'), ...child('db'), 'db/claim.yaml': claim() };
  expect(await findings(before, child('store'))).toMatchObject([
    { source: 'name: store', message: expect.stringContaining('renamed to store') },
  ]);
});

testWithTools('the finding stands on the list or the value that the change edited', async () => {
  const list = (...resources) => ({ resources, labels: [{ pairs: { edits: String(resources.length) } }] });
  const before = {
    'apps.yaml': ['db', 'chart'].map((name) => deploying(name, name, name)),
    'db/kustomization.yaml': list('stay.yaml', 'claim.yaml'),
    'db/stay.yaml': stay,
    'db/claim.yaml': claim(),
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'chart', version: '1.0.0' },
    'chart/values.yaml': 'replicas: 1\nimage: a\npersistence:\n  enabled: true\n',
    'chart/templates/stay.yaml': stay,
    'chart/templates/claim.yaml': `{{- if .Values.persistence.enabled }}\n${toYaml(claim())}{{- end }}\n`,
  };
  const found = await findings(before, {
    'db/kustomization.yaml': list('stay.yaml'),
    'db/claim.yaml': null,
    'chart/values.yaml': 'replicas: 2\nimage: a\npersistence:\n  enabled: false\n',
  });
  expect(found.map(({ file, source }) => [file, source])).toEqual([
    ['chart/values.yaml', 'enabled: false'],
    ['db/kustomization.yaml', '- stay.yaml'],
  ]);
});

const onClusters = (name, selector = { matchLabels: { env: 'prod' } }) =>
  setOver([], {
    metadata: { name },
    spec: { destination: { server: '{{server}}', namespace: 'shop' }, syncPolicy: pruning },
    set: { generators: [{ clusters: { selector } }] },
  });
const widened = { matchExpressions: [{ key: 'env', operator: 'In', values: ['prod', 'dev'] }] };
const byLabel = '{{name}}-{{metadata.labels.env}}';

test.each([
  ['drops the claim', 'db-{{name}}', { 'web/all.yaml': [stay] }, 'error'],
  ['renames the Applications', 'db-{{name}}', { 'set.yaml': onClusters('{{name}}-db') }, 'error'],
  ['may keep their names', 'db-{{name}}', { 'set.yaml': onClusters('db-{{nameNormalized}}') }, 'notice'],
  ['widens the selector', byLabel, { 'set.yaml': onClusters(byLabel, widened) }, 'notice'],
])('on clusters that Git does not list, a change that %s', async (_, name, change, severity) => {
  const before = { 'set.yaml': onClusters(name), 'web/all.yaml': [stay, claim()] };
  expect(await findings(before, change)).toMatchObject([{ severity }]);
});

test('a namespace that a wider selector leaves unknown may be the same one', async () => {
  const inNamespace = (selector) =>
    toYaml(onClusters('db-{{name}}', selector)).replace('shop', 'shop-{{metadata.labels.env}}');
  const before = { 'set.yaml': inNamespace(), 'web/all.yaml': [stay, claim()] };
  expect(await findings(before, { 'set.yaml': inNamespace(widened) })).toMatchObject([{ severity: 'notice' }]);
});

testWithTools('an Application that a root chart drops may take its claim along', async () => {
  const metadata = { db: { finalizers }, bare: {}, other: { finalizers } };
  const names = Object.keys(metadata);
  const switches = (on) => Object.fromEntries(names.map((name) => [name, on.includes(name)]));
  const template = (name) =>
    `{{- if .Values.${name} }}\n${toYaml(deploying(name, 'db', name, pruning, metadata[name]))}{{- end }}\n`;
  const before = {
    'root/Chart.yaml': { apiVersion: 'v2', name: 'root', version: '1.0.0' },
    'root/values.yaml': switches(names),
    ...Object.fromEntries(names.map((name) => [`root/templates/${name}.yaml`, template(name)])),
    'db/claim.yaml': claim(),
  };
  const result = await checkChange(before, { 'root/values.yaml': switches(['other']) }, [dataLoss]);
  const actions = result.changes.diff.applications.map(({ name, removal, resources }) => [
    name,
    removal.action,
    resources[0].action,
  ]);
  expect(actions).toEqual([
    ['bare', 'delete', 'leave'],
    ['db', 'delete', 'delete'],
  ]);
  expect(result.findings).toMatchObject([
    {
      severity: 'warning',
      source: 'db: false',
      message: expect.stringContaining('PersistentVolumeClaim db/data when'),
    },
  ]);
});

test('the message says why a guard does not help, and whose Cluster goes', async () => {
  const kept = claim('data', { annotations: { 'helm.sh/resource-policy': 'keep' } });
  const [{ message }] = await findings(db([kept, operated('postgresql.cnpg.io/v1', 'Cluster')]), emptied);
  expect(message).toContain('The operator of postgresql.cnpg.io may delete the data of the Cluster');
  expect(message).toContain('Neither helm.sh/resource-policy: keep nor Delete=false stops pruning.');
});

const hook = { 'argocd.argoproj.io/hook': 'PreSync' };

test.each([
  [hook, pruning, ['error']],
  [{ 'helm.sh/hook': 'pre-install' }, pruning, ['error']],
  [hook, { automated: {} }, ['warning']],
  [{ ...hook, 'argocd.argoproj.io/hook-delete-policy': 'HookFailed' }, pruning, ['error']],
  [{ ...hook, 'argocd.argoproj.io/hook-delete-policy': 'HookFailed' }, { automated: {} }, []],
  [{ 'argocd.argoproj.io/sync-wave': '-1' }, pruning, []],
])('a claim that gets the annotations %j under %j', async (annotations, policy, severities) => {
  const found = await findings(db([claim()], policy), { 'db/all.yaml': [stay, claim('data', { annotations })] });
  expect(found.map(({ severity }) => severity)).toEqual(severities);
});

const asHook = (name, annotations = hook) => claim(name, { annotations });
const mounting = (apiVersion, kind, annotations) => ({
  apiVersion,
  kind,
  metadata: { name: 'user', annotations },
  spec: {
    template: {
      spec: {
        containers: [{ name: 'app', image: 'app:1' }],
        volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }],
      },
    },
  },
});

test.each([
  ['a claim', [asHook('data'), mounting('apps/v1', 'Deployment')], 1],
  ['a Namespace', [{ ...namespace('shop'), metadata: { name: 'shop', annotations: hook } }], 1],
  ['a claim that only a hook mounts', [asHook('data'), mounting('batch/v1', 'Job', hook)], 0],
  ['the claim of a Helm test', [asHook('data', { 'helm.sh/hook': 'test' })], 0],
])('without a base, %s as a hook', async (_, objects, count) => {
  expect(await findingsOf(dataLoss, db(objects))).toMatchObject(Array(count).fill({ severity: 'warning' }));
});

const volume = (policy, spec = {}) =>
  operated('v1', 'PersistentVolume', {
    nfs: { server: 'nas', path: '/' },
    persistentVolumeReclaimPolicy: policy,
    ...spec,
  });
const bound = claim('data', {}, { volumeName: 'main' });
const reserved = volume('Retain', { claimRef: { namespace: 'shop', name: 'data' } });
const storageClass = (reclaimPolicy) => ({
  ...operated('storage.k8s.io/v1', 'StorageClass'),
  spec: undefined,
  reclaimPolicy,
});
const ofClass = claim('data', {}, { storageClassName: 'main' });
const scaled = (replicas) =>
  operated('apps/v1', 'StatefulSet', {
    replicas,
    volumeClaimTemplates: [claim()],
    persistentVolumeClaimRetentionPolicy: { whenScaled: 'Delete' },
  });
const crd = (group, kind) => ({
  ...operated('apiextensions.k8s.io/v1', 'CustomResourceDefinition', { group, names: { kind } }),
  metadata: { name: `${kind.toLowerCase()}s.${group}`, namespace: 'shop' },
});
const widget = operated('example.com/v1', 'Widget');
const skip = { 'argocd.argoproj.io/hook': 'Skip' };
const invalid = claim('data', {}, { accessModes: ['ReadWriteOnse'] });

test.each([
  ['a retained volume goes with its claim', [volume(), bound], [], 'warning', 'data stays on the storage'],
  ['the claim of a reserved volume goes', [reserved, claim()], [reserved], 'warning', 'data stays'],
  [
    'a claim of a retaining class goes',
    [storageClass('Retain'), ofClass],
    [storageClass('Retain')],
    'warning',
    'stays',
  ],
  ['a claim of another class goes', [storageClass(), ofClass], [storageClass()], 'error', 'data goes'],
  ['the volume stops being retained', [volume('Retain'), bound], [volume('Delete')], 'error', 'data goes'],
  [
    'a StatefulSet loses a pod',
    [scaled(3)],
    [scaled(2)],
    'warning',
    'deletes PersistentVolumeClaim shop/data-main-2 as',
  ],
  [
    'a StatefulSet loses all',
    [scaled(2)],
    [scaled(0)],
    'error',
    'data-main-0 and PersistentVolumeClaim shop/data-main-1',
  ],
  ['a CRD goes from under its objects', [crd('example.com', 'Widget'), widget], [widget], 'error', 'every object'],
  ['the CRD of a database goes', [crd('postgresql.cnpg.io', 'Cluster')], [], 'warning', 'may delete'],
  ['a claim with the hook Skip goes', [asHook('data', skip)], [], 'warning', 'may delete'],
  ['a claim that Kubernetes refuses goes', [invalid], [], 'warning', 'may delete'],
])('when %s', async (_, before, after, severity, words) => {
  expect(await findings(db(before), db(after))).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
});

test.each([
  ['a StatefulSet grows', db([scaled(2)]), db([scaled(3)])],
  ['a CRD goes with its objects', db([crd('example.com', 'Widget'), widget]), emptied],
  ['an invalid name is mended', db([claim('Data_1')]), db([claim()])],
  [
    'claims are orphaned',
    db([statefulSet('Delete')], { ...pruning, syncOptions: ['PrunePropagationPolicy=orphan'] }),
    emptied,
  ],
])('quiet when %s', async (_, before, after) => {
  expect(await findings(before, after)).toEqual([]);
});

const project = (spec) => ({
  'project.yaml': {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'AppProject',
    metadata: { name: 'default', namespace: 'argocd' },
    spec: { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }], ...spec },
  },
});
const windows = (...all) =>
  project({
    syncWindows: all.map(([kind, schedule, duration]) => ({ kind, schedule, duration, applications: ['d*'] })),
  });
const frozen = windows(['deny', '* * * * *', '1m']);
const noClaims = project({ namespaceResourceBlacklist: [{ group: '', kind: 'PersistentVolumeClaim' }] });

test.each([
  ['denies at night', windows(['deny', '0 22 * * *', '8h']), {}, 'error', 'a sync window allows'],
  ['allows on weekdays', windows(['allow', '0 9 * * 1-5', '8h']), {}, 'error', 'a sync window allows'],
  ['denies in December', windows(['deny', '* * * 12 *', '1h']), {}, 'error', 'a sync window allows'],
  [
    'denies all week',
    windows(['deny', '0 0 * * MON-FRI', '24h'], ['deny', '0 0 * * 6', '48h']),
    {},
    'warning',
    'manual',
  ],
  ['only now denies', project({}), frozen, 'error', 'before it learns'],
  ['stops denying', frozen, project({}), 'error', 'as soon as it is merged'],
  ['only now refuses claims', project({}), noClaims, 'error', 'before it learns'],
])('under a project that %s', async (_, before, after, severity, words) => {
  expect(await findings({ ...db([claim()]), ...before }, { ...emptied, ...after })).toMatchObject([
    { severity, message: expect.stringContaining(words) },
  ]);
});

test('hydrateTo holds back an edit of the source, but not a new destination', async () => {
  const hydrated = (namespace) => {
    const { spec, ...rest } = deploying('db', 'db', namespace);
    const sourceHydrator = {
      drySource: { ...spec.source, targetRevision: 'HEAD' },
      syncSource: { targetBranch: 'prod', path: 'db' },
      hydrateTo: { targetBranch: 'next' },
    };
    return { 'db.yaml': { ...rest, spec: { ...spec, source: undefined, sourceHydrator } } };
  };
  const before = { ...db([claim()]), ...hydrated('shop') };
  expect(await findings(before, emptied)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('promoted') },
  ]);
  expect(await findings(before, hydrated('store'))).toMatchObject([{ severity: 'error' }]);
});

const policy = 'applicationsetcontroller.policy';
const keeping = { [policy]: 'create-update' };
const paramsCm = (data) => configMap('argocd-cmd-params-cm', data);
const params = (data) => ({ 'apps/argocd.yaml': paramsCm(data) });
const installedAt = (destination, data = {}) => ({
  'apps/argocd.yaml': application('argocd', { destination }),
  'argocd/params.yaml': paramsCm({ ...keeping, ...data }),
});
const argoChart = (targetRevision, values = {}) => ({
  'apps/argocd.yaml': application('argocd', {
    destination: { name: 'in-cluster', namespace: 'argocd' },
    source: {
      ...remoteChart,
      chart: 'argo-cd',
      targetRevision,
      helm: { valuesObject: { configs: { params: values } } },
    },
  }),
});
const overridable = { [policy]: 'sync', 'applicationsetcontroller.enable.policy.override': 'true' };
const otherArgo = {
  'other/root.yaml': deploying('other', 'other/apps', 'argocd'),
  'other/apps/params.yaml': configMap('argocd-cmd-params-cm', { [policy]: 'create-only' }),
};

test.each([
  ['may be overridden', params(overridable), 'create-update', []],
  ['comes with an old chart', argoChart('8.6.0'), 'create-update', ['error']],
  ['does not come with a new chart', argoChart('9.0.0'), 'create-update', []],
  ['is cleared in an old chart', argoChart('8.6.0', { [policy]: '' }), 'create-update', []],
  ['is in the values of a chart', argoChart('9.0.0', { [policy]: 'create-only' }), undefined, []],
  [
    'is in values that nothing deploys',
    { 'install/values.yaml': { configs: { params: { [policy]: 'create-only' } } } },
    undefined,
    ['error'],
  ],
  ['is in an example', { 'examples/params.yaml': paramsCm(keeping) }, undefined, ['error']],
  [
    'is in an example, and would overrule the set',
    { 'examples/params.yaml': paramsCm({ [policy]: 'sync' }) },
    'create-update',
    ['warning'],
  ],
  ["is another root's", otherArgo, undefined, ['error']],
  ["is another cluster's", installedAt({ name: 'edge', namespace: 'argocd' }), undefined, ['error']],
  ["is another namespace's", installedAt({ name: 'in-cluster', namespace: 'team' }), undefined, ['error']],
  ['is deployed beside the set', installedAt({ name: 'in-cluster', namespace: 'argocd' }), undefined, []],
  [
    "reaches the set's namespace",
    installedAt({ name: 'in-cluster', namespace: 'team' }, { 'applicationsetcontroller.namespaces': 'dev, argo*' }),
    undefined,
    [],
  ],
  [
    'is in a file that gives no such ConfigMap',
    { 'apps/values.yaml': { configs: { params: keeping } } },
    undefined,
    ['error'],
  ],
])("the controller's policy %s", async (_, files, applicationsSync, severities) => {
  const set = (...names) => ({ 'apps/set.yaml': setOver(names, { set: { syncPolicy: { applicationsSync } } }) });
  const before = {
    'root.yaml': deploying('root', 'apps', 'argocd'),
    ...set('a', 'b'),
    'web/claim.yaml': claim(),
    ...files,
  };
  expect((await findings(before, set('a'))).map(({ severity }) => severity)).toEqual(severities);
});

test('a claim that was a hook already is lost anew by a change that starts a sync', async () => {
  const hook = claim('data', { annotations: { 'argocd.argoproj.io/hook': 'PreSync' } });
  const fresh = async (after) => (await findings(db([hook]), after)).filter((finding) => finding.new);
  expect(await fresh(db([hook, configMap('more')]))).toMatchObject([{ severity: 'warning' }]);
  expect(await fresh({ 'README.md': 'Hello' })).toEqual([]);
});

test('an Application that takes a claim over deletes it under Replace and Force', async () => {
  const renamed = (data) => findings(db([data]), { 'db.yaml': deploying('store', 'db', 'shop') });
  expect(await renamed(claim())).toEqual([]);
  expect(await renamed(claim('data', syncOptions('Replace=true,Force=true')))).toMatchObject([
    { severity: 'error', message: expect.stringContaining('Application store syncs it with Force=true') },
  ]);
});

test.each([
  [
    'is renamed',
    { 'db.yaml': deploying('store', 'db', 'shop'), 'db/all.yaml': [stay, scaled(0)] },
    'error',
    'db/all.yaml',
  ],
  [
    'may prune it first',
    { ...emptied, 'store.yaml': deploying('store', 'store', 'shop'), 'store/all.yaml': scaled(0) },
    'warning',
    'store/all.yaml',
  ],
])('a StatefulSet is scaled down by a new Application, while the old one %s', async (_, after, severity, file) => {
  expect(await findings(db([scaled(2)]), after)).toMatchObject([
    { severity, file, source: 'replicas: 0', message: expect.stringContaining('Application store takes pods') },
  ]);
});

test.each([
  ['.spec.replicas', []],
  ['.spec["replicas"]', []],
  ['.spec | select(.replicas != null) | .replicas', []],
  ['.spec | select(.serviceName == "other") | .replicas', ['error']],
])('a scale-down under a respected rule for %s', async (expression, severities) => {
  const ignoreDifferences = [{ group: 'apps', kind: 'StatefulSet', jqPathExpressions: [expression] }];
  const syncPolicy = { ...pruning, syncOptions: ['RespectIgnoreDifferences=true'] };
  const before = { 'db.yaml': application('db', { ignoreDifferences, syncPolicy }), 'db/all.yaml': scaled(2) };
  expect((await findings(before, { 'db/all.yaml': scaled(0) })).map(({ severity }) => severity)).toEqual(severities);
});
