import { expect, test } from 'vitest';
import { limitExceeded as rule } from '../../src/rules/limit-exceeded.ts';
import { checkTree, findingsOf } from '../support/check.ts';
import { application, argocdCm, configMap, deployment, hpa } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const aliasBomb = `l0: &l0 [a, a]\n${Array.from({ length: 40 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}]\n`).join('')}`;
const header = toYaml(configMap('bad'));
const slowJq = [{ kind: 'ConfigMap', jqPathExpressions: ['.data | select(last(range(1e12)) > 0)'] }];
const list = (key) => ({ list: { elements: Array.from({ length: 300 }, (_, n) => ({ [key]: `n${n}` })) } });
const setOf = (generator, name) => ({
  ...application('bad'),
  kind: 'ApplicationSet',
  spec: { goTemplate: true, generators: [generator], template: { metadata: { name }, spec: application('bad').spec } },
});

test.each([
  ['50,000', { 'bad.yaml': setOf({ matrix: { generators: [list('a'), list('b')] } }, '{{.a}}-{{.b}}') }, 'bad.yaml'],
  ['steps', { 'bad.yaml': setOf(list('a'), '{{range until 9999}}{{range until 9999}}{{end}}{{end}}a') }, 'bad.yaml'],
  ['8 MiB', { 'bad.yaml': setOf(list('a'), '{{repeat 99999999 .a}}') }, 'bad.yaml'],
  ['32 MiB', { 'bad/big.yaml': `${header}#${'x'.repeat(32 * 1024 * 1024)}` }, 'bad/big.yaml'],
  ['32 MiB', { 'loose.yaml': `#${'x'.repeat(32 * 1024 * 1024)}` }, 'loose.yaml'],
  ['200 levels', { 'bad/deep.yaml': `${header}deep: ${'['.repeat(300)}${']'.repeat(300)}` }, 'bad/deep.yaml'],
  ['200 levels', { 'bad/deep.yaml': `${header}deep: ${'['.repeat(50_000)}${']'.repeat(50_000)}` }, 'bad/deep.yaml'],
  ['aliases', { 'bad/bomb.yaml': header + aliasBomb }, 'bad/bomb.yaml'],
  [
    '1 s',
    {
      'bad.yaml': application('bad', { ignoreDifferences: slowJq }),
      'bad/many.yaml': Array.from({ length: 40 }, (_, n) => configMap(`c${n}`)),
    },
    'bad.yaml',
  ],
])('%s: refused quickly by name, and the rest is checked (%#)', async (limit, files, file) => {
  const started = Date.now();
  const { findings } = await checkTree({
    'bad.yaml': application('bad'),
    'bad/config.yaml': configMap('fine'),
    'web.yaml': application('web'),
    'web/all.yaml': [deployment('web', { replicas: 2 }), hpa('web')],
    ...files,
  });
  expect(Date.now() - started).toBeLessThan(10_000);
  const [refusal, ...rest] = findings.filter(({ severity }) => severity !== 'notice');
  expect(refusal).toMatchObject({ rule: rule.id, severity: 'error', message: expect.stringContaining(limit) });
  expect(`${refusal.file} ${refusal.message}`).toContain(file);
  expect(rest).toMatchObject([{ rule: 'hpa-replicas' }]);
});

test('a chain of Applications stops at the depth limit', async () => {
  const chain = Array.from({ length: 25 }, (_, n) => [`a${n}/app.yaml`, application(`a${n + 1}`)]);
  expect(
    await findingsOf(rule, { ...Object.fromEntries(chain), '.argo-lookout.yaml': { roots: ['a0/app.yaml'] } }),
  ).toMatchObject([{ file: 'a20/app.yaml', message: expect.stringContaining('20 levels') }]);
});

test('a slow expression in a lone argocd-cm is refused on an example', async () => {
  const data = {
    'resource.customizations.ignoreDifferences.apps_Deployment':
      'jqPathExpressions: [".spec | select(last(range(1e12)) > 0)"]',
  };
  expect(await findingsOf(rule, { 'cm.yaml': argocdCm(data) })).toMatchObject([{ file: 'cm.yaml', severity: 'error' }]);
});
