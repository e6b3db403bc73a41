import { expect, test } from 'vitest';
import { describeRequirements, faultOf, requirementsOf, satisfies } from '../../src/kube/selector.ts';
import { unknown } from '../../src/template/unknown.ts';

const expression = (operator, values, key = 'env') => requirementsOf({ matchExpressions: [{ key, operator, values }] });

test.each([
  ['In', ['dev'], [true, false, false, undefined]],
  ['NotIn', ['dev'], [false, true, true, undefined]],
  ['Exists', [], [true, true, false, undefined]],
  ['DoesNotExist', [], [false, false, true, undefined]],
  ['In', [unknown('stage')], [undefined, undefined, false, undefined]],
])('%s %j against dev, prod, no label and an unknown one', (operator, values, answers) => {
  const labels = ['dev', 'prod', undefined, unknown('env')];
  expect(labels.map((label) => satisfies(expression(operator, values), () => label))).toEqual(answers);
});

test('one requirement that fails outweighs an unknown one', () => {
  const labels = { env: unknown('env'), tier: 'hub' };
  expect(satisfies(requirementsOf({ matchLabels: { env: 'dev', tier: 'edge' } }), (key) => labels[key])).toBe(false);
});

test.each([
  [expression('in', ['dev']), 'is not In'],
  [expression('In', []), 'at least one value'],
  [expression('Exists', ['dev']), 'takes no values'],
  [expression('In', ['dev'], 'a/b/c'), 'label key'],
  [expression('In', ['{{env}}']), 'label value'],
])('refuses %j', ([requirement], words) => {
  expect(faultOf(requirement, false)).toContain(words);
});

test('takes prefixed keys, empty values, and any value in a post-selector', () => {
  expect(faultOf(expression('In', [''], 'example.com/env')[0], false)).toBeUndefined();
  expect(faultOf(expression('In', ['https://example.com'])[0], true)).toBeUndefined();
});

test('describes a selector as kubectl writes it', () => {
  const all = [
    ...requirementsOf({ matchLabels: { a: 'b' } }),
    ...expression('NotIn', ['x', 'y']),
    ...expression('DoesNotExist'),
  ];
  expect(describeRequirements(all)).toBe('a=b, env notin (x, y), !env');
});
