import { expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { repoURL } from '../support/manifests.ts';
import stored from './fingerprints.json' with { type: 'json' };
import { applicationSet, clusters, git, list, matrix, merge } from './support.ts';

const one = list({ name: 'a' });
const named = (name, spec) => applicationSet([one], { name }, spec);
const legacy = (...generators) => applicationSet(generators, { name: '{{name}}' }, { goTemplate: false });
const strict = { goTemplateOptions: ['missingkey=error'] };
const elsewhere = (path) => git('files', path, { revision: 'next' });
const many = list(...Array.from({ length: 250 }, (_, index) => ({ name: `n${index}` })));

const sets = {
  'no-generator': applicationSet([{ selector: {} }]),
  'generator-without-map': applicationSet([{ clusters: null }]),
  'list-without-map': applicationSet([{ list: null }]),
  'unknown-generator': applicationSet([{ somethingNew: {} }]),
  'two-generators-in-child': applicationSet([matrix({ ...one, clusters: {} }, one)]),
  'generators-too-deep': applicationSet([matrix(one, matrix(one, matrix(one, one)))]),
  'invalid-selector': applicationSet([clusters({ env: 'not valid' })]),
  'element-not-a-map': applicationSet([matrix(one, { list: { elements: ['a'] } })]),
  'element-not-a-string': legacy(list({ name: 1 })),
  'element-values-not-a-map': legacy(list({ name: 'a', values: 'b' })),
  'invalid-elements-yaml': applicationSet([{ list: { elements: [], elementsYaml: 'text' } }]),
  'git-without-paths': applicationSet([{ git: { repoURL, revision: 'HEAD' } }]),
  'generator-file-syntax': applicationSet([git('files', 'rows/broken.txt')]),
  'generator-file-not-a-map': applicationSet([git('files', 'rows/scalar.txt')]),
  'generator-file-yaml-limit': applicationSet([git('files', 'rows/deep.txt')]),
  'generator-repository-elsewhere': applicationSet([git('files', 'a', { repoURL: 'https://example.com/other' })]),
  'generator-paths-unknown': applicationSet([matrix(clusters({ a: 'b' }), git('files', '{{.name}}'))]),
  'matrix-of-one': applicationSet([matrix(one)]),
  'matrix-of-three': applicationSet([matrix(one, one, one)]),
  'matrix-clash': legacy(matrix(one, list({ name: 'b' }))),
  'merge-needs-two': applicationSet([merge(['name'], one)]),
  'merge-without-keys': applicationSet([merge([], one, one)]),
  'merge-keys-repeat': applicationSet([merge(['name'], list({ name: 'a' }, { name: 'a' }), one)]),
  'unknown-template-option': named('a', { goTemplateOptions: ['strict'] }),
  'template-syntax': named('{{ if }}'),
  'undefined-name': named('{{ name }}'),
  'missing-key': named('{{ .other }}', strict),
  'unsupported-function': named('{{ decryptAES "a" "b" }}'),
  'unsupported-number': named('{{ 1i }}'),
  'template-may-fail': applicationSet([clusters({ a: 'b' })], {
    name: '{{ if eq .name "a" }}{{ fail "x" }}{{ else }}{{ fail "y" }}{{ end }}',
  }),
  'invalid-patch': named('a', { templatePatch: 'text' }),
  'patch-unknown': applicationSet([clusters({ a: 'b' })], {}, { templatePatch: '{{ .name }}' }),
  'template-bytes': named('{{ repeat 9000000000 "a" }}'),
  'template-depth': named('{{ define "t" }}{{ template "t" }}{{ end }}{{ template "t" }}'),
  'template-steps': named('{{ regexMatch (repeat 5000 "a{1000}") "a" }}'),
  'too-many-generated': applicationSet([matrix(many, many)]),
  'assumed-missing-key': applicationSet([elsewhere('rows/map.txt')], {}, strict),
};

const files = {
  ...Object.fromEntries(
    Object.entries(sets).map(([name, set]) => [`sets/${name}.yaml`, { ...set, metadata: { name } }]),
  ),
  '.argo-lookout.yaml': 'rules: { unchecked-source: notice }',
  'rows/broken.txt': 'name: [',
  'rows/scalar.txt': 'text',
  'rows/map.txt': 'other: a',
  'rows/deep.txt': '['.repeat(300) + ']'.repeat(300),
  'web/README.md': '',
};

// Users store fingerprints, so one that changes belongs in CHANGELOG.md.
test('the problems of sets keep their fingerprints', async () => {
  const { findings } = await checkTree(files);
  const found = findings.map(({ file, rule, fingerprint }) => `${file} ${rule} ${fingerprint}`);
  expect(found).toEqual(expect.arrayContaining(stored));
});
