import { expect, test } from 'vitest';
import { preview } from '../../src/commands/preview.ts';
import { formatPreview } from '../../src/report/preview.ts';
import { checkChange, checkTree } from '../support/check.ts';
import { application, deployment, hpa, repoURL } from '../support/manifests.ts';
import { toYaml, writeTree } from '../support/tree.ts';

const respect = 'RespectIgnoreDifferences=true';
const pointing = (...jsonPointers) => toYaml({ jsonPointers });
const annotated = (text, spec = { replicas: 2 }) =>
  deployment('web', spec, { annotations: { 'argocd.argoproj.io/ignore-differences': text } });
const tree = (resources, { argocdVersion, options = [respect] } = {}) => ({
  'app.yaml': application('web', {
    syncPolicy: { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true', ...options] },
  }),
  'web/all.yaml': resources,
  '.argo-lookout.yaml': { argocdVersion },
});
const found = async (files) => (await checkTree(files)).findings.map(({ rule }) => rule).sort();
const count = annotated(pointing('/spec/replicas'));

test.each([
  [{}, []],
  [{ argocdVersion: '3.6' }, []],
  [{ options: [] }, ['missing-respect-ignore']],
  [{ argocdVersion: '3.5' }, ['dead-ignore', 'hpa-replicas']],
])("it hides an autoscaler's count: %j", async (settings, rules) => {
  expect(await found(tree([count, hpa('web')], settings))).toEqual(rules);
});

test('it hides nothing of another resource', async () => {
  expect(await found(tree([count, hpa('web'), deployment('api', { replicas: 2 }), hpa('api')]))).toEqual([
    'hpa-replicas',
  ]);
});

test('it counts where no Application deploys the workload', async () => {
  expect(await found({ 'all.yaml': [count, hpa('web')] })).toEqual([]);
});

test('a broad pointer is reported on its own line, with what it hides', async () => {
  expect((await checkTree(tree(annotated(pointing('/metadata/labels/a', '/spec'))))).findings).toMatchObject([
    { rule: 'broad-ignore', file: 'web/all.yaml', source: '- /spec', preview: expect.anything() },
  ]);
});

test.each([
  ['jsonPointers: [/spec/replicas', 'does not parse'],
  ['/spec/replicas', 'must be a map'],
  ['jsonPointers: /spec/replicas', 'must be a list'],
  ['jqPathExpressions: [.spec.replicas]', 'has the field jqPathExpressions, which Argo CD drops'],
  [pointing('spec/replicas'), 'drops what precedes the first slash'],
])('%j is dead', async (text, words) => {
  expect((await checkTree(tree(annotated(text)))).findings).toMatchObject([
    { rule: 'dead-ignore', file: 'web/all.yaml', message: expect.stringContaining(words) },
  ]);
});

test('a remedy that needs jq sends the rule to the Application', async () => {
  const { findings } = await checkTree(tree(annotated(pointing('/spec/template/spec/containers/1/resources'))));
  expect(findings).toMatchObject([{ rule: 'positional-ignore', help: expect.stringContaining('only pointers') }]);
});

test('an edit that it hides is a hidden change', async () => {
  const edited = annotated(pointing('/spec/replicas'), { replicas: 3 });
  const { findings } = await checkChange(tree(count), { 'web/all.yaml': edited });
  expect(findings).toMatchObject([{ rule: 'hidden-change', message: expect.stringContaining('never deploys') }]);
});

test('a change that adds or removes it is shown with its effect', async () => {
  const plain = deployment('web', { replicas: 2 });
  const rulesOf = async (before, after) => (await checkChange(tree(before), { 'web/all.yaml': after })).changes.rules;
  const effect = [expect.stringContaining('replicas: 2')];
  expect(await rulesOf(plain, count)).toMatchObject([{ change: 'added', hidden: effect }]);
  expect(await rulesOf(count, plain)).toMatchObject([{ change: 'removed', visible: effect }]);
  expect(await rulesOf(count, deployment('api'))).toEqual([]);
});

test('it is previewed', async () => {
  const result = await preview({ directory: writeTree(tree(count)), repoUrls: [repoURL], cache: false });
  expect(JSON.parse(formatPreview(result, 'json', false)).resources).toMatchObject([
    { name: 'web', hidden: [{ value: 2 }] },
  ]);
});

test('a misspelt key is reported', async () => {
  const annotations = { 'argocd.argoproj.io/ignoreDifferences': pointing('/spec/replicas') };
  expect(await found(tree(deployment('web', {}, { annotations })))).toEqual(['invalid-annotation']);
});
