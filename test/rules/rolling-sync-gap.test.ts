import { expect, test } from 'vitest';
import { rollingSyncGap } from '../../src/rules/rolling-sync-gap.ts';
import { applicationSet, clusters, list, withSet } from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';

const step = (operator, ...values) => ({ matchExpressions: [{ key: 'env', operator, values }] });
const rows = list({ name: 'dev' }, { name: 'stg' }, { name: 'prod' });
const byName = { env: '{{.name}}' };
const found = (steps, labels, generator = rows, type = 'RollingSync') =>
  findingsOf(
    rollingSyncGap,
    withSet(applicationSet([generator], { labels }, { strategy: { type, rollingSync: { steps } } })),
  );

test('names the Application that no step takes', async () => {
  expect(await found([step('In', 'dev'), step('In', 'prod')], byName)).toMatchObject([
    {
      severity: 'warning',
      source: 'steps:',
      message: expect.stringContaining('env=stg'),
      applications: [{ name: 'stg' }],
    },
  ]);
});

test("steps do not see a cluster's labels, known or not", async () => {
  expect(await found([step('In', 'dev')], undefined, clusters({ env: 'dev' }))).toMatchObject([
    { severity: 'warning', help: expect.stringContaining('template.metadata.labels') },
  ]);
});

test.each([
  ['steps that take all', [step('In', 'dev'), step('NotIn', 'dev')], byName],
  ['a last step without expressions', [step('In', 'dev'), {}], byName],
  ['a missing label under NotIn', [step('NotIn', 'dev')], undefined],
  ['no steps', [], undefined],
  ['an unknown label', [step('In', 'dev')], { env: '{{.metadata.labels.env}}' }, clusters({ tier: 'a' })],
  ['another strategy', [step('In', 'dev')], undefined, rows, 'AllAtOnce'],
])('is quiet for %s', async (_, ...args) => {
  expect(await found(...args)).toEqual([]);
});

test.each(['Rollingsync', ''])('steps under the type "%s" are ignored', async (type) => {
  expect(await found([step('In', 'dev')], byName, rows, type)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('ignores its steps') },
  ]);
});
