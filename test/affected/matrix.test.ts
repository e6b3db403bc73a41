import { expect, test } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { application, configMap, deployment, hpa, repoURL, setOf } from '../support/manifests.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';
import { renderedBy } from './outcome.ts';

/** One set makes an Application for each component at each site, all on one cluster. */
function matrixOf(components, sites) {
  const list = (key, count) => ({
    list: { elements: Array.from({ length: count }, (_, index) => ({ [key]: `${key}${index}` })) },
  });
  const { spec } = application('{{component}}', {
    destination: { name: 'in-cluster', namespace: '{{component}}-{{site}}' },
    syncPolicy: { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true'] },
  });
  const set = setOf(
    { name: 'all', namespace: 'argocd' },
    {
      generators: [{ matrix: { generators: [list('component', components), list('site', sites)] } }],
      template: { metadata: { name: '{{component}}-{{site}}' }, spec },
    },
  );
  const names = list('component', components).list.elements.map(({ component }) => component);
  return {
    'set.yaml': set,
    ...Object.fromEntries(names.map((name) => [`${name}/all.yaml`, [deployment(name), hpa(name)]])),
  };
}

async function affectedBy(files, change) {
  const directory = scratch();
  const options = { directory, repoUrls: [repoURL], cache: false, base: commit(directory, files) };
  writeTree(change, directory);
  const result = await check({ ...options, affected: true });
  return { rendered: renderedBy(result), found: result.findings.filter((finding) => finding.new), options };
}

const withReplicas = { 'component1/all.yaml': [deployment('component1', { replicas: 2 }), hpa('component1')] };

test.each([
  ['the README', { 'README.md': 'Hello.\n' }, 0, []],
  ['a new ConfigMap', { 'component1/more.yaml': configMap('more') }, 18, []],
  ['a replica count, which is a finding', withReplicas, 18, ['hpa-replicas']],
])('of 360 Applications, a change to %s renders only those of its component', async (_, change, count, rules) => {
  const { rendered, found } = await affectedBy(matrixOf(20, 18), change);
  expect(rendered.map((name) => name.split('-')[0])).toEqual(Array(count).fill('component1'));
  expect(found.map(({ rule }) => rule)).toEqual(rules);
});

test('a fix that reaches a few more Applications is worth their renders', async () => {
  const { rendered, found, options } = await affectedBy(matrixOf(5, 4), withReplicas);
  const [inFullRun] = (await check(options)).findings.filter((finding) => finding.new);
  expect(rendered).toHaveLength(20);
  expect(found).toMatchObject([{ fix: inFullRun.fix, help: inFullRun.help }]);
  expect(inFullRun.fix).toBeDefined();
});

test('a fix that reaches many is left to a full run, and the remedy says so', async () => {
  const { found } = await affectedBy(matrixOf(20, 18), withReplicas);
  expect(found.map(({ fix }) => fix)).toEqual([undefined]);
  expect(found[0].help).toContain('342 more Applications, which only a run without --affected checks');
});
