import { expect, test } from 'vitest';
import { coversPath } from '../../src/config/paths.ts';

test.each([
  ['.', true],
  ['./', true],
  ['./apps/', true],
  ['apps/*', true],
  ['app', false],
  ['*.yaml', false],
])('the pattern %s covers apps/web/app.yaml: %s', (pattern, covered) => {
  expect(coversPath(pattern, 'apps/web/app.yaml')).toBe(covered);
});
