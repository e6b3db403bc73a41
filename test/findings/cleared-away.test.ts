import { expect } from 'vitest';
import { checkChange } from '../support/check.ts';
import { application, configMap } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

testWithTools.each([
  ['commented out', '# - old.yaml', 'warning'],
  ['listed', '- old.yaml', 'error'],
])('deleting the folder of an Application that is %s', async (_, line, worst) => {
  const before = {
    'apps/kustomization.yaml': `resources:\n- web.yaml\n${line}\n`,
    'apps/web.yaml': application('web'),
    'apps/old.yaml': application('old'),
    'web/c.yaml': configMap('web'),
    'old/c.yaml': configMap('old'),
  };
  const { findings } = await checkChange(before, { 'old/c.yaml': null, old: null });
  expect(findings.filter((each) => each.new).map(({ severity }) => severity)).toEqual([worst]);
});
