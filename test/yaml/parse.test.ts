import { expect, test } from 'vitest';
import { manifestsIn, readDocuments } from '../../src/yaml/documents.ts';
import { formatYaml } from '../../src/yaml/format.ts';
import { parseDocuments, parseValue } from '../../src/yaml/parse.ts';

test.each([
  ['yes', true],
  ['n', false],
  ['Off', false],
  ['oFF', 'oFF'],
  ['~', null],
  ['', null],
  ['010', 8],
  ['0x1f', 31],
  ['0b11', 3],
  ['-0o7', -7],
  ['1_000', 1000],
  ['1.10', 1.1],
  ['1e3', 1000],
  ['089', 89],
  ['.', '.'],
  ['1:30', '1:30'],
  ['2026-01-02', '2026-01-02'],
  ['"yes"', 'yes'],
  ['!!str 5', '5'],
  ['1.2.3', '1.2.3'],
  ['"x"#comment', 'x'],
])('%s reads as %j, and prints back the same', (text, value) => {
  expect(parseValue(`a: ${text}`)).toEqual({ a: value });
  expect(parseValue(formatYaml({ a: value, b: text }))).toEqual({ a: value, b: text });
});

test('keys are resolved and then made strings, and __proto__ is a plain key', () => {
  expect(Object.keys(parseValue('010: a\nyes: b\n__proto__: {c: d}'))).toEqual(['8', 'true', '__proto__']);
});

test('a merge key overwrites what is above it and loses to what is below', () => {
  expect(parseValue('base: &base {a: 1, b: 1}\nuse: {a: 2, <<: *base, b: 2}').use).toEqual({ a: 1, b: 2 });
});

test('the last of two keys wins, and both are recorded', () => {
  expect(parseDocuments('m:\n  a: 1\n  a: 2\n')).toMatchObject([
    { value: { m: { a: 2 } }, duplicates: [{ path: ['m', 'a'], lost: 1, kept: 2 }] },
  ]);
});

test('empty documents are dropped, and a broken one spoils no other', () => {
  const documents = readDocuments({
    path: 'f',
    text: '---\n# only a comment\n---\na: 1\n---\nb: c: d\n--- # last\nnull\n---\ne: 2',
  });
  expect(documents.map(({ value, error }) => error?.place.line ?? value)).toEqual([{ a: 1 }, 6, { e: 2 }]);
});

test.each(['a: {{x}}', 'a: &a [*a]', 'a: "open', 'a: [1, 2', 'a:\n\tb: 1'])('%j is refused, as in Go', (text) => {
  expect(() => parseValue(text)).toThrow();
});

test('quoted text and flow collections may continue with too little indentation, and lines stay right', () => {
  const text = 'm:\n  a: "one\ntwo"\n  b: [\n1,\n"]"\n]\n  c: 3\n';
  const [document] = readDocuments({ path: 'f', text });
  expect(document.value).toEqual({ m: { a: 'one two', b: [1, ']'], c: 3 } });
  expect(document.origin.locate(['m', 'c'])).toMatchObject({ line: 8, column: 3 });
});

test('a path leads into a block, through an alias, and else to the nearest place', () => {
  const text =
    'first: 0\r\n---\r\nbase: &base\r\n  a: 1\r\nuse:\r\n  <<: *base\r\n  block: |\r\n\r\n    list:\r\n      - x\r\n';
  const { origin } = readDocuments({ path: 'f', text })[1];
  expect(origin.locate(['use', 'block', 'list', 0])).toMatchObject({ line: 10, column: 9, depth: 4 });
  expect(origin.locate(['use', 'a'])).toMatchObject({ line: 4, written: undefined });
  expect(origin.locate(['use', 'missing', 'deeper'])).toMatchObject({ line: 5, depth: 1 });
});

test('a list of any kind gives its items, with their own lines', () => {
  const manifests = readDocuments({ path: 'f', text: 'kind: List\nitems:\n  - kind: A\n  - kind: B\n' }).flatMap(
    manifestsIn,
  );
  expect(manifests.map(({ value, origin }) => [value.kind, origin.locate(['kind']).line])).toEqual([
    ['A', 3],
    ['B', 4],
  ]);
});
