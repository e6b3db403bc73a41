import { expect, test } from 'vitest';
import { missingServerSideApply as rule } from '../../src/rules/missing-server-side-apply.ts';
import { findingsOf } from '../support/check.ts';
import { application, configMap } from '../support/manifests.ts';

const find = (text, syncOptions = [], option = undefined) => {
  const annotations = option && { 'argocd.argoproj.io/sync-options': option };
  return findingsOf(rule, {
    'app.yaml': application('web', { syncPolicy: { syncOptions } }),
    'web/big.yaml': configMap('big', { text }, { annotations }),
  });
};
const big = 'x'.repeat(300_000);

test('300,000 bytes fail under client-side apply', async () => {
  expect(await find(big)).toMatchObject([
    {
      severity: 'error',
      file: 'app.yaml',
      related: [{ file: 'web/big.yaml' }],
      fix: { description: 'add ServerSideApply=true' },
    },
  ]);
});

test('261,000 letters fit, but 50,000 angle brackets do not', async () => {
  expect(await find('x'.repeat(261_000))).toEqual([]);
  expect(await find('<'.repeat(50_000))).toHaveLength(1);
});

test.each(['ServerSideApply=true', 'Replace=true'])('%s passes as an option and as an annotation', async (option) => {
  expect(await find(big, [option])).toEqual([]);
  expect(await find(big, [], option)).toEqual([]);
});

test.each([
  [{ 'argocd.argoproj.io/hook': 'Skip' }, 0],
  [{ 'helm.sh/hook': 'test' }, 0],
  [{ 'argocd.argoproj.io/hook': 'PreSync' }, 1],
])('only what a sync applies counts: %j', async (annotations, count) => {
  const files = { 'app.yaml': application('web'), 'web/big.yaml': configMap('big', { text: big }, { annotations }) };
  expect(await findingsOf(rule, files)).toHaveLength(count);
});

test('a resource that opts out of server-side apply is reported at its annotation', async () => {
  expect(await find(big, ['ServerSideApply=true'], 'ServerSideApply=false')).toMatchObject([
    { file: 'web/big.yaml', fix: undefined },
  ]);
});
