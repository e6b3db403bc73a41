import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFolder, checkTree } from '../support/check.ts';
import {
  application,
  argocdCm,
  configMap,
  deployment,
  hpa,
  remoteChart,
  repoURL,
  setOf,
} from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml, writeTree } from '../support/tree.ts';

const pointingAt = (name, path, source = {}) => application(name, { source: { repoURL, path, ...source } });
const leaf = (name) => application(name, { source: remoteChart });
const conflict = [deployment('web', { replicas: 2 }), hpa('web')];
const chart = { apiVersion: 'v2', name: 'envs', version: '1.0.0' };
const shape = ({ fleet }) => fleet.applications.map(({ name, root }) => `${root.path}: ${name}`);
const serious = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'notice').map(({ rule, file }) => `${rule} ${file}`);

test('a file that another root reaches is no root', async () => {
  const result = await checkTree({
    'root.yaml': pointingAt('root', 'apps'),
    'apps/team.yaml': pointingAt('team', 'team'),
    'team/a.yaml': leaf('a'),
  });
  expect(shape(result)).toEqual(['root.yaml: root', 'root.yaml: team', 'root.yaml: a']);
});

test('a root that manages itself, and a cycle of two, count once', async () => {
  expect(shape(await checkTree({ 'apps/a.yaml': leaf('a'), 'apps/root.yaml': pointingAt('root', 'apps') }))).toEqual([
    'apps/root.yaml: root',
    'apps/root.yaml: a',
  ]);
  const cycle = await checkTree({ 'a/app.yaml': pointingAt('a', 'b'), 'b/app.yaml': pointingAt('b', 'a') });
  expect([cycle.fleet.roots.length, cycle.summary.applications, serious(cycle)]).toEqual([1, 2, []]);
});

testWithTools('each outermost kustomization is a root, and its files are judged as built', async () => {
  const ignoreDifferences = [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }];
  const patch = {
    ...leaf('web'),
    spec: { ignoreDifferences, syncPolicy: { syncOptions: ['RespectIgnoreDifferences=true'] } },
  };
  const result = await checkTree({
    'base/kustomization.yaml': { resources: ['app.yaml'] },
    'base/app.yaml': application('web'),
    'dev/kustomization.yaml': { resources: ['../base'] },
    'prod/kustomization.yaml': { resources: ['../base'], patches: [{ path: 'patch.yaml' }] },
    'prod/patch.yaml': patch,
    'prod/forgotten-patch.yaml': patch,
    'web/all.yaml': conflict,
  });
  expect(shape(result)).toEqual(['dev: web', 'prod: web']);
  expect(serious(result)).toEqual(['hpa-replicas web/all.yaml']);
  expect(result.findings[0].applications).toEqual([{ name: 'web', root: 'dev' }]);
});

testWithTools('a chart is a root once for each values file, or once with its defaults', async () => {
  const template = toYaml(leaf('web')).replace('name: web', 'name: web-{{ .Values.env }}');
  const files = { 'envs/Chart.yaml': chart, 'envs/values.yaml': { env: 'none' }, 'envs/templates/app.yaml': template };
  expect(shape(await checkTree(files))).toEqual(['envs/values.yaml: web-none']);
  const both = { ...files, 'envs/values-dev.yaml': { env: 'dev' }, 'envs/values-prod.yaml': { env: 'prod' } };
  expect(shape(await checkTree(both))).toEqual(['envs/values-dev.yaml: web-dev', 'envs/values-prod.yaml: web-prod']);
  const roots = [{ path: 'envs', valueFiles: ['values-prod.yaml'] }];
  expect(shape(await checkTree({ ...both, 'other.yaml': leaf('other'), '.argo-lookout.yaml': { roots } }))).toEqual([
    'envs/values-prod.yaml: web-prod',
  ]);
});

testWithTools('a root that does not build hides none of the Applications written in it', async () => {
  const app = application('web', { syncPolicy: { syncOptions: ['SelfHeal=true'] } });
  const result = await checkTree({
    'root/kustomization.yaml': { resources: ['app.yaml', 'gone.yaml'] },
    'root/app.yaml': app,
    'web/all.yaml': conflict,
  });
  expect(serious(result)).toEqual([
    'render-error root/kustomization.yaml',
    'invalid-sync-option root/app.yaml',
    'hpa-replicas web/all.yaml',
  ]);
});

test('an unreached file that does not parse is an error, unless it holds {{', async () => {
  const text = toYaml(leaf('web'));
  expect(serious(await checkTree({ 'app.yaml': `${text} oops: [` }))).toEqual(['invalid-manifest app.yaml']);
  expect(await checkTree({ 'app.yaml': text.replace('name: web', 'name: {{ name }}') })).toMatchObject({
    findings: [],
    unchecked: [{ file: 'app.yaml', line: 4 }],
  });
});

test('a URL whose paths exist here is taken for this repository, and the report says so', async () => {
  const repoURL = 'https://git.example.com/upstream/gitops';
  const apps = ['web', 'api', 'gone'].map((name) => application(name, { source: { repoURL, path: name } }));
  const files = { 'apps.yaml': apps, 'web/all.yaml': conflict, 'api/config.yaml': configMap('api') };
  const result = await checkTree(files);
  expect(serious(result)).toEqual(['hpa-replicas web/all.yaml']);
  expect(result).toMatchObject({
    summary: { sources: 3, rendered: 2 },
    notes: [expect.stringContaining('git.example.com/upstream/gitops')],
  });
  const own = { 'own.yaml': pointingAt('own', 'api') };
  expect((await checkTree({ ...files, ...own })).notes).toEqual(result.notes);
  // Beside a URL that is known, one folder of the same name is no evidence.
  expect((await checkTree({ ...files, ...own, 'apps.yaml': apps[0] })).notes).toEqual([]);
});

test('the path . is no evidence for a URL', async () => {
  const result = await checkTree({
    'app.yaml': application('web', { source: { repoURL: 'https://git.example.com/other', path: '.' } }),
  });
  expect(result).toMatchObject({ notes: [], summary: { rendered: 0 } });
});

test('a folder below the top selects roots; one with no root selects what deploys it', async () => {
  const top = writeTree({
    '.argo-lookout.yaml': '',
    'dev/app.yaml': application('a'),
    'prod/app.yaml': application('b'),
    'a/all.yaml': conflict,
    'b/all.yaml': conflict,
    'docs/note.yaml': 'a: 1',
  });
  expect(serious(await checkFolder(join(top, 'dev')))).toEqual(['hpa-replicas a/all.yaml']);
  expect((await checkFolder(join(top, 'b'))).findings.filter(({ rule }) => rule === 'hpa-replicas')).toMatchObject([
    { file: 'b/all.yaml', applications: [{ name: 'b' }] },
  ]);
  await expect(checkFolder(join(top, 'docs'))).rejects.toThrow('Nothing to check');
});

testWithTools(
  'an Application takes the argocd-cm of its own root; with none, a finding must hold under all',
  async () => {
    const rule = { 'resource.customizations.ignoreDifferences.apps_Deployment': 'jsonPointers: [/spec/replicas]' };
    const app = (name) =>
      application(name, {
        source: { repoURL, path: 'web' },
        syncPolicy: { syncOptions: ['RespectIgnoreDifferences=true'] },
      });
    const root = (name, data) => ({
      [`${name}/kustomization.yaml`]: { resources: ['all.yaml'] },
      [`${name}/all.yaml`]: [app(name), argocdCm(data)],
    });
    const { findings } = await checkTree({
      ...root('dev', { url: 'x' }),
      ...root('prod', rule),
      'loose.yaml': app('loose'),
      'web/all.yaml': conflict,
    });
    expect(findings.filter(({ rule }) => rule === 'hpa-replicas')).toMatchObject([{ applications: [{ name: 'dev' }] }]);
  },
);

test("a set takes its own root's cluster Secrets, else the loose ones and those in the chart's values", async () => {
  const labels = { 'argocd.argoproj.io/secret-type': 'cluster', env: 'prod' };
  const secret = (name) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, labels },
    stringData: { name, server: `https://${name}.example.com` },
  });
  const set = setOf(
    { name: 'web' },
    {
      generators: [{ clusters: { selector: { matchLabels: { env: 'prod' } } } }],
      template: { metadata: { name: '{{name}}' }, spec: leaf('web').spec },
    },
  );
  const values = {
    configs: { clusterCredentials: { charted: { server: 'https://charted.example.com', labels: { env: 'prod' } } } },
  };
  const files = { 'apps/set.yaml': set, 'clusters/loose.yaml': secret('loose'), 'argocd/values.yaml': values };
  expect(shape(await checkTree(files))).toEqual(['apps/set.yaml: charted', 'apps/set.yaml: loose']);
  const own = {
    'root.yaml': pointingAt('root', 'apps'),
    'apps/own.yaml': pointingAt('clusters', 'own'),
    'own/secret.yaml': secret('own'),
  };
  expect(shape(await checkTree({ ...files, ...own }))).toEqual([
    'root.yaml: root',
    'root.yaml: clusters',
    'root.yaml: own',
  ]);
});

test.each([
  [{ kind: 'application' }, 'kind: application', 'Write kind: Application'],
  [{ kind: ' Application ' }, 'kind: " Application "', 'Write kind: Application'],
  [{ kind: 'Applicationset' }, 'kind: Applicationset', 'Write kind: ApplicationSet'],
  [{ apiVersion: 'argoproj.io/v1' }, 'apiVersion: argoproj.io/v1', 'Write apiVersion: argoproj.io/v1alpha1'],
])('%j is an error, not a file that is passed over', async (head, source, help) => {
  const { failing, findings } = await checkTree({ 'app.yaml': { ...leaf('web'), ...head } });
  expect([failing.length, findings[0]]).toMatchObject([1, { rule: 'invalid-manifest', source, help }]);
});

test('a loose file is read whatever the case of its extension', async () => {
  expect(shape(await checkTree({ 'App.YAML': leaf('web') }))).toEqual(['App.YAML: web']);
});

test('Applications in a language that is not run are listed, and are nothing to check by themselves', async () => {
  const files = { 'apps/web.yaml.j2': toYaml(leaf('{{ name }}')), 'notes.j2': 'kind: Application' };
  expect((await checkTree({ ...files, 'a.yaml': leaf('a') })).unchecked).toMatchObject([
    { file: 'a.yaml' },
    { file: 'apps/web.yaml.j2', line: 2, reason: expect.stringContaining('Jinja') },
  ]);
  await expect(checkTree(files)).rejects.toThrow('Nothing to check');
});

test('a cluster that one Application names and another addresses is one cluster', async () => {
  const clusters = [{ name: 'edge', server: 'https://edge.example.com' }];
  const to = (name, where) => application(name, { source: { repoURL, path: 'web' }, destination: where });
  const result = await checkTree({
    '.argo-lookout.yaml': { clusters },
    'apps.yaml': [to('a', { name: 'edge' }), to('b', { server: 'https://edge.example.com/' })],
    'web/config.yaml': configMap('web', {}, { namespace: 'default' }),
  });
  expect(serious(result)).toEqual(['shared-resource web/config.yaml']);
});
