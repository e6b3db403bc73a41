import { expect, test } from 'vitest';
import { compareQuantities, isQuantity, parseQuantity } from '../../src/kube/quantity.ts';

test.each([
  ['1Gi', '1024Mi', 0],
  ['1G', '1Gi', -1],
  ['500m', 0.5, 0],
  ['1e3', '1k', 0],
  ['1E', '1E3', 1],
  ['1.5Gi', '1536Mi', 0],
  ['.5', '+0.50', 0],
  ['-1', '0', -1],
  ['0.1n', '1n', 0],
  ['1e999999999', '1Ei', 1],
  ['1GB', '1G', undefined],
])('%s against %s is %s', (a, b, order) => {
  expect(compareQuantities(a, b)).toBe(order);
});

test.each(['', '1K', '1gi', '1 Gi', '1GiB', '1.2.3', '1e', '1e1.5', '0,5', null, true])('%j is no quantity', (text) => {
  expect(isQuantity(text)).toBe(false);
});

test('counts in billionths', () => {
  expect(parseQuantity('250m')).toBe(250_000_000n);
});
