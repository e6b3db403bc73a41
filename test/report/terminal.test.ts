import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inert, inertJson } from '../../src/report/terminal.ts';

const pieces = [...':#[ \t\n\r\0\u001b\u0085\u009b\u200b\u202e\u2028a', '::error::', '##[error]', '\u001b[31m'];
const hostile = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
const acts = /^\s*::|##\[|[^\P{Cc}\t\n]|\p{Cf}/mu;

test('ordinary text is untouched', () => {
  const text = 'größe: "[::1]:80"\n\t## a ::error:: in the middle\n';
  expect(inert(text)).toBe(text);
});

test('commands stay readable, and control sequences go', () => {
  expect(inert('  ::error::a ##[group]b \u001b[31mred\u001b[0m\r\n')).toBe('  : :error::a ## [group]b red\n');
});

test('no text is left that a runner or a terminal acts on', () => {
  fc.assert(
    fc.property(hostile, (text) => !acts.test(inert(text))),
    { seed: 1, numRuns: 3000 },
  );
});

test('JSON is harmless and keeps its value', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const json = inertJson({ [text]: [text] });
      expect(json).not.toMatch(acts);
      expect(JSON.parse(json)).toEqual({ [text]: [text] });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
