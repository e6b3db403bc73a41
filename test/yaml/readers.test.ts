import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { Composer } from '../../src/yaml/compose.ts';
import { readDocuments } from '../../src/yaml/documents.ts';
import { standardNodes } from '../../src/yaml/nodes-standard.ts';
import { tolerantNodes } from '../../src/yaml/nodes-tolerant.ts';
import { placeAt } from '../../src/yaml/origin.ts';
import { parseDocuments } from '../../src/yaml/parse.ts';
import { entriesIn } from '../../src/yaml/value.ts';

const word = fc.oneof(
  fc.constantFrom(
    'yes',
    '010',
    '1e3',
    '~',
    '',
    'a: b',
    ' a',
    'a\nb\n',
    'a\n\n',
    '# a',
    '__proto__',
    'é😀',
    'a '.repeat(30),
  ),
  fc.string({ maxLength: 6 }),
);
const { map } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, word, fc.integer(), fc.boolean(), fc.constant(null), tie('map'), tie('list')),
  list: fc.array(tie('value'), { maxLength: 3 }),
  map: fc.dictionary(word, tie('value'), { maxKeys: 4 }),
}));
const style = fc.record({
  collectionStyle: fc.constantFrom('any', 'flow'),
  defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'),
  defaultKeyType: fc.constant('PLAIN'),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 30),
});
// The same map twice gives an anchor and an alias.
const texts = fc.tuple(map, style, fc.boolean()).map(([value, options, crlf]) => {
  return stringify({ a: value, b: value }, options).replaceAll('\n', crlf ? '\r\n' : '\n');
});

const composed = (root) => new Composer().value(root);

function pathsOf(value, path = []) {
  return [path, ...entriesIn(value).flatMap(([key, child]) => pathsOf(child, [...path, key]))];
}

test('the fast parser gives the values and places of the full syntax tree', () => {
  const property = fc.property(texts, (text) => {
    const file = { path: 'f', text };
    const [{ value, origin }] = readDocuments(file);
    expect(JSON.stringify(composed(standardNodes(text)))).toBe(JSON.stringify(composed(tolerantNodes(text).root)));
    for (const path of pathsOf(value.a, ['a'])) {
      const { line, column, written } = origin.locate(path);
      expect(placeAt(file, written.offset((written.key ?? written.node).range[0]))).toMatchObject({ line, column });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('JSON reads as it does through the YAML parser', () => {
  const property = fc.property(map, fc.nat(2), (value, indent) => {
    const text = JSON.stringify(value, null, indent);
    expect(JSON.stringify(parseDocuments(text)[0].value)).toBe(JSON.stringify(composed(standardNodes(text))));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a key that JSON repeats is recorded', () => {
  expect(parseDocuments('{"a": {"b": ":\\"", "b": 2}}')).toMatchObject([
    { duplicates: [{ path: ['a', 'b'], kept: 2 }] },
  ]);
});
