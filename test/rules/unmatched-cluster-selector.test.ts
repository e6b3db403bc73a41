import { expect, test } from 'vitest';
import { unmatchedClusterSelector } from '../../src/rules/unmatched-cluster-selector.ts';
import { applicationSet, clusterSecret, clusters, list, matrix, withSet } from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';

const settings = {
  '.argo-lookout.yaml': { clusters: [{ name: 'a', server: 'https://a.example.com', labels: { env: 'dev' } }] },
};
const found = (generator, others = settings) =>
  findingsOf(unmatchedClusterSelector, withSet(applicationSet([generator]), others));

test('reports a selector that matches no listed cluster', async () => {
  expect(await found(clusters({ env: 'develop' }))).toMatchObject([
    { severity: 'warning', source: 'selector:', message: expect.stringContaining('env=develop') },
  ]);
});

test('explains a label in a post-selector', async () => {
  const findings = await found({ clusters: {}, selector: { matchLabels: { env: 'dev' } } });
  expect(findings).toMatchObject([{ help: expect.stringContaining('metadata.labels.env') }]);
});

test.each([
  clusters({ env: 'dev' }),
  clusters({ 'argocd.argoproj.io/secret-type': 'cluster' }),
  matrix(list({ stage: 'dev' }, { stage: 'prod' }), clusters({ env: '{{.stage}}' })),
])('is quiet for %j', async (generator) => {
  expect(await found(generator)).toEqual([]);
});

test('Secrets are no complete list', async () => {
  expect(await found(clusters({ env: 'prod' }), { 'clusters/a.yaml': clusterSecret('a', { env: 'dev' }) })).toEqual([]);
});
