import { expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const serious = async (files) =>
  (await checkTree(files)).findings
    .filter(({ severity }) => severity !== 'notice')
    .map(({ rule, source }) => `${rule} ${source}`);
const chartWith = (helm, lender = {}) => ({
  'app.yaml': application('web', {
    sources: [
      { ...remoteChart, helm },
      { repoURL, ref: 'values', ...lender },
    ],
  }),
  'web/values.yaml': { replicas: 2 },
});

test('a value file of this repository is judged although its chart is not fetched', async () => {
  const own = { valueFiles: ['$values/web/values.yaml'] };
  expect(await serious(chartWith(own))).toEqual([]);
  expect(await serious(chartWith({ valueFiles: ['$values/web/gone.yaml'] }))).toEqual([
    'render-error - $values/web/gone.yaml',
  ]);
  expect(await serious(chartWith(own, { ref: 'repo' }))).toEqual(['render-error - $values/web/values.yaml']);
  expect(await serious({ ...chartWith(own), 'web/values.yaml': 'a: 1\n b: 2\n' })).toEqual([
    expect.stringContaining('invalid-manifest'),
  ]);
});

test("a value file that may be absent, is the chart's own, or lies elsewhere is no error", async () => {
  const valueFiles = ['$values/web/gone.yaml'];
  expect(await serious(chartWith({ valueFiles, ignoreMissingValueFiles: true }))).toEqual([]);
  expect(await serious(chartWith({ valueFiles: ['values-ha.yaml', 'secrets://web/secret.yaml'] }))).toEqual([]);
  expect(await serious(chartWith({ valueFiles }, { targetRevision: 'v1' }))).toEqual([]);
  expect(await serious(chartWith({ valueFiles }, { repoURL: 'https://git.example.com/other.git' }))).toEqual([]);
});

testWithTools('a base that names this repository by URL is read from the checkout', async () => {
  const including = (query) => ({
    'app.yaml': application('web'),
    'web/kustomization.yaml': { resources: [`${repoURL}/manifests/web/${query}`] },
    'manifests/web/kustomization.yaml': { resources: ['all.yaml'] },
    'manifests/web/all.yaml': [deployment('web', { replicas: 2 }), hpa('web')],
  });
  expect(await checkTree(including('?ref=main'))).toMatchObject({
    findings: expect.arrayContaining([
      expect.objectContaining({
        rule: 'hpa-replicas',
        source: 'replicas: 2',
        applications: [{ name: 'web', root: 'app.yaml' }],
      }),
    ]),
    unchecked: [],
  });
  expect((await checkTree(including('?ref=v1'))).unchecked).toMatchObject([{ file: 'web/kustomization.yaml' }]);
});
