import { expect, test } from 'vitest';
import { policy } from '../../src/rules/policy/index.ts';
import { applicationSet, clusters, list, matrix, merge, verdicts, withSet } from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';

const settings = { '.argo-lookout.yaml': { require: { clusterLabels: ['tier'] } } };

test.each([
  [{ clusters: {} }, ['error - clusters: {}']],
  [matrix(list({ app: 'a' }), clusters({ env: 'dev' })), ['error selector:']],
  [clusters({ tier: 'workload' }), []],
  [{ clusters: { selector: { matchExpressions: [{ key: 'tier', operator: 'Exists' }] } } }, []],
  [{ clusters: {}, selector: { matchLabels: { 'metadata.labels.tier': 'workload' } } }, []],
  [merge(['server'], clusters({ tier: 'workload' }), clusters({ env: 'prod' })), []],
  [list({ name: 'a' }), []],
])('%j', async (generator, expected) => {
  expect(verdicts(await findingsOf(policy, withSet(applicationSet([generator]), settings)))).toEqual(expected);
});
