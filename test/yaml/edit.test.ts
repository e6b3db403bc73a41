import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Document, isCollection, isScalar, visit } from 'yaml';
import { readDocuments } from '../../src/yaml/documents.ts';
import { addKey, appendItems, applyEdits, joinEdits, replaceScalar } from '../../src/yaml/edit.ts';
import { parseValue } from '../../src/yaml/parse.ts';
import { at, isObject } from '../../src/yaml/value.ts';

function edited(text, path, edit, name = 'a.yaml') {
  const { written, depth } = readDocuments({ path: name, text }).at(-1).origin.locate(path);
  expect(depth).toBe(path.length);
  const result = edit(written);
  return result && applyEdits(text, [result]);
}

describe('replaceScalar', () => {
  test.each([
    ['a: old # why\n', 'new', 'a: new # why\n'],
    ["a: 'old'\n", "it's", "a: 'it''s'\n"],
    ['a: "old"\r\n', 'say "x"', 'a: "say \\"x\\""\r\n'],
    ['a: old', 'yes', "a: 'yes'"],
    ['a: !!str old\n', 'new', 'a: !!str new\n'],
    ['{a: old}', 'x,y', "{a: 'x,y'}"],
    ['a: .x[].y\n', '.x[]?.y', 'a: .x[]?.y\n'],
    ['a: >- # why\n  .x[]\n  | .y\nb: 1\n', '.x[]? | .y', 'a: >- # why\n  .x[]?\n  | .y\nb: 1\n'],
    ['a: |\r\n  .x[]\r\n    | .y\r\n', '.x[]?\n  | .y\n', 'a: |\r\n  .x[]?\r\n    | .y\r\n'],
    ['b: é\n---\na: old\n', 'new', 'b: é\n---\na: new\n'],
    ['a: |\n  one\n', 'two words\n', undefined],
    ['a: &x old\nb: *x\n', 'new', undefined],
  ])('%j to %j', (text, next, expected) => {
    expect(edited(text, ['a'], (written) => replaceScalar(written, next))).toBe(expected);
  });
});

describe('addKey', () => {
  test.each([
    ['a:\n  b: 1 # one\n\n# next\nc: 2\n', 'a:\n  b: 1 # one\n  k:\n    l:\n      - v\n\n# next\nc: 2\n'],
    ['a:\n    b:\n    - 1', 'a:\n    b:\n    - 1\n    k:\n        l:\n        - v'],
    ['a:\r\n  k: # later\r\n  b: 1\r\n', 'a:\r\n  k: # later\r\n    l:\r\n      - v\r\n  b: 1\r\n'],
    ['a:\n  k: ~\n', 'a:\n  k:\n    l:\n      - v\n'],
    ['a:\n  b: |\n    text\n', 'a:\n  b: |\n    text\n  k:\n    l:\n      - v\n'],
    ['a:\n  b: |\n    text', 'a:\n  k:\n    l:\n      - v\n  b: |\n    text'],
    ['a: {}\n', 'a: {k: {l: [v]}}\n'],
    ['a: { b: 1 }\n', 'a: { b: 1, k: {l: [v]} }\n'],
    ['a: {k: , b: 1}\n', 'a: {k: {l: [v]} , b: 1}\n'],
    ['{"a": {"k": null}}', '{"a": {"k": {"l": ["v"]}}}'],
    ['a:\n  k: taken\n', undefined],
    ['a: &x {b: 1}\nc: *x\n', undefined],
  ])('%j', (text, expected) => {
    expect(edited(text, ['a'], (written) => addKey(written, 'k', { l: ['v'] }))).toBe(expected);
  });

  test('goes below the key that is named', () => {
    expect(edited('- kind: A\n  name: b\n', [0], (written) => addKey(written, 'group', 'apps', 'kind'))).toBe(
      '- kind: A\n  group: apps\n  name: b\n',
    );
  });

  test('indents JSON as the file does', () => {
    expect(edited('{\n\t"a": 1\n}\n', [], (written) => addKey(written, 'k', ['v']), 'a.json')).toBe(
      '{\n\t"a": 1,\n\t"k": [\n\t\t"v"\n\t]\n}\n',
    );
  });
});

describe('appendItems', () => {
  test.each([
    ['a:\n- x # one\n# - y\nb: 1\n', 'a:\n- x # one\n- v\n# - y\nb: 1\n'],
    ['a:\n  -   "x"', 'a:\n  -   "x"\n  -   "v"'],
    ['a: []\n', 'a: [v]\n'],
    ["a: ['x',]\n", "a: ['x', 'v',]\n"],
    ['a: [\n  x # one\n]\n', 'a: [\n  x, # one\n  v\n]\n'],
    ['a: [\n  x, # one\n]\n', 'a: [\n  x, # one\n  v,\n]\n'],
    ['a: [x,\ny]\n', 'a: [x,\ny,\nv]\n'],
    ['a: text\n', undefined],
  ])('%j', (text, expected) => {
    expect(edited(text, ['a'], (written) => appendItems(written, ['v']))).toBe(expected);
  });
});

test('joinEdits makes one of edits that touch, and refuses those that overlap', () => {
  const edit = (start, end, text) => ({ file: 'a', start, end, text });
  expect(joinEdits([edit(9, 9, 'z'), edit(4, 4, 'x'), edit(4, 4, 'y')])).toEqual([edit(4, 4, 'xy'), edit(9, 9, 'z')]);
  expect(joinEdits([edit(1, 5, 'x'), edit(4, 4, 'y')])).toBeUndefined();
});

describe('any layout', () => {
  const text = fc.constantFrom('a', 'A=true', 'no', '010', 'x: y', "it's", '.a[]?', 'é', '', '*', 'x # y', '/a~1b');
  const key = fc.constantFrom('a', 'b', 'c', 'd');
  const nested = (leaf, minLength) =>
    fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie('value'), { minLength, maxLength: 3 }), tie('map')),
      map: fc.dictionary(key, tie('value'), { minKeys: minLength, maxKeys: 3, noNullPrototype: true }),
    }));
  const data = nested(fc.oneof(text, fc.constantFrom(null, 1, 'two\nlines', 'kept\n\n')), 0).map;
  const layout = fc.record({
    kind: fc.constantFrom('yaml', 'yaml', 'yaml', 'json', 'embedded'),
    indent: fc.constantFrom(2, 3, 4),
    indentSeq: fc.boolean(),
    nothing: fc.constantFrom(': null', ': ~', ':'),
    lineWidth: fc.constantFrom(0, 30),
    crlf: fc.boolean(),
    finalNewline: fc.boolean(),
    dice: fc.array(fc.nat(9), { minLength: 7, maxLength: 7 }),
  });

  function write(value, { kind, dice, crlf, finalNewline, nothing, ...options }) {
    const document = new Document(value, { compat: 'yaml-1.1' });
    let count = 0;
    visit(document, (position, node) => {
      const roll = dice[count++ % dice.length];
      if (position === 'key' || !(isCollection(node) || isScalar(node))) return;
      if (isCollection(node)) node.flow = roll < 3 || node.items.length === 0;
      else if (typeof node.value === 'string' && roll < 4) node.type = roll < 2 ? 'QUOTE_SINGLE' : 'QUOTE_DOUBLE';
      if (roll % 4 === 1 && isScalar(node)) node.comment = ` note ${count}`;
      if (roll === 8 && typeof position === 'number') node.commentBefore = ` above ${count}`;
    });
    let result = kind === 'json' ? `${JSON.stringify(value, null, options.indent - 2)}\n` : document.toString(options);
    if (kind !== 'json') result = result.replace(/: null(?=\n| #)/g, nothing);
    if (kind === 'embedded') result = `data:\n  key: |\n${result.replace(/^(?=.)/gm, '    ')}other: 1\n`;
    return (finalNewline ? result : result.slice(0, -1)).replaceAll('\n', crlf ? '\r\n' : '\n');
  }

  function pathsOf(value, path = []) {
    const entries = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
    return [path, ...entries.flatMap(([name, child]) => pathsOf(child, [...path, name]))];
  }

  /** An edit that suits what is at `path`, and the same change made to the value. */
  function change(value, path, added, word) {
    const target = at(value, ...path);
    if (Array.isArray(target)) return { edit: (node) => appendItems(node, [added]), make: () => target.push(added) };
    if (isObject(target)) {
      const name = Object.keys(target).find((field) => target[field] === null) ?? 'new';
      return { edit: (node) => addKey(node, name, added), make: () => Object.assign(target, { [name]: added }) };
    }
    const parent = at(value, ...path.slice(0, -1));
    return { edit: (node) => replaceScalar(node, word), make: () => Object.assign(parent, { [path.at(-1)]: word }) };
  }

  test('an edit gives the expected value and leaves other lines alone', () => {
    const property = fc.property(
      data,
      layout,
      fc.nat(),
      nested(text, 1).value,
      text,
      (from, style, pick, added, word) => {
        const before = write(from, style);
        const prefix = style.kind === 'embedded' ? ['data', 'key'] : [];
        const read = (source) =>
          prefix.length > 0 ? parseValue(at(parseValue(source), ...prefix)) : parseValue(source);
        const value = JSON.parse(JSON.stringify(read(before)));
        const paths = pathsOf(value).filter((path) => {
          const target = at(value, ...path);
          return target !== null && !String(target).includes('\n') && path.length >= prefix.length / 2;
        });
        fc.pre(paths.length > 0);
        const path = paths[pick % paths.length];
        const { edit, make } = change(value, path, added, word);
        const after = edited(before, [...prefix, ...path], edit, style.kind === 'json' ? 'a.json' : 'a.yaml');
        make();
        expect(style.kind === 'json' ? JSON.parse(after) : read(after)).toEqual(value);
        const kept = new Set(after.split(/\r?\n/));
        expect(before.split(/\r?\n/).filter((line) => !kept.has(line)).length).toBeLessThanOrEqual(1);
        expect(after.match(/# (note|above) \d+/g)).toEqual(before.match(/# (note|above) \d+/g));
        if (before.includes('\n')) expect(after).not.toMatch(style.crlf ? /[^\r]\n/ : /\r/);
        expect(after.endsWith('\n')).toBe(before.endsWith('\n'));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
