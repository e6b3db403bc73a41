import { expect, test } from 'vitest';
import { policy as rule } from '../../src/rules/policy/index.ts';
import { findingsOf } from '../support/check.ts';
import { application, remoteChart } from '../support/manifests.ts';

const settings = { '.argo-lookout.yaml': { require: { syncOptions: ['PruneLast=true'] } } };
const withOptions = (...syncOptions) => ({
  ...settings,
  'app.yaml': application('web', { source: remoteChart, syncPolicy: { syncOptions } }),
});

test('a required option must be spelt exactly, and a fix adds it', async () => {
  expect(await findingsOf(rule, withOptions('PruneLast=true'))).toEqual([]);
  expect(await findingsOf(rule, withOptions('PruneLast=True'))).toMatchObject([
    { severity: 'error', source: 'syncOptions:', fix: { description: 'add PruneLast=true' } },
  ]);
});
