import { expect, test } from 'vitest';
import { claim, deploying, diffOf, finalizers, pruning } from '../support/diff.ts';
import { application, configMap, deployment, remoteChart, repoURL } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const web = { 'web.yaml': deploying('web', 'web', 'shop'), 'web/web.yaml': deployment('web', { replicas: 1 }) };
const bumped = toYaml(web['web/web.yaml']).replace('nginx:1.25', 'nginx:1.26');
const actions = ({ resources }) => resources.map(({ action, name }) => `${action} ${name}`);

test('an image bump is one field, the same object in every Application, and restarts pods', async () => {
  const files = { 'set.yaml': setOver(['a', 'b']), 'web/web.yaml': web['web/web.yaml'] };
  const { applications } = await diffOf(files, { 'web/web.yaml': bumped });
  const field = { path: 'spec.template.spec.containers[app].image', before: 'nginx:1.25', after: 'nginx:1.26' };
  const resources = [{ kind: 'Deployment', namespace: 'shop', action: 'update', restarts: true, fields: [field] }];
  expect(applications).toMatchObject(
    ['a', 'b'].map((cluster) => ({ name: `web-${cluster}`, cluster, sync: 'manual', complete: true, resources })),
  );
  expect(applications[0].resources[0].fields[0]).toBe(applications[1].resources[0].fields[0]);
});

test('an ignored field is marked, and neither it nor the replicas restart pods', async () => {
  const ignoreDifferences = [
    { group: 'apps', kind: 'Deployment', jqPathExpressions: ['.spec.template.spec.containers[].image'] },
  ];
  const files = { ...web, 'web.yaml': application('web', { ignoreDifferences }) };
  const { applications } = await diffOf(files, { 'web/web.yaml': bumped.replace('replicas: 1', 'replicas: 2') });
  const [{ fields, restarts }] = applications[0].resources;
  expect([restarts, ...fields.map(({ ignored }) => ignored)]).toEqual([undefined, undefined, true]);
});

test("an Application's own fields", async () => {
  const files = { ...web, 'web.yaml': deploying('web', 'web', 'shop', { automated: {} }) };
  expect((await diffOf(files, web)).applications).toMatchObject([
    {
      action: 'update',
      sync: 'automated',
      resources: [],
      fields: [{ path: 'spec.syncPolicy.automated.prune', after: true }],
    },
  ]);
});

test('a move to another cluster leaves the old resources where they are', async () => {
  const destination = { name: 'prod', namespace: 'shop' };
  const { applications } = await diffOf(web, { 'web.yaml': application('web', { destination, syncPolicy: pruning }) });
  expect(actions(applications[0])).toEqual(['leave web', 'create web']);
});

test('files that change no render are named, but not those that have nothing to do with one', async () => {
  const diff = await diffOf(web, {
    'web/web.yaml': `# The shop\n${toYaml(web['web/web.yaml'])}`,
    'web/notes.md': 'text',
    'renovate.json': '{}',
  });
  expect(diff).toEqual({ applications: [], unchecked: [], idleFiles: ['web/web.yaml'] });
});

test('a source that fails is no deletion, and is not "no change"', async () => {
  const diff = await diffOf(
    { ...web, 'web/claim.yaml': claim() },
    { 'web/claim.yaml': 'apiVersion: v1\nkind: A\nmetadata: [' },
  );
  expect(diff).toMatchObject({
    applications: [{ name: 'web', complete: false, resources: [] }],
    unchecked: [{ kind: 'Application', name: 'web' }],
    idleFiles: [],
  });
});

test('an unfetched chart is told of only when its version or values are edited', async () => {
  const chart = (name, targetRevision) => {
    const helm = { valueFiles: [`$git/values/${name}.yaml`] };
    return application(name, {
      sources: [
        { ...remoteChart, targetRevision, helm },
        { repoURL, ref: 'git' },
      ],
    });
  };
  const names = ['bumped', 'tuned', 'idle'];
  const values = Object.fromEntries(names.map((name) => [`values/${name}.yaml`, { replicas: 1 }]));
  const diff = await diffOf(
    { 'apps.yaml': names.map((name) => chart(name, '1.0.0')), ...values },
    {
      'apps.yaml': names.map((name) => chart(name, name === 'bumped' ? '2.0.0' : '1.0.0')),
      'values/tuned.yaml': { replicas: 2 },
    },
  );
  expect(diff.applications.map(({ name, complete }) => [name, complete])).toEqual([
    ['bumped', false],
    ['tuned', false],
  ]);
  expect(diff.unchecked.map(({ name }) => name)).toEqual(['bumped', 'tuned']);
});

test('an unfetched chart that the change leaves alone does not hide a deletion from the source beside it', async () => {
  const both = application('web', { sources: [remoteChart, { repoURL, path: 'web' }], syncPolicy: pruning });
  const diff = await diffOf({ ...web, 'web.yaml': both, 'web/claim.yaml': claim() }, { 'web/claim.yaml': null });
  expect([actions(diff.applications[0]), diff.applications[0].complete, diff.unchecked]).toEqual([
    ['delete data'],
    false,
    [],
  ]);
});

testWithTools('nor does one within the source, unless its values change too', async () => {
  const charts = (valuesInline) => [{ name: 'db', repo: remoteChart.repoURL, version: '1.0.0', valuesInline }];
  const dependencies = [{ name: 'db', repository: remoteChart.repoURL, version: '1.0.0' }];
  const files = (name) => ({
    [`${name}.yaml`]: [deploying(`k-${name}`, `k-${name}`, name), deploying(`h-${name}`, `h-${name}`, `h-${name}`)],
    [`k-${name}/kustomization.yaml`]: { resources: ['claim.yaml', 'config.yaml'], helmCharts: charts({ size: 1 }) },
    [`k-${name}/claim.yaml`]: claim(),
    [`k-${name}/config.yaml`]: configMap('config'),
    [`h-${name}/Chart.yaml`]: { apiVersion: 'v2', name: 'web', version: '1.0.0', dependencies },
    [`h-${name}/values.yaml`]: { db: { size: 1 } },
    [`h-${name}/templates/claim.yaml`]: claim(),
    [`h-${name}/templates/config.yaml`]: configMap('config'),
  });
  const edits = (name, size) => ({
    [`k-${name}/kustomization.yaml`]: { resources: ['config.yaml'], helmCharts: charts({ size }) },
    [`h-${name}/templates/claim.yaml`]: null,
    [`h-${name}/values.yaml`]: { db: { size } },
  });
  const diff = await diffOf({ ...files('same'), ...files('tuned') }, { ...edits('same', 1), ...edits('tuned', 2) });
  expect(Object.fromEntries(diff.applications.map((each) => [each.name, actions(each)]))).toEqual({
    'k-same': ['delete data'],
    'h-same': ['delete data'],
    'k-tuned': [],
    'h-tuned': [],
  });
});

test('another pinned revision of this repository is not checked', async () => {
  const pinned = (targetRevision) => application('web', { source: { repoURL, path: 'web', targetRevision } });
  const diff = await diffOf({ ...web, 'web.yaml': pinned('v1.0.0') }, { 'web.yaml': pinned('v1.1.0') });
  expect(diff).toMatchObject({ applications: [{ complete: false }], unchecked: [{ name: 'web' }] });
});

test('a stand-in is not said to be created, but its set is not checked', async () => {
  const generators = [{ clusters: { selector: { matchLabels: { tier: 'workload' } } } }];
  const spec = { destination: { server: '{{server}}', namespace: 'shop' } };
  const set = setOver([], { metadata: { name: 'web-{{name}}' }, spec, set: { generators } });
  const diff = await diffOf(web, { 'set.yaml': set });
  expect(diff).toMatchObject({ applications: [], unchecked: [{ kind: 'ApplicationSet', name: 'web' }] });
});

test('a ConfigMap that gets another hash is one update, and a look-alike name is not', async () => {
  const maps = (hash, word, level) => [configMap(`conf-${hash}`, { level }), configMap(`conf-${word}`)];
  const { applications } = await diffOf(
    { ...web, 'web/maps.yaml': maps('k4b9tgf9m9', 'production', 'info') },
    { 'web/maps.yaml': maps('ck5fk26hc4', 'monitoring', 'debug') },
  );
  expect(actions(applications[0])).toEqual([
    'delete conf-production',
    'create conf-monitoring',
    'update conf-ck5fk26hc4',
  ]);
  expect(applications[0].resources[2].fields.map(({ path }) => path)).toEqual(['metadata.name', 'data.level']);
});

test('a root that manages itself prunes the Applications beside it', async () => {
  const files = {
    'argo/root.yaml': deploying('root', 'argo', 'argocd'),
    'argo/web.yaml': deploying('web', 'web', 'shop', pruning, { finalizers }),
    'web/web.yaml': deployment('web'),
  };
  const { applications } = await diffOf(files, { 'argo/web.yaml': null });
  expect(applications.map(actions)).toEqual([['delete web'], ['delete web']]);
});

test('an Application that is applied by hand stays when its file goes', async () => {
  const files = { ...web, 'web.yaml': deploying('web', 'web', 'shop', pruning, { finalizers }) };
  const { applications } = await diffOf(
    { ...files, 'other.yaml': application('other', { source: remoteChart }) },
    { 'web.yaml': null },
  );
  expect(applications).toMatchObject([
    { action: 'delete', removal: { why: 'by-hand' }, resources: [{ action: 'leave' }] },
  ]);
});

testWithTools('a child that is commented out is deleted, and created when it is listed again', async () => {
  const listing = (mark) => ({ 'apps/kustomization.yaml': `resources:\n- stay.yaml\n${mark}- web.yaml\n` });
  const files = {
    'root.yaml': deploying('root', 'apps', 'argocd'),
    'apps/stay.yaml': configMap('stay'),
    'apps/web.yaml': deploying('web', 'web', 'shop', pruning, { finalizers }),
    'web/claim.yaml': claim(),
  };
  const [, off] = (await diffOf({ ...files, ...listing('') }, listing('# '))).applications;
  expect([off.action, actions(off), off.resources[0].recreated]).toEqual(['delete', ['delete data'], undefined]);
  const [, on] = (await diffOf({ ...files, ...listing('# ') }, listing(''))).applications;
  expect([on.action, actions(on)]).toEqual(['create', ['create data']]);
});

testWithTools('what differs at every render is left out, until it is pinned', async () => {
  const template = toYaml(configMap('NAME', { token: 'TOKEN', mode: '{{ .Values.mode }}' }))
    .replace('NAME', 'conf-{{ randAlpha 6 | lower }}')
    .replace('TOKEN', '{{ .Values.token | default (randAlpha 20) | quote }}');
  const chart = {
    'web.yaml': deploying('web', 'web', 'shop'),
    'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'web/values.yaml': { mode: 'old' },
    'web/templates/conf.yaml': template,
  };
  const changed = async (values) => {
    const [{ resources, volatile }] = (await diffOf(chart, { 'web/values.yaml': values })).applications;
    return [resources.flatMap(({ fields }) => fields.map(({ path }) => path)), volatile];
  };
  expect(await changed({ mode: 'new' })).toEqual([['data.mode'], 2]);
  expect(await changed({ mode: 'old', token: 'fixed' })).toEqual([['data.token'], 1]);
});

test('a deleted Application whose chart was not fetched is not checked', async () => {
  const files = {
    'root.yaml': deploying('root', 'apps', 'argocd'),
    'apps/stay.yaml': configMap('stay'),
    'apps/db.yaml': application('db', { source: remoteChart }, { finalizers }),
  };
  expect((await diffOf(files, { 'apps/db.yaml': null })).unchecked).toMatchObject([{ name: 'db' }]);
});

test('a child that its parent stops listing is not created by the file that is left, on whatever host', async () => {
  const spec = (path) => ({ source: { repoURL, path, directory: { include: '*.app.yaml' } }, syncPolicy: pruning });
  const child = deploying('web', 'web', 'shop');
  const files = {
    'root.yaml': application('root', { ...spec('apps'), destination: { name: 'hub', namespace: 'argocd' } }),
    'apps/stay.app.yaml': configMap('stay'),
    'apps/web.app.yaml': child,
    'web/web.yaml': deployment('web'),
  };
  const { applications } = await diffOf(files, { 'apps/web.app.yaml': null, 'apps/web.yaml': child });
  expect(applications.map(({ action, name }) => `${action} ${name}`).sort()).toEqual(['delete web', 'update root']);
});
