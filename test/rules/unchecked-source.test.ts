import { expect, test } from 'vitest';
import { uncheckedSource as rule } from '../../src/rules/unchecked-source.ts';
import { checkTree, findingsOf } from '../support/check.ts';
import { application, remoteChart } from '../support/manifests.ts';

test('makes a remote chart count, and only when asked', async () => {
  const files = { 'app.yaml': application('web', { source: remoteChart }) };
  expect(await findingsOf(rule, files)).toEqual([]);
  const { failing, unchecked } = await checkTree({ ...files, '.argo-lookout.yaml': { rules: { [rule.id]: 'error' } } });
  expect(failing).toMatchObject([
    { rule: rule.id, file: 'app.yaml', line: unchecked[0].line, applications: [{ name: 'web' }] },
  ]);
});
