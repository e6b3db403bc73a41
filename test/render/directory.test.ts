import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unknown } from '../../src/template/unknown.ts';
import { configMap } from '../support/manifests.ts';
import { toYaml, writeTree } from '../support/tree.ts';
import { chart, render } from './support.ts';

const tree = {
  'app/b.yaml': configMap('b'),
  'app/.hidden.yml': configMap('hidden'),
  'app/a/deep.yaml': configMap('deep'),
  'app/c.json': JSON.stringify(configMap('c'), null, '\t'),
  'app/upper.YAML': configMap('upper'),
  'app/values.yaml': 'kind_of: values\n',
  'app/skipped.yaml': `# +argocd:skip-file-rendering\n${toYaml(configMap('skipped'))}`,
};

test.each([
  [{}, 'hidden b c'],
  [{ recurse: true }, 'hidden deep b c'],
  [{ recurse: true, include: '*.yaml' }, 'deep b'],
  [{ recurse: true, include: '**/*.yaml' }, 'deep'],
  [{ recurse: true, include: '{b.yaml,c.json}', exclude: 'c.*' }, 'b'],
  [{ include: './b.yaml' }, ''],
])('directory %j reads "%s"', async (directory, names) => {
  const { manifests, problems } = await render(tree, { path: './app/', directory });
  expect(manifests.map(({ value }) => value.metadata.name).join(' ')).toBe(names);
  expect(problems).toEqual([]);
});

test.each([
  ['x.yaml', 'apiVersion: v1\nkind: A\nmetadata:\n  name: a: b\n', 'syntax', 'name: a: b'],
  ['x.yaml', 'kind: A\n---\nreplicas: 1\n', 'files', 'replicas: 1'],
  ['package.json', '{"name": "x"}', 'files', '{"name": "x"}'],
  ['x.json', '{\n"kind": "A",\n}', 'syntax', '}'],
])('%s with %j is at fault, and the rest is still read', async (name, text, cause, line) => {
  const { problems, ids } = await render({ [`app/${name}`]: text, 'app/ok.yaml': configMap('ok') }, { path: 'app' });
  expect(problems).toMatchObject([{ cause, at: `app/${name}: ${line}` }]);
  expect(ids).toContain('ConfigMap/ok');
});

test('a repeated key is kept with its places', async () => {
  const result = await render({ 'app/a.yaml': 'kind: A\nx: 1\nx: 2\n' }, { path: 'app' });
  const { lost, kept } = result.manifests[0].duplicates[0].places();
  expect([result.show(lost), result.show(kept)]).toEqual(['app/a.yaml: x: 1', 'app/a.yaml: x: 2']);
});

test('a linked file is followed, and a linked directory is not entered', async () => {
  const folder = writeTree({ 'app/a.yaml': configMap('a'), 'other/b.yaml': configMap('b') });
  symlinkSync('../other/b.yaml', join(folder, 'app/b.yaml'));
  symlinkSync('../other', join(folder, 'app/linked'));
  const { ids } = await render(folder, { path: 'app', directory: { recurse: true } });
  expect(ids).toEqual(['ConfigMap/a', 'ConfigMap/b']);
});

test.each([
  [{ path: 'gone' }, 'path', 'path: gone'],
  [{ path: 'app/b.yaml' }, 'path', 'path: app/b.yaml'],
  [{ path: '../up' }, 'path', 'path: ../up'],
  [{ path: '/app' }, 'path', 'path: /app'],
  [{ path: `overlays/${unknown('env')}` }, 'unseen', 'path: overlays/⟪env⟫'],
  [{ path: 'app', plugin: { name: 'x' } }, 'unseen', 'plugin:'],
  [{ path: 'app', helm: { releaseName: 'a' }, directory: { recurse: true } }, 'files', 'directory:'],
  [{ path: 'app', kustomize: { namespace: 'a' } }, 'path', 'path: app'],
  [{ path: 'app', helm: { releaseName: 'a' } }, 'path', 'path: app'],
  [{ path: 'jsonnet' }, 'unseen', 'path: jsonnet'],
])('the source %j is "%s"', async (source, cause, line) => {
  const { problems, manifests } = await render({ ...tree, 'jsonnet/a.jsonnet': '{}' }, source);
  expect(problems).toMatchObject([{ cause, at: `application.yaml: ${line}` }]);
  expect(manifests).toEqual([]);
});

test('a block decides the tool, then the files, where a kustomization beats a chart', async () => {
  const files = { ...chart('app'), 'app/kustomization.yaml': { resources: [] } };
  const toolOf = async (sources) => (await render(files, sources)).tool;
  expect(await toolOf({ path: 'app' })).toBe('kustomize');
  expect(await toolOf({ path: 'app', helm: { releaseName: 'a' } })).toBe('helm');
  expect(await toolOf({ path: 'app', directory: { recurse: false } })).toBe('kustomize');
  expect(await toolOf([{ path: 'app', directory: { recurse: false } }])).toBe('directory');
  expect(await toolOf([{ ref: 'values' }])).toBe('none');
});

test.each([
  [{ helm: { valuesObject: { persistence: { enabled: false } } } }, 'helm'],
  [{ helm: { valuesObject: {} } }, 'helm'],
  [{ helm: { valuesObject: null, values: '', parameters: [], skipCrds: false } }, 'directory'],
  [{ helm: { misspelt: 'x' } }, 'directory'],
  [{ kustomize: { commonLabels: { team: '' } } }, 'kustomize'],
  [{ kustomize: { commonLabels: {}, forceCommonLabels: true } }, 'directory'],
  [{ helm: { releaseName: 'a' }, directory: { recurse: false, jsonnet: { libs: [] } } }, 'helm'],
])('Argo CD takes a block for empty by its own fields alone: %j', async (block, tool) => {
  expect((await render({ 'app/README.md': '' }, { path: 'app', ...block })).tool).toBe(tool);
});
