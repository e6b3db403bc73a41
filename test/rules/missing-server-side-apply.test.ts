import { expect, test } from 'vitest';
import { missingServerSideApply as rule } from '../../src/rules/missing-server-side-apply.ts';
import { findingsOf } from '../support/check.ts';
import { fixTree } from '../support/fix.ts';
import { application, configMap, deployment } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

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
      fix: { description: 'annotate it with ServerSideApply=true' },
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

const options = 'argocd.argoproj.io/sync-options';
const serverSideDiff = { 'argocd.argoproj.io/compare-options': 'ServerSideDiff=true' };
const store = (metadata) => ({
  ...deployment('store', { volumeClaimTemplates: [{ metadata: { name: 'data' } }] }, metadata),
  kind: 'StatefulSet',
});

test.each([
  [undefined, 'ServerSideApply=true'],
  [{ team: 'a' }, 'ServerSideApply=true'],
  [{ [options]: 'Prune=false' }, 'Prune=false,ServerSideApply=true'],
])('the fix annotates the object and leaves its neighbours alone: %j', async (annotations, expected) => {
  const big = configMap('big', { text: 'x'.repeat(270_000) }, { annotations });
  const fixed = await fixTree({ 'app.yaml': application('web'), 'web/big.yaml': big, 'web/store.yaml': store() }, [
    rule,
  ]);
  expect(fixed.value('web/big.yaml').metadata.annotations[options]).toBe(expected);
  expect(fixed.value('app.yaml')).toEqual(application('web'));
});

const chart = {
  'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
  'web/templates/big.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: big\n{{- if true }}\ndata: {a: {{ repeat 270000 "x" }}}\n{{- end }}',
};

testWithTools('where the object cannot be edited, the fix turns on server-side diff as well', async () => {
  const fixed = await fixTree({ 'app.yaml': application('web'), ...chart }, [rule]);
  expect(fixed.value('app.yaml')).toEqual(
    application('web', { syncPolicy: { syncOptions: ['ServerSideApply=true'] } }, { annotations: serverSideDiff }),
  );
});

testWithTools('server-side diff needs no annotation from 3.6, and does not exist before 2.10', async () => {
  const fixUnder = async (argocdVersion) =>
    (await findingsOf(rule, { 'app.yaml': application('web'), ...chart, '.argo-lookout.yaml': { argocdVersion } }))[0]
      .fix;
  expect(await fixUnder('3.6')).toMatchObject({ description: 'add ServerSideApply=true' });
  expect(await fixUnder('2.9')).toBeUndefined();
});

test('an object that would itself stay OutOfSync gets server-side diff', async () => {
  const files = {
    'app.yaml': application('web'),
    'web/big.yaml': store({ annotations: { text: 'x'.repeat(140_000) } }),
  };
  expect((await fixTree(files, [rule])).value('app.yaml').metadata.annotations).toEqual(serverSideDiff);
});

test('Force=true rules out server-side apply, so there is no fix', async () => {
  expect(await find(big, [], 'Force=true')).toMatchObject([{ fix: undefined }]);
});
