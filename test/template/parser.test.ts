import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LimitError } from '../../src/limits.ts';
import { functions } from '../../src/template/functions/index.ts';
import { fieldsRead, renderGoTemplate, stringList, TemplateError, UnsupportedError } from '../../src/template/index.ts';
import { parse } from '../../src/template/parser.ts';
import { openKey, unknown } from '../../src/template/unknown.ts';
import data from './data.json';
import recorded from './recorded.json';

function expectResultOrRefusal(text, action) {
  try {
    action();
  } catch (error) {
    if (error instanceof UnsupportedError || error instanceof LimitError) return;
    expect(error).toBeInstanceOf(TemplateError);
    expect(error.offset).toSatisfy((offset) => Number.isInteger(offset) && offset >= 0 && offset <= text.length);
  }
}

test('the parser ends on any text with a result or a positioned error', () => {
  const words = '{{ }} {{- -}} /* */ ( ) | := = , . .a $ $x " ` \' \\ 1 0x e - if else end range with define block len';
  const piece = fc.oneof(fc.constantFrom(...words.split(' '), ' ', '\n'), fc.string({ unit: 'binary', maxLength: 2 }));
  const soup = fc.array(piece, { maxLength: 30 }).map((pieces) => `{{${pieces.join('')}`);
  const damaged = fc
    .tuple(fc.constantFrom(...recorded), fc.nat(), fc.nat(5), piece)
    .map(([{ template }, place, length, insert]) =>
      [...template].toSpliced(place % template.length, length, insert).join(''),
    );
  fc.assert(
    fc.property(fc.oneof(soup, damaged), (text) => expectResultOrRefusal(text, () => parse(text))),
    { seed: 1, numRuns: 10_000 },
  );
});

test('any function on any arguments gives a result or a positioned error', () => {
  const parameters = { ...data.parameters, hidden: unknown('hidden'), open: { [openKey]: 'open' } };
  const literals = ['nil', '0', '-1', '7', '9223372036854775807', '1e308', '"%*.*[9]q"', '"("', '(semver "1")'];
  const operand = fc.constantFrom(
    ...literals,
    '.missing',
    ...Object.keys(parameters).map((key) => `(index . "${key}")`),
  );
  const call = fc.tuple(fc.constantFrom(...functions.keys()), fc.array(operand, { maxLength: 4 }));
  fc.assert(
    fc.property(call, ([name, operands]) => {
      const text = `{{ ${name} ${operands.join(' ')} }}`;
      expectResultOrRefusal(text, () => renderGoTemplate(text, parameters));
    }),
    { seed: 1, numRuns: 20_000 },
  );
});

test.for([
  ['a\n{{ .env | nope }}', 'nope', 'function "nope" not defined'],
  ['{{ .env }} {{ .a-b }}', '-b', "bad character U+002D '-'"],
  ['{{ .env }} {{ .env', '{{ .env', 'unclosed action'],
  ['{{ .env }} {{ .evn }}', '.evn', 'map has no entry for key "evn"'],
  ['{{ upper .n }}', '.n', 'wrong type for value; expected string; got float64'],
  ['{{ eq .n 1 }}', 'eq', 'error calling eq: incompatible types for comparison: float64 and int'],
])('an error in %j points at %j', ([text, culprit, message]) => {
  expect(() => renderGoTemplate(text, data.parameters, { missingKey: 'error' })).toThrow(
    expect.objectContaining({ message, offset: text.lastIndexOf(culprit) }),
  );
});

test.for([
  ['plain', []],
  ['{{ .a', []],
  ['{{ .path.basename }}-{{ $.name | upper }}-{{ .name }}', ['path.basename', 'name']],
  ['{{ index .metadata.labels "env" }} {{ (index .apps 0).name }}', ['metadata.labels.env', 'apps']],
  ['{{ dig "a" "b" .fallback . }} {{ . | dig "c" "" }} {{ get .values "x" }}', ['fallback', 'a.b', 'c', 'values.x']],
  ['{{ with .a }}{{ .b }}{{ else }}{{ .c }}{{ end }}', ['a', 'a.b', 'c']],
  ['{{ range $x := .items }}{{ .inner }}{{ $x.inner }}{{ $.outer }}{{ end }}', ['items', 'outer']],
  ['{{ $v := .values }}{{ printf "%s" (lower $v.x) }}', ['values', 'values.x']],
])('%s reads the fields %j', ([text, chains]) => {
  expect(fieldsRead(text).map((chain) => chain.join('.'))).toEqual(chains);
});

test('a list can be marked as a list of strings', () => {
  expect(renderGoTemplate('{{ typeOf .segments }}', { segments: stringList(['a']) }).text).toBe('[]string');
});
