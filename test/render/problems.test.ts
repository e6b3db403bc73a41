import { expect, test } from 'vitest';
import { renderProblems } from '../../src/render/problems.ts';
import { checkTree } from '../support/check.ts';
import { configMap } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { brokenFleet, brokenSources } from './broken-sources.ts';
import stored from './fingerprints.json';
import { chart, render } from './support.ts';

// Users store fingerprints, so one that changes belongs in CHANGELOG.md.
testWithTools('each problem has its code, and keeps its fingerprint', async () => {
  const { fleet, findings } = await checkTree(brokenFleet());
  const codes = fleet.applications.map(({ name, sources }) => [name, sources[0].problems.map(({ code }) => code)]);
  expect(Object.fromEntries(codes)).toEqual(
    Object.fromEntries(Object.keys(brokenSources).map((code) => [code, [code]])),
  );
  const found = findings
    .filter(({ rule }) => ['render-error', 'limit-exceeded', 'invalid-manifest', 'unchecked-source'].includes(rule))
    .map(({ applications, rule, fingerprint }) => [applications[0]?.name, `${rule} ${fingerprint}`]);
  expect(Object.fromEntries(found)).toEqual(stored);
});

test('what cannot be seen has a title of its own, and nothing else has one', () => {
  const entries = Object.values(renderProblems);
  expect(entries.filter(({ cause, title }) => (cause === 'unseen') !== Boolean(title))).toEqual([]);
  const titles = entries.flatMap(({ title }) => title ?? []);
  expect(new Set(titles).size).toBe(titles.length);
});

const remove = { target: { kind: 'ConfigMap' }, patch: '- {op: remove, path: /spec}' };

testWithTools.each([
  ['a patch that is not YAML', { patches: [{ patch: 'a: [' }] }, []],
  ['a patch that fails on a resource in sight', { patches: [remove] }, []],
  ['a file that does not parse', { resources: ['broken.yaml'] }, []],
  [
    'a target that is not in sight',
    {
      replacements: [
        { sourceValue: 'a', targets: [{ select: { name: 'a' }, fieldPaths: ['spec.x'] }] },
        { source: { kind: 'Secret' } },
      ],
    },
    ['unrendered-part'],
  ],
])('beside a remote base, %s', async (_name, { resources = [], ...fields }, assumed) => {
  const files = {
    'app/kustomization.yaml': { resources: ['https://files.example.com/all.yaml', 'cm.yaml', ...resources], ...fields },
    'app/cm.yaml': configMap('a'),
    'app/broken.yaml': 'kind: A\nmetadata: [\n',
  };
  expect((await render(files, { path: 'app' })).problems).toMatchObject([{ code: 'file-not-fetched' }, { assumed }]);
});

testWithTools('a template that does not parse fails whatever a dependency holds', async () => {
  const dependencies = [{ name: 'db', version: '1.0.0', repository: 'https://charts.example.com' }];
  const { problems } = await render(chart('app', { 'templates/a.yaml': '{{ if }}' }, { dependencies }), {
    path: 'app',
  });
  expect(problems).toMatchObject([{ code: 'chart-not-fetched' }, { cause: 'files', assumed: [] }]);
});

test('a missing path is told by who names it', async () => {
  const files = { 'app/kustomization.yaml': { components: ['own'] }, ...chart('web') };
  const causes = async (source) => (await render(files, source)).problems.map(({ cause }) => cause);
  expect(await causes({ path: 'app', kustomize: { components: ['added'] } })).toEqual(['files', 'path']);
  expect(await causes({ path: 'web', helm: { valueFiles: ['gone.yaml'] } })).toEqual(['path']);
  expect(await causes({ path: 'app', helm: { releaseName: 'a' } })).toEqual(['path']);
});
