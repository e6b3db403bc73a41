import { expect, test } from 'vitest';
import { applyIgnoreRules, jqCompileError } from '../../src/ignore/index.ts';
import { lostPaths } from '../../src/ignore/paths.ts';
import { formatPointer } from '../../src/yaml/pointer.ts';
import recorded from './gojq.json';
import { rulesOf, targetOf } from './support.ts';
import vectors from './vectors.json';

// Each row is an awkward expression and what `argocd admin settings resource-overrides ignore-differences` 3.4.3
// removed from the Deployment `api` with it.
test.each(recorded)('%s', async (expression, removed) => {
  const { status: _, ...api } = vectors.resources.api;
  const { result } = await applyIgnoreRules(rulesOf({ jqPathExpressions: [expression] }), targetOf(api));
  const answer = (await jqCompileError(expression)) ? 'does not compile' : lostPaths(api, result).map(formatPointer);
  expect(answer).toEqual(removed);
});
