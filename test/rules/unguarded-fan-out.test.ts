import { expect, test } from 'vitest';
import { unguardedFanOut } from '../../src/rules/unguarded-fan-out.ts';
import { applicationSet, clusters, list, toEachCluster, withSet } from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';

const on = { '.argo-lookout.yaml': { rules: { 'unguarded-fan-out': 'warning' } } };
const servers = (...names) =>
  list(...names.map((name, index) => ({ name: `web-${index}`, server: `https://${name}.example.com` })));
const workload = clusters({ tier: 'workload' });

test.each([
  ['two listed clusters', servers('a', 'b'), toEachCluster, {}, ['2 clusters']],
  ['selected clusters', workload, toEachCluster, {}, ['every cluster']],
  ['steps that are missing', workload, toEachCluster, { strategy: { type: 'RollingSync' } }, ['every cluster']],
  ['one cluster', servers('a', 'a'), toEachCluster, {}, []],
  ['a fixed destination', workload, {}, {}, []],
  ['preserved resources', workload, toEachCluster, { syncPolicy: { preserveResourcesOnDeletion: true } }, []],
  ['a rollout', workload, toEachCluster, { strategy: { type: 'RollingSync', rollingSync: { steps: [{}] } } }, []],
])('%s', async (_, generator, template, spec, words) => {
  const findings = await findingsOf(unguardedFanOut, withSet(applicationSet([generator], template, spec), on));
  expect(findings.map(({ message }) => message)).toEqual(words.map((text) => expect.stringContaining(text)));
});
