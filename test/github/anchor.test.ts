import { createPatch } from 'diff';
import { expect, test } from 'vitest';
import { anchorOf } from '../../src/github/anchor.ts';
import { HeadPlaces } from '../../src/github/head-places.ts';
import { readPatch } from '../../src/github/patch.ts';
import { readWorkTree } from '../../src/repo/work-tree.ts';
import { writeTree } from '../support/tree.ts';

const file = 'app.yaml';
const keys = Array.from({ length: 30 }, (_, index) => `key${index + 1}: old\n`).join('');
/** The diff shows lines 1 to 5 and 17 to 23. */
const edited = keys.replace('key2: old', 'key2: new').replace('key20: old', 'key20: new');

function anchor(line, replacements, { text = edited, editedFile = file, head = text } = {}) {
  const top = writeTree({ [file]: text, 'other.yaml': text });
  const result = { top, repo: readWorkTree(top) };
  const edits = replacements.map(([old, next]) => {
    const start = text.indexOf(old);
    return { file: editedFile, start, end: start + old.length, text: next };
  });
  const patch = createPatch(file, keys, head, '', '', { context: 3 });
  const diff = (path) => readPatch(path === file ? patch.slice(patch.indexOf('@@')) : undefined);
  const finding = { file, line, related: [], fix: { edits } };
  return anchorOf(finding, { result, places: new HeadPlaces(result, undefined) }, diff);
}

test.each([
  ['a replacement', [['key20: new', 'key20: x']], 20, 20, ['key20: x']],
  ['a deletion', [['key20: new\n', '']], 20, 20, []],
  ['an insertion', [['key21:', 'a: 1\nkey21:']], 20, 20, ['key20: new', 'a: 1']],
  ['an insertion above a hunk', [['key17:', 'a: 1\nkey17:']], 17, 17, ['a: 1', 'key17: old']],
  ['an insertion at the top', [['key1:', 'a: 1\nkey1:']], 1, 1, ['a: 1', 'key1: old']],
  [
    'two edits',
    [
      ['key19', 'a'],
      ['key21', 'b'],
    ],
    19,
    21,
    ['a: old', 'key20: new', 'b: old'],
  ],
])('suggests %s', (_, replacements, start, end, suggestion) => {
  expect(anchor(20, replacements)).toEqual({ path: file, start, end, suggestion });
});

test.each([
  ['lies outside the diff', [['key10', 'a']], {}],
  [
    'spans two hunks',
    [
      ['key2', 'a'],
      ['key20', 'b'],
    ],
    {},
  ],
  ['is in a file that the change leaves alone', [['key20', 'a']], { editedFile: 'other.yaml' }],
  ['would quote a Secret', [['key20', 'a']], { text: `${edited}kind: Secret\n` }],
  ['would quote a password', [['password', 'token']], { text: edited.replace('key20', 'password') }],
])('comments without a suggestion when the fix %s', (_, replacements, options) => {
  expect(anchor(20, replacements, options)).toEqual({ path: file, start: 20, end: 20 });
});

test('a Secret in another document does not stop a suggestion', () => {
  expect(anchor(20, [['key20', 'a']], { text: `${edited}---\nkind: Secret\n` }).suggestion).toEqual(['a: new']);
});

test('has no anchor for a line outside the diff', () => {
  expect(anchor(16, [['key20', 'a']])).toBeUndefined();
});

test('has no anchor where the checkout differs from the diff', () => {
  expect(anchor(21, [], { text: `# Generated.\n${edited}`, head: edited })).toBeUndefined();
});

test('reads a patch as GitHub sends it: without headers, with CRLF, and with lines that look like headers', () => {
  const patch =
    '@@ -1,2 +1,2 @@ a:\n a: 1\r\n--- b\r\n+++ c\r\n@@ -9 +9 @@\n-d\n\\ No newline at end of file\n+e\n\\ No newline at end of file';
  expect([...readPatch(patch)]).toEqual([
    [1, { text: 'a: 1', hunk: 0 }],
    [2, { text: '++ c', hunk: 0 }],
    [9, { text: 'e', hunk: 1 }],
  ]);
  expect(readPatch('@@ -1,5 +1,5 @@\n a: 1').size).toBe(0);
});
