import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchDoublestar, matchGlob, matchPath, matchPathspec } from '../../src/argo/glob.ts';

const dialects = { matchGlob, matchPath, matchPathspec, matchDoublestar };
const seeded = { seed: 20_260_101, numRuns: 300 };

// The answers are in the order glob, path match, pathspec, doublestar.
test.each([
  ['apps/*', 'apps/web', '1111'],
  ['apps/*', 'apps/web/base', '1010'],
  ['apps/**', 'apps/web/base', '1011'],
  ['apps/**', 'apps', '0001'],
  ['**/*.yaml', 'a.yaml', '0001'],
  ['**/*.yaml', 'a/b/c.yaml', '1011'],
  ['a/**/c', 'a/c', '0001'],
  ['a**c', 'a/b/c', '1010'],
  ['a?b', 'a/b', '1010'],
  ['{a,b}/x', 'b/x', '1001'],
  ['{a,{b,c*}}', 'cd', '1001'],
  ['{a,b}', '{a,b}', '0110'],
  ['a,b}', 'a,b}', '1111'],
  ['[a-c]', 'b', '1111'],
  ['[a-cx]', 'x', '0111'],
  ['[!a]', 'b', '1011'],
  ['[^a]', 'b', '0111'],
  ['[', 'x', '0000'],
  ['[]', 'x', '0000'],
  ['\\*', '*', '1111'],
  ['\\*', 'a', '0000'],
  ['apps', 'apps/web/config.json', '0010'],
  ['apps/', 'apps/web', '0010'],
  ['./apps/*', 'apps/web', '0010'],
  ['*.io', 'cert-manager.io', '1111'],
  ['*.io', 'cert-managerXio', '0000'],
  ['deploy*', 'Deployment', '0000'],
  ['?', '😀', '1111'],
  ['a*', 'a\nb', '1111'],
  ['', '', '1101'],
  ['', 'a', '0000'],
])('%j against %j', (pattern, text, answers) => {
  expect(
    Object.values(dialects)
      .map((match) => Number(match(pattern, text)))
      .join(''),
  ).toBe(answers);
});

describe.each(Object.entries(dialects))('%s', (_, match) => {
  const anyText = fc.string({ unit: fc.constantFrom(...'ab/*?[]{},\\!^-.('), maxLength: 12 });
  const name = fc.string({ unit: fc.constantFrom(...'ab*?[]{},\\-+('), minLength: 1, maxLength: 6 });
  const escaped = (text) => text.replace(/./g, '\\$&');

  test('answers for any pattern', () => {
    fc.assert(
      fc.property(anyText, anyText, (pattern, text) => typeof match(pattern, text) === 'boolean'),
      seeded,
    );
  });

  test('an escaped text matches itself and nothing longer', () => {
    fc.assert(
      fc.property(name, (text) => match(escaped(text), text) && !match(escaped(text), `${text}a`)),
      seeded,
    );
  });

  test('a star stands for any part of a name', () => {
    fc.assert(
      fc.property(name, name, name, (a, b, c) => match(`${escaped(a)}*${escaped(c)}`, a + b + c)),
      seeded,
    );
  });

  test('does not backtrack, and survives deep braces', () => {
    const start = performance.now();
    expect(match(`${'*a'.repeat(40)}b`, 'a'.repeat(5000))).toBe(false);
    expect(match(`${'{a,'.repeat(5000)}b${'}'.repeat(5000)}`, 'c')).toBe(false);
    expect(performance.now() - start).toBeLessThan(5000);
  });
});
