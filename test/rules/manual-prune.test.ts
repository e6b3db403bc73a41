import { expect, test } from 'vitest';
import { manualPrune as rule } from '../../src/rules/manual-prune.ts';
import { findingsOf } from '../support/check.ts';
import { application, remoteChart } from '../support/manifests.ts';

test.each([
  [{ automated: {} }, 1],
  [{ automated: { prune: false }, syncOptions: ['Prune=true'] }, 1],
  [{ automated: { prune: true } }, 0],
  [{ automated: { enabled: false } }, 0],
  [{ automated: null }, 0],
])('%j gives %i findings', async (syncPolicy, count) => {
  const files = {
    '.argo-lookout.yaml': { rules: { [rule.id]: 'notice' } },
    'app.yaml': application('web', { source: remoteChart, syncPolicy }),
  };
  expect(await findingsOf(rule, files)).toHaveLength(count);
});
