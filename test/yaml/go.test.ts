import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAppliedDocuments, readDocuments } from '../../src/yaml/documents.ts';
import { readYaml, YamlError } from '../../src/yaml/parse.ts';
import { checkTree } from '../support/check.ts';
import { application } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { writeTree } from '../support/tree.ts';

const refused = [
  'a: b\n\t\nc: d\n',
  'a: b\n\t# note\nc: d\n',
  'a: "b"\n  \t\nc: d\n',
  'a:\n-\tb\n',
  'a: |\n  \tb\n',
  'a: "\\/"\n',
  'a: "\\ud83d\\ude00"\n',
  'a: {b: c?d}\n',
  'a: [https://example.com/?q]\n',
  'a: [:b]\n',
  'a: [!b]\n',
  'a: {b\n : c}\n',
  'a: &x.y b\n',
  'a: &x b: c\n',
  'a: &x [{b: 1}]\n<<: *x\n',
  'a: .inf\n',
  'null: a\n',
  'a: !!int b\n',
  'a: b # \x1b[0m\n',
  `${'k'.repeat(1025)}: a\n`,
];

const accepted = [
  'a:\tb\t# note\t\n',
  'a: b\n \t\nc: d\n',
  'a: [\n\tb]\n',
  'a: |\n  b\n  \tc\n',
  'a: |2\n  \tb\n',
  'a: "\\\\/"\nb: \'\\/\'\nc: \\/\n',
  'a: b?c\nd: ["e?f", g:h]\n',
  'a: {b: c:}\nd: [e:]\n',
  'a: &x-1_y b\n*x-1_y: c\n',
  'a: "b\nc"#d\n',
  'a: ".inf"\n"null": b\n',
  `? ${'k'.repeat(1025)}\n: a\n`,
];

/** Helm's fromYaml is the library that Argo CD parses with. */
function readByGo(texts) {
  const chart = writeTree({
    'Chart.yaml': { apiVersion: 'v2', name: 'read', version: '1.0.0' },
    'texts.json': JSON.stringify(texts),
    'templates/a.yaml': '{{ range .Files.Get "texts.json" | fromJsonArray }}\n#={{ fromYaml . | toJson }}{{ end }}\n',
  });
  const lines = execFileSync('helm', ['template', chart], { encoding: 'utf8' }).match(/(?<=^#=).*/gm);
  return lines.map((line) => (line === '' || line.startsWith('{"Error":') ? 'refused' : JSON.parse(line)));
}

function readByUs(text) {
  const value = readYaml(text);
  return value instanceof YamlError ? 'refused' : value;
}

testWithTools('Go refuses and accepts the same texts, and reads the same values', () => {
  const texts = [...refused, ...accepted];
  const answers = readByGo(texts);
  expect(texts.filter((_, index) => answers[index] === 'refused')).toEqual(refused);
  expect(texts.map((text) => [text, readByUs(text)])).toEqual(texts.map((text, index) => [text, answers[index]]));
});

testWithTools('a tab is refused exactly where Go refuses it', () => {
  const text = 'a: b\nc:\n  - "d"\n  - e: [f, g] # h\n    i: |\n      j\n      k\n\n# l\nm: n\n  o\n';
  const places = fc.tuple(fc.nat(text.length), fc.constantFrom('\t', '\t\n', ' \t', '\t# x\n'));
  const texts = fc
    .sample(places, { seed: 1, numRuns: 400 })
    .map(([at, tab]) => text.slice(0, at) + tab + text.slice(at));
  const answers = readByGo(texts);
  expect(texts.map((each) => [each, readByUs(each)])).toEqual(texts.map((each, index) => [each, answers[index]]));
});

test('what only Argo CD refuses still has a value for other readers', () => {
  const file = { path: 'f', text: 'a: b\n\t# note\nc: d\n' };
  expect(readDocuments(file)).toMatchObject([{ value: { a: 'b', c: 'd' }, error: undefined }]);
  expect(readAppliedDocuments(file)).toMatchObject([{ value: null, error: { place: { line: 2, column: 1 } } }]);
});

test.each([
  ['a: 1\n---#note\nb: 2\n', [{ a: 1 }, { b: 2 }]],
  ['a: 1\r\n--- # note\r\n\ufeffb: 2\r\n', [{ a: 1 }, { b: 2 }]],
  ['a: 1\n--- !!map\nb: 2\n', [{ a: 1 }, 'line 2']],
  ['a: 1\n---b: 2\n', ['line 2']],
  ['{"a": "\\/\\ud83d\\ude00", "a": "\\/"}', [{ a: '/' }]],
])('%j is cut into documents as kubectl cuts it', (text, expected) => {
  const documents = readAppliedDocuments({ path: 'f', text });
  expect(documents.map(({ value, error }) => (error ? `line ${error.place.line}` : value))).toEqual(expected);
});

test('a directory source fails on each file that Go refuses', async () => {
  const file = (text, index) => [
    `web/${index}.yaml`,
    `apiVersion: example.com/v1\nkind: A\nmetadata: {name: a}\n${text}`,
  ];
  const files = Object.fromEntries(refused.map(file));
  const { findings } = await checkTree({ 'app.yaml': application('web'), ...files });
  const errors = findings.filter(({ rule, severity }) => rule === 'invalid-manifest' && severity === 'error');
  expect(errors.map(({ file }) => file).sort()).toEqual(Object.keys(files).sort());
});
