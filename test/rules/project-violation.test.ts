import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectViolation } from '../../src/rules/project-violation/index.ts';
import { checkChange, checkFolder, findingsOf } from '../support/check.ts';
import { deploying, pruning } from '../support/diff.ts';
import { application, argocdCm, configMap, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { writeTree } from '../support/tree.ts';

/** What Argo CD 3.4.3 said of each Application. */
const recorded = JSON.parse(readFileSync('test/rules/project-violation.json', 'utf8'));
const recordedClusters = [
  { name: 'prod-eu', server: 'https://127.0.0.1:6443' },
  { name: 'staging', server: 'https://localhost:6443' },
];

/** The cases whose answer is not the project's alone, with what Git can say of them. */
const unproved = {
  // Refused before the project is asked.
  'destination-app-has-both': undefined,
  'destination-blank-unplaced': undefined,
  // Only the cluster knows its clusters, projects, namespaces, CRDs and flags.
  'destination-unknown-name': undefined,
  'destination-unknown-server': undefined,
  'destination-only-scoped': undefined,
  'project-missing': undefined,
  'app-namespace-default-project': undefined,
  'app-namespace-feature-off': undefined,
  'create-namespace-unlisted': 'notice',
  'create-namespace-other-name': 'notice',
  'cluster-custom-kind': 'warning',
};

test('the answers recorded from Argo CD', async () => {
  // Each case is an Argo CD of its own. Clusters and namespaces reach across those, so such cases get their own tree.
  const standsAlone = ({ name }) => /scoped-cluster|^create-namespace/.test(name);
  const trees = [recorded.filter((each) => !standsAlone(each)), ...recorded.filter(standsAlone).map((each) => [each])];
  const answers = {};
  for (const cases of trees) {
    const files = cases.flatMap(({ name, project, application, context = [], resources }) => [
      [`argocd/${name}/all.yaml`, [project ?? [], application, context].flat()],
      [`${name}/all.yaml`, resources],
    ]);
    const folder = writeTree({ ...Object.fromEntries(files), '.argo-lookout.yaml': { clusters: recordedClusters } });
    const { findings } = await checkFolder(folder, { repoUrls: ['git://127.0.0.1/projects.git'] }, [projectViolation]);
    for (const { applications, severity } of findings) answers[applications[0].name] ??= severity;
  }
  const expected = recorded.map(({ name, permitted }) => [name, permitted ? undefined : 'error']);
  expect(answers).toEqual({ ...Object.fromEntries(expected), ...unproved });
});

const anywhere = { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }] };
const project = (spec, metadata = {}) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'AppProject',
  metadata: { name: 'shop', namespace: 'argocd', ...metadata },
  spec: { ...anywhere, ...spec },
});
const narrow = project({ sourceRepos: [repoURL] });
const chart = (name, spec = {}, metadata = {}) =>
  application(name, { project: 'shop', source: remoteChart, ...spec }, metadata);
const secretLabels = (type) => ({ labels: { 'argocd.argoproj.io/secret-type': type } });

async function reported(files) {
  const findings = await findingsOf(projectViolation, files);
  return findings.map(({ severity, applications }) => `${severity} ${applications.map(({ name }) => name)}`);
}

test('a remote chart is judged without being fetched, and each finding names the entry to add', async () => {
  const spec = { sourceRepos: [repoURL], destinations: [{ name: 'in-cluster', namespace: 'shop-*' }] };
  expect(await findingsOf(projectViolation, { 'apps/all.yaml': [project(spec), chart('web')] })).toMatchObject([
    {
      source: 'repoURL: https://charts.example.com',
      message:
        'AppProject shop does not allow the repository https://charts.example.com, so Argo CD does not sync Application web.',
      related: [{ line: 7, label: 'sourceRepos of shop' }],
    },
    {
      source: 'namespace: shop',
      help: expect.stringContaining('Add {server: https://kubernetes.default.svc, namespace: shop} to destinations'),
    },
  ]);
});

test('one finding for each kind and namespace; a kind of unknown scope only if it is refused either way', async () => {
  const object = (apiVersion, kind, name) => ({ apiVersion, kind, metadata: { name } });
  const roles = ['a', 'b'].map((name) => object('rbac.authorization.k8s.io/v1', 'ClusterRole', name));
  const findings = await findingsOf(projectViolation, {
    'apps/project.yaml': project({
      destinations: [{ server: '*', namespace: 'shop' }],
      namespaceResourceBlacklist: [{ group: '*', kind: 'Banned' }],
    }),
    'apps/web.yaml': application('web', { project: 'shop' }),
    'web/all.yaml': [
      ...roles,
      ...['Banned', 'Widget'].map((kind) => object('example.com/v1', kind, 'w')),
      configMap('c', {}, { namespace: 'bank' }),
    ],
  });
  expect(findings.map(({ message }) => message.split(',')[0])).toEqual([
    'AppProject shop does not allow ClusterRole a and 1 more',
    'AppProject shop does not allow Banned shop/w',
    'AppProject shop does not allow the namespace of ConfigMap bank/c',
  ]);
});

test('each environment is under its own project, and borrows none from another', async () => {
  const files = {
    'dev/all.yaml': [project({}), chart('dev')],
    'prod/all.yaml': [narrow, chart('prod')],
    'test/all.yaml': chart('test'),
  };
  expect(await reported(files)).toEqual(['error prod']);
});

test('a project in a folder beside the Applications counts; of several, all must refuse', async () => {
  const files = { 'projects/shop.yaml': narrow, 'apps/web.yaml': chart('web') };
  expect(await reported(files)).toEqual(['error web']);
  expect(await reported({ ...files, 'other/shop.yaml': project({}) })).toEqual([]);
  expect(await reported({ 'dev/projects/shop.yaml': narrow, 'prod/apps/web.yaml': chart('web') })).toEqual([]);
});

const sealed = (encryptedData) => ({
  apiVersion: 'bitnami.com/v1alpha1',
  kind: 'SealedSecret',
  metadata: { name: 'charts' },
  spec: { encryptedData, template: { metadata: secretLabels('repository') } },
});
const external = (data) => ({
  apiVersion: 'external-secrets.io/v1',
  kind: 'ExternalSecret',
  metadata: { name: 'charts' },
  spec: { target: { template: { metadata: secretLabels('repository'), data } } },
});

test.each([
  ['a sealed repository with a project', sealed({ url: 'AgB', project: 'AgC' }), []],
  ['a sealed repository with none', sealed({ url: 'AgB' }), ['error web']],
  ['an external repository of the project', external({ url: '{{ .url }}', project: 'shop' }), []],
  ['one of another project', external({ url: '{{ .url }}', project: 'bank' }), ['error web']],
  ['chart values', { configs: { repositories: { charts: { url: remoteChart.repoURL, project: 'shop' } } } }, []],
  ['a global project outside Git', argocdCm({ globalProjects: '- {projectName: all, labelSelector: {}}' }), []],
])('what may allow a source: %s', async (_, object, expected) => {
  expect(await reported({ 'apps/all.yaml': [narrow, chart('web')], 'argocd/more.yaml': object })).toEqual(expected);
});

test('a name is held against a server only when Git ties the two', async () => {
  const byName = project({ destinations: [{ name: 'prod', namespace: '*' }] });
  const server = 'https://dev.example.com';
  const apps = { 'apps/all.yaml': [byName, chart('dev', { destination: { server } }), chart('local')] };
  const cluster = (stringData) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'cluster', ...secretLabels('cluster') },
    stringData,
  });
  expect(await reported(apps)).toEqual([]);
  const dev = { 'clusters/dev.yaml': cluster({ name: 'dev', server }) };
  expect(await reported({ ...apps, ...dev })).toEqual(['error dev']);
  const scopedOnly = [project({ permitOnlyProjectScopedClusters: true }), chart('dev', { destination: { server } })];
  expect(await reported({ 'apps/all.yaml': scopedOnly, ...dev })).toEqual(['error dev']);
});

test("a set's stand-in is refused only for what holds on every cluster", async () => {
  const setTo = (namespace) => {
    const { spec } = chart('', { destination: { server: '{{server}}', namespace } });
    const generators = [{ clusters: { selector: { matchLabels: { env: 'prod' } } } }];
    return setOf({ name: namespace }, { generators, template: { metadata: { name: `${namespace}-{{name}}` }, spec } });
  };
  const destinations = [{ server: 'https://prod.example.com', namespace: 'shop' }];
  const files = { 'apps/all.yaml': [project({ destinations }), setTo('shop'), setTo('bank')] };
  expect(await findingsOf(projectViolation, files)).toMatchObject([{ severity: 'error', source: 'namespace: bank' }]);
});

test('placeholders, and the project of a second Argo CD on the cluster, prove nothing', async () => {
  const files = {
    'a/all.yaml': [project({ sourceRepos: ['https://<your-host>/charts'] }), chart('unfilled')],
    'b/all.yaml': [narrow, chart('elsewhere', {}, { namespace: 'openshift-gitops' })],
  };
  expect(await reported(files)).toEqual([]);
});

test('an absent project is a warning only for a slip', async () => {
  const projects = ['platform', 'team-a', 'tenant1', 'shop-prod-eu'].map((name) => project({}, { name }));
  const names = ['platfrom', 'defualt', 'teama', 'team-b', 'tenant2', 'shop-prod-us', 'terraformed'];
  const files = { 'apps/all.yaml': [...projects, ...names.map((name) => chart(name, { project: name }))] };
  expect(await reported(files)).toEqual(['warning platfrom', 'warning defualt', 'warning teama']);
});

test('CreateNamespace is a warning when the change first uses the namespace', async () => {
  const creating = (namespace) =>
    chart(namespace, {
      destination: { name: 'in-cluster', namespace },
      syncPolicy: { syncOptions: ['CreateNamespace=true'] },
    });
  const before = { 'apps/all.yaml': [project({}), creating('old')] };
  const { findings } = await checkChange(before, { 'apps/new.yaml': creating('new') }, [projectViolation]);
  expect(findings.map(({ severity, file }) => `${severity} ${file}`)).toEqual([
    'warning apps/new.yaml',
    'notice apps/all.yaml',
  ]);
});

test("a resource at another revision is a warning, and the Application's own fields stay errors", async () => {
  const source = { repoURL, path: 'web', targetRevision: 'v1.0.0' };
  const files = {
    'apps/all.yaml': [project({ sourceRepos: [] }), application('web', { project: 'shop', source })],
    'web/all.yaml': { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } },
  };
  expect(await reported(files)).toEqual(['error web', 'warning web']);
});

test('a set on every cluster is refused in full for what no Secret of the local cluster could alter', async () => {
  const setTo = (name, namespace) => {
    const { spec } = chart('', { destination: { server: '{{server}}', namespace } });
    return setOf(
      { name },
      { generators: [{ clusters: {} }], template: { metadata: { name: `${name}-{{name}}` }, spec } },
    );
  };
  const destinations = [{ server: '*', namespace: 'shop' }];
  const files = { 'apps/all.yaml': [project({ destinations }), setTo('a', 'bank'), setTo('b', '{{name}}')] };
  expect((await findingsOf(projectViolation, files)).map(({ severity }) => severity)).toEqual(['error', 'notice']);
});

test.each([
  ['prunes it', pruning, { 'apps/project.yaml': null }, ['error']],
  ['renames it', pruning, { 'apps/project.yaml': project({}, { name: 'another' }) }, ['error']],
  ['has a manual sync prune it', null, { 'apps/project.yaml': null }, ['warning']],
  ['leaves it in the cluster', { automated: {} }, { 'apps/project.yaml': null }, []],
  ['moves its file', pruning, { 'apps/project.yaml': null, 'apps/moved.yaml': project({}) }, []],
])('a project is still named by a change that %s', async (_, policy, change, severities) => {
  const before = {
    'root.yaml': deploying('root', 'apps', 'argocd', policy),
    'apps/project.yaml': project({}),
    'apps/web.yaml': chart('web'),
  };
  const { findings } = await checkChange(before, change, [projectViolation]);
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

const defaultProject = (spec, metadata = {}) => ({
  'root.yaml': application('root', { source: { repoURL, path: 'apps' }, project: 'platform' }),
  'apps/default.yaml': {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'AppProject',
    metadata: { name: 'default', namespace: 'argocd', ...metadata },
    spec,
  },
  'apps/web.yaml': application('web'),
  'web/role.yaml': { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'reader' } },
});

test.each([
  [{}, []],
  [{ sourceRepos: [repoURL] }, []],
  [{ sourceRepos: [] }, ['apps/web.yaml']],
  [{ destinations: null }, ['apps/web.yaml']],
  [{ clusterResourceWhitelist: [] }, ['web/role.yaml']],
])('the project default keeps the lists that %j leaves out', async (spec, files) => {
  expect((await findingsOf(projectViolation, defaultProject(spec))).map(({ file }) => file)).toEqual(files);
});

test('the project default loses a list that a change removes, or that Replace=true leaves out', async () => {
  const stated = defaultProject({ clusterResourceWhitelist: [{ group: '*', kind: '*' }] });
  const { findings } = await checkChange(stated, defaultProject({}), [projectViolation]);
  expect(findings).toMatchObject([{ severity: 'error', new: true, message: expect.stringContaining('ClusterRole') }]);
  const annotations = { 'argocd.argoproj.io/sync-options': 'Replace=true' };
  expect(await findingsOf(projectViolation, defaultProject({}, { annotations }))).not.toEqual([]);
});

test('Applications that one list of a project refuses alike are one finding, and each can be suppressed', async () => {
  const spec = { sourceRepos: ['https://example.com/other'], destinations: [{ server: '*', namespace: '*' }] };
  const project = {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'AppProject',
    metadata: { name: 'shop', namespace: 'argocd' },
    spec,
  };
  const apps = ['a', 'b', 'c'].map((name) => [`${name}.yaml`, application(name, { project: 'shop' })]);
  const files = { ...Object.fromEntries(apps), 'project.yaml': project };
  const reached = async (more) =>
    (await findingsOf(projectViolation, { ...files, ...more })).map(({ applications }) =>
      applications.map(({ name }) => name),
    );
  expect(await reached({})).toEqual([['a', 'b', 'c']]);
  const suppress = [{ rule: 'project-violation', path: 'a.yaml' }];
  expect(await reached({ '.argo-lookout.yaml': { suppress } })).toEqual([['b', 'c']]);
});
