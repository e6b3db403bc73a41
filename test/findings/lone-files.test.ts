import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { broughtBy, checkChange, checkFolder, expectWarning } from '../support/check.ts';
import { application, configMap, object, repoURL, running } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';

const base = { 'app.yaml': application('web'), 'web/c.yaml': configMap('c') };
const [sound, faulty] = [running('a'), running('a', { volumeMounts: [{ name: 'data', mountPath: '/data' }] })];
const alone = 'so it was checked by itself';

test('a change that breaks a manifest which no Application deploys gets a warning, and the report says how it was checked', async () => {
  const { findings, notes, fleet, changes } = await checkChange(
    { ...base, 'other/a.yaml': sound },
    { 'other/a.yaml': faulty },
  );
  expect(findings.filter((each) => each.new)).toMatchObject([
    { rule: 'invalid-resource', severity: 'warning', file: 'other/a.yaml', source: '- name: data', applications: [] },
  ]);
  expect(notes).toContainEqual(expect.stringContaining('the edits in other. They were checked by themselves'));
  expect(fleet.applications.map(({ name }) => name)).toEqual(['web']);
  expect(changes.diff.applications).toEqual([]);
});

const install = [
  object('v1', 'ServiceAccount', 'agent'),
  object('rbac.authorization.k8s.io/v1', 'ClusterRoleBinding', 'agent', {
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
    subjects: [{ kind: 'ServiceAccount', name: 'agent', namespace: 'tools' }],
  }),
];
const unpullable = running('a', { image: 'Web:1' });
const generated = {
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata: { generateName: 'a-' },
  spec: { template: { spec: { ...sound.spec.template.spec, restartPolicy: 'Never' } } },
};

test.each([
  ['leaves an old fault', { 'other/a.yaml': faulty }, { 'other/b.yaml': configMap('b') }],
  ['only moves a faulty file', { 'other/a.yaml': faulty }, { 'other/a.yaml': null, 'third/a.yaml': faulty }],
  [
    'moves a folder and edits its faulty file',
    { 'other/a.yaml': unpullable, 'other/b.yaml': configMap('b') },
    {
      'other/a.yaml': null,
      'other/b.yaml': null,
      'third/a.yaml': [unpullable, configMap('d')],
      'third/b.yaml': configMap('b'),
    },
  ],
  ['adds a file for Talos', {}, { 'talos/a.yaml': { apiVersion: 'v1alpha1', kind: 'VolumeConfig', name: 'a' } }],
  [
    'adds a file for Backstage',
    {},
    { 'other/catalog-info.yaml': object('backstage.io/v1alpha1', 'Component', 'a', {}, { description: 'A shop' }) },
  ],
  [
    'adds values beside a manifest',
    { 'other/a.yaml': sound },
    {
      'other/a.yaml': [sound, configMap('b')],
      'other/values.yaml': 'a:\n  apiVersion: v1\n  kind: A\n  metadata: {}\n',
    },
  ],
  [
    'adds a file for eksctl',
    {},
    { 'other/a.yaml': object('eksctl.io/v1alpha5', 'ClusterConfig', 'a', {}, { region: 'eu-west-1' }) },
  ],
  ['adds an example', {}, { 'other/a.example.yaml': unpullable }],
  ['adds a template to copy', {}, { 'services/_template/a.yaml': unpullable }],
  ['breaks a file in an archive', { 'archive/a.yaml': sound }, { 'archive/a.yaml': faulty }],
  [
    'breaks an excluded file',
    { 'other/a.yaml': sound, '.argo-lookout.yaml': { exclude: ['other/**'] } },
    { 'other/a.yaml': faulty },
  ],
  [
    'breaks a file beyond the roots',
    { 'other/a.yaml': sound, '.argo-lookout.yaml': { roots: ['app.yaml'] } },
    { 'other/a.yaml': faulty },
  ],
  [
    'adds a placeholder for a script',
    { 'other/a.yaml': sound },
    { 'other/a.yaml': running('a', { ports: [{ containerPort: '${PORT}' }] }) },
  ],
  ['adds a patch for kubectl', { 'other/c.yaml': configMap('c') }, { 'other/a.yaml': faulty }],
  ['adds manifests for a namespace that they do not name', {}, { 'other/all.yaml': install }],
  ['adds a file for kubectl create', { 'other/a.yaml': sound }, { 'other/job.yaml': generated }],
  [
    'edits a folder of templates',
    { 'other/a.yaml': sound },
    { 'other/b.yaml': 'apiVersion: v1\n{{ if .a }}\nkind: A\n{{ end }}\n' },
  ],
])('a change that %s gets none', async (_, before, change) => {
  expect(await broughtBy({ ...base, ...before }, change)).toEqual([]);
});

test('a file that was a manifest is still judged when the change takes its name away', async () => {
  const proxy = object('projectcontour.io/v1', 'HTTPProxy', 'a');
  const found = await broughtBy({ ...base, 'other/a.yaml': proxy }, { 'other/a.yaml': { ...proxy, metadata: {} } });
  expectWarning(found, 'invalid-resource', 'metadata.name of HTTPProxy');
});

test('names are followed within the folder', async () => {
  const user = (name) => ({ 'other/a.yaml': running('a', { envFrom: [{ configMapRef: { name } }] }) });
  const before = { ...base, ...user('settings'), 'other/c.yaml': configMap('settings', {}, { namespace: 'tools' }) };
  expectWarning(await broughtBy(before, user('setings')), 'broken-reference', 'Did you mean settings?');
});

test("the plain files in a plugin's folder are checked by themselves", async () => {
  const before = {
    'app.yaml': application('web', { source: { repoURL, path: 'web', plugin: {} } }),
    'web/a.yaml': sound,
  };
  expectWarning(await broughtBy(before, { 'web/a.yaml': faulty }), 'invalid-resource', alone);
});

test('so are the resources that are applied by hand beside an Application', async () => {
  const files = (resource) => ({ 'app.yaml': [application('web'), resource] });
  expectWarning(await broughtBy({ ...base, ...files(sound) }, files(faulty)), 'invalid-resource', alone);
});

testWithTools('a base is judged with the patches of its overlay', async () => {
  const patch = object('apps/v1', 'Deployment', 'a', {
    spec: { template: { spec: { volumes: [{ name: 'data', emptyDir: {} }] } } },
  });
  const files = {
    'other/base/kustomization.yaml': { resources: ['a.yaml'] },
    'other/base/a.yaml': sound,
    'other/prod/kustomization.yaml': { resources: ['../base'], patches: [{ patch: JSON.stringify(patch) }] },
  };
  expect(await broughtBy({ ...base, ...files }, { 'other/base/a.yaml': faulty })).toEqual([]);
  const missing = { 'other/base/kustomization.yaml': { resources: ['b.yaml'] } };
  expectWarning(await broughtBy({ ...base, ...files }, missing), 'render-error', 'other/base/b.yaml does not exist');
});

const chart = (expression) => ({
  'other/Chart.yaml': { apiVersion: 'v2', name: 'other', version: '1.0.0' },
  'other/values.yaml': { db: { host: 'a' } },
  'other/templates/c.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata: {host: "{{ ${expression} }}"}\n`,
});

testWithTools.each([
  ['stops rendering', chart('.Values.db.host'), chart('.Values.database.host'), 'nil pointer'],
  ['is added with a syntax error', {}, chart('(.Values.db.host'), 'unclosed left paren'],
  ['is added, and needs values from whoever installs it', {}, chart('.Values.database.host'), undefined],
])('a chart that no Application deploys %s', async (_, before, change, words) => {
  expectWarning(await broughtBy({ ...base, ...before }, change), 'render-error', words);
});

const gatewayApi = 'gateway.networking.k8s.io/v1';
const listener = { name: 'http', port: 80, protocol: 'HTTP' };
const ofRelease = { namespace: '{{ .Release.Namespace }}' };
const printing = (text) => ({ ...chart('.Values.db.host'), 'other/templates/d.yaml': text });

testWithTools.each([
  ['has a placeholder for whoever installs it', { 'other/values.yaml': { db: { host: 'REPLACE_ME' } } }],
  [
    'names the namespace that it is installed in',
    printing([
      object(gatewayApi, 'Gateway', 'edge', { spec: { gatewayClassName: 'a', listeners: [listener] } }, ofRelease),
      object(gatewayApi, 'HTTPRoute', 'a', { spec: { parentRefs: [{ name: 'edge', namespace: 'tools' }] } }, ofRelease),
    ]),
  ],
])('a chart that no Application deploys %s', async (_, change) => {
  expect(await broughtBy({ ...base, ...chart('.Values.db.host') }, change)).toEqual([]);
});

test('a suppression for the path accepts the finding', async () => {
  const suppress = [{ rule: 'invalid-resource', path: 'other/a.yaml', reason: 'A webhook adds the volume.' }];
  const before = { ...base, 'other/a.yaml': sound, '.argo-lookout.yaml': { suppress } };
  expect(await broughtBy(before, { 'other/a.yaml': faulty })).toEqual([]);
});

testWithTools('nothing is fetched for such a file, even with --remote', async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const folder = scratch();
  const options = { base: commit(folder, base), remote: true };
  const resources = [`http://127.0.0.1:${server.address().port}/install.yaml`, 'a.yaml'];
  const change = { 'other/kustomization.yaml': { resources }, 'other/a.yaml': sound };
  const { notes } = await checkFolder(writeTree(change, folder), options);
  expect(notes).toContainEqual(expect.stringContaining('with nothing fetched'));
  expect(requests).toEqual([]);
});

testWithTools('a chart whose value file is in another repository is checked with its own values', async () => {
  const sources = [
    { repoURL, path: 'other', helm: { valueFiles: ['$values/other.yaml'] } },
    { repoURL: 'https://git.example.com/platform/values.git', ref: 'values' },
  ];
  const before = { 'app.yaml': application('other', { sources }), ...chart('.Values.db.host') };
  expectWarning(await broughtBy(before, chart('.Values.database.host')), 'render-error', alone);
});
