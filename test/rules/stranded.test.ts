import { expect, test } from 'vitest';
import { lostValue } from '../../src/rules/lost-value/index.ts';
import { orphanFile } from '../../src/rules/orphan-file.ts';
import { helmRepository, useHelmHome } from '../render/servers.ts';
import { checkChange, checkFolder } from '../support/check.ts';
import { application, configMap, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';

const chartOf = (folder, version, defaults, expression) => ({
  [`${folder}/Chart.yaml`]: { apiVersion: 'v2', name: 'web', version },
  [`${folder}/values.yaml`]: defaults,
  [`${folder}/templates/c.yaml`]: `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndata:\n  version: "{{ .Chart.Version }}"\n  out: "${expression}"\n`,
});
const umbrella = (values, ...dependency) => ({
  'app.yaml': application('web'),
  'web/Chart.yaml': {
    apiVersion: 'v2',
    name: 'umbrella',
    version: '1.0.0',
    dependencies: [{ name: 'web', version: '*' }],
  },
  'web/values.yaml': { web: values },
  ...chartOf('web/charts/web', ...dependency),
});
const first = ['1.0.0', { replicaCount: 1, unused: 1 }, '{{ .Values.replicaCount }}'];
const renamed = ['2.0.0', { replicas: 1 }, '{{ .Values.replicas }}'];

testWithTools.each([
  [
    'renames the key',
    { replicaCount: 4 },
    renamed,
    ['The chart now has web.replicas. Move the value there, or delete it.'],
  ],
  ['drops a key that did nothing', { unused: 4 }, renamed, []],
  ['renames a key that repeats the default', { replicaCount: 1 }, renamed, []],
  [
    'still reads the key, where its text does not show it',
    { replicaCount: 4 },
    ['2.0.0', {}, '{{ toJson .Values | b64enc }}'],
    [],
  ],
])('a new chart that %s', async (_, values, second, helps) => {
  const { findings } = await checkChange(umbrella(values, ...first), umbrella(values, ...second), [lostValue]);
  expect(findings.map(({ help }) => help)).toEqual(helps);
});

testWithTools('a value that loses its indentation', async () => {
  const chart = ['1.0.0', { service: { internal: false } }, '{{ .Values.service.internal }}'];
  const [before, after] = [{ service: { internal: true } }, { service: {}, internal: true }].map((values) =>
    umbrella(values, ...chart),
  );
  expect((await checkChange(before, after, [lostValue])).findings).toMatchObject([
    { source: 'internal: true', message: expect.stringContaining('web.service.internal into web.internal') },
  ]);
});

testWithTools('a bump of a remote chart', async () => {
  useHelmHome();
  const served = ([, ...rest]) =>
    helmRepository(Object.fromEntries(Object.entries(chartOf('.', '', ...rest)).slice(1)));
  const [old, now] = [await served(first), await served(renamed)];
  const from = ({ url }, targetRevision) => ({
    'app.yaml': application('web', {
      source: { repoURL: url, chart: 'web', targetRevision, helm: { valuesObject: { replicaCount: 4 } } },
    }),
  });
  const folder = scratch();
  const base = commit(folder, from(old, '1.0.0'));
  const { findings } = await checkFolder(writeTree(from(now, '1.1.0'), folder), { base, remote: true }, [lostValue]);
  expect(findings).toMatchObject([{ source: 'replicaCount: 4', help: expect.stringContaining('now has replicas.') }]);
});

const directory = (options) => ({
  'apps/a.yaml': application('a', { source: { repoURL, path: 'services/a', directory: options } }),
});
const services = {
  ...directory({}),
  'apps/b.yaml': application('b', { source: { repoURL, path: 'services/b' } }),
  'services/a/c.yaml': configMap('a'),
  'services/b/c.yaml': configMap('b'),
};

test.each([
  ['in a subfolder', {}, 'services/a/more/new.yaml', 'reads no subfolder'],
  ['past include', directory({ include: 'c.yaml' }), 'services/a/new.yaml', 'directory.include'],
  ['in a new folder beside the deployed ones', {}, 'services/c/new.yaml', 'Other parts of services are deployed'],
  ['under recurse', directory({ recurse: true }), 'services/a/more/new.yaml', undefined],
  ['that is excluded', directory({ exclude: 'new.yaml' }), 'services/a/new.yaml', undefined],
  ['that a page names', { 'README.md': 'Apply services/c/new.yaml by hand.' }, 'services/c/new.yaml', undefined],
  ['far from all that is deployed', {}, 'scratch/new.yaml', undefined],
])('a new manifest %s', async (_, more, path, words) => {
  const { findings } = await checkChange({ ...services, ...more }, { [path]: configMap('new') }, [orphanFile]);
  expect(findings).toMatchObject(
    words ? [{ severity: 'warning', file: path, message: expect.stringContaining(words) }] : [],
  );
});

test('a new folder of examples beside the deployed ones is not meant to be deployed', async () => {
  const { findings } = await checkChange(services, { 'services/examples/new.yaml': configMap('new') }, [orphanFile]);
  expect(findings).toEqual([]);
});

testWithTools('a value moves, and the template follows it through a variable', async () => {
  const chart = (values, expression) => ({
    'app.yaml': application('web'),
    ...chartOf('web', '1.0.0', values, expression),
  });
  const before = chart({ shared: { tier: 'gold' } }, '{{ .Values.shared.tier }}');
  const after = chart(
    { own: { tier: 'top' }, fallback: { tier: 'gold' } },
    '{{ $all := .Values.fallback }}{{ .Values.own.tier | default $all.tier }}',
  );
  expect((await checkChange(before, after, [lostValue])).findings).toEqual([]);
});
