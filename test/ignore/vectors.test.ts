import { expect, test } from 'vitest';
import { runIgnoreRules } from '../../src/ignore/apply.ts';
import { jqCompileError, without } from '../../src/ignore/index.ts';
import { cmOf, targetOf } from './support.ts';
import vectors from './vectors.json';

async function answer({ data, command, resource }) {
  const cm = cmOf(data);
  if (cm.errors.length > 0) return { error: 'settings' };
  const rules = command === 'ignore-differences' ? cm.ignoreRules : cm.updateRules;
  const expressions = rules.flatMap((rule) => rule.steps).filter((step) => step.type === 'jq');
  if ((await Promise.all(expressions.map((step) => jqCompileError(step.text)))).some(Boolean)) {
    return { error: 'jq-compile' };
  }
  const value = vectors.resources[resource];
  const { result, hidden } = await runIgnoreRules(rules, targetOf(value));
  const paths = hidden.map((entry) => entry.path);
  expect(without(value, paths), 'the hidden paths explain the result').toEqual(result);
  return result?.kind ? { object: result } : { error: 'unreadable-result' };
}

test.each(vectors.cases)('$id: $note', async (vector) => {
  const { object, error } = vector.expect;
  expect(await answer(vector)).toEqual({ object, error });
});
