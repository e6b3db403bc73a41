import { expect, test } from 'vitest';
import { generatorError } from '../../src/rules/generator-error/index.ts';
import {
  applicationSet,
  clusterSecret,
  clusters,
  git,
  list,
  matrix,
  merge,
  verdicts,
  withSet,
} from '../appset/support.ts';
import { checkTree, findingsOf } from '../support/check.ts';
import { repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const found = (generator, template = {}, spec = {}, others = {}) =>
  findingsOf(generatorError, withSet(applicationSet([generator], template, spec), others));
const one = list({ name: 'a' });
const fast = { goTemplate: false };
const strict = { goTemplateOptions: ['missingkey=error'] };
const workload = clusters({ tier: 'workload' });
const perEnv = { source: { repoURL, path: 'web/{{.metadata.labels.env}}' } };

test.each([
  ['one child', matrix(one), {}, {}, 'generators:', 'exactly two'],
  ['three children', matrix(one, one, one), {}, {}, 'generators:', 'has 3'],
  ['two types in a child', matrix(one, { ...one, clusters: {} }), {}, {}, 'clusters: {}', 'both list and clusters'],
  ['deep nesting', matrix(one, matrix(one, matrix(one, one))), {}, {}, '- matrix:', 'only one level'],
  ['a merge without keys', merge([], one, one), {}, {}, 'mergeKeys: []', 'no mergeKeys'],
  ['a selector as an entry of its own', { selector: {} }, {}, {}, '- selector: {}', 'names no generator'],
  ['a null generator', { clusters: null }, {}, {}, '- clusters: null', 'no map under it'],
  ['a number in the older syntax', list({ name: 'a', size: 1 }), {}, fast, 'size: 1', 'size is a number'],
  ['an invalid selector', clusters({ env: '{{.env}}' }), {}, {}, 'env: "{{.env}}"', 'label value'],
  ['the older syntax in a Go template', workload, { name: '{{name}}' }, {}, 'name: "{{name}}"', '"name" not defined'],
  ['a missing key before default', one, { name: '{{.tier | default "a"}}' }, strict, 'name:', 'key "tier"'],
  ['a misspelt parameter of any cluster', workload, { name: '{{.nmae}}' }, strict, 'name:', 'key "nmae"'],
  ['an unknown option', one, {}, { goTemplateOptions: ['missingkey=fail'] }, '- missingkey=fail', 'no option'],
  [
    'a line of a patch',
    one,
    {},
    { templatePatch: 'spec:\n  project: {{ nope }}\n' },
    'project: {{ nope }}',
    'not defined',
  ],
  ['no value', one, { name: 'a-{{.typo}}' }, {}, 'name: a-{{.typo}}', '"a-<no value>"'],
  [
    'a leftover',
    one,
    { name: 'a', source: { repoURL, path: 'a/{{typo}}' } },
    fast,
    'path: a/{{typo}}',
    'spec.source.path',
  ],
  ['Go syntax without goTemplate', one, {}, fast, 'name: "{{.name}}"', '"{{.name}}"'],
  [
    'a leftover in every variant of a merge',
    merge(['name'], workload, one),
    { name: '{{typo}}' },
    fast,
    'name:',
    'typo',
  ],
  ['a name that is invalid for any cluster', workload, { name: 'Web-{{.name}}' }, {}, 'name: Web', 'refuses'],
])('reports %s', async (_, generator, template, spec, source, words) => {
  expect(await found(generator, template, spec)).toMatchObject([
    { severity: 'error', source: expect.stringContaining(source), message: expect.stringContaining(words) },
  ]);
});

test('invalid names are one finding that lists them', async () => {
  const files = { 'apps/back_office/a.yaml': '', 'apps/Shop/a.yaml': '', 'apps/fine/a.yaml': '' };
  const findings = await found(git('directories', 'apps/*'), { name: '{{.path.basename}}' }, {}, files);
  expect(findings).toMatchObject([
    { applications: [{ name: 'Shop' }, { name: 'back_office' }], help: expect.stringContaining('basenameNormalized') },
  ]);
  const pinned = await found(
    git('directories', 'apps/*', { revision: 'v1.0.0' }),
    { name: '{{.path.basename}}' },
    {},
    files,
  );
  expect(pinned).toMatchObject([{ severity: 'warning' }]);
});

test("a generator's file is reported at its own line", async () => {
  const findings = await found(git('files', 'config/*'), {}, {}, { 'config/a.yaml': 'name: a\nb: c: d\n' });
  expect(findings).toMatchObject([{ file: 'config/a.yaml', line: 2, severity: 'error' }]);
});

test("a label of Argo CD's own cluster is an error only where Secrets are in Git", async () => {
  expect(await found({ clusters: {} }, perEnv)).toMatchObject([{ severity: 'notice' }]);
  expect(await found({ clusters: {} }, perEnv, strict)).toEqual([]);
  const secrets = { 'clusters/a.yaml': clusterSecret('a', { env: 'dev' }) };
  expect(await found({ clusters: {} }, perEnv, strict, secrets)).toMatchObject([{ severity: 'error' }]);
});

test.each([
  ["a stand-in's labels", workload, perEnv, strict],
  [
    'a parameter that only an override gives',
    merge(['name'], workload, list({ name: 'a', dir: 'b' })),
    { name: '{{.dir}}' },
    strict,
  ],
  [
    "other tools' braces",
    one,
    { name: 'a', source: { repoURL, path: 'web', helm: { values: 'a: "{{ $labels.pod }}"' } } },
    fast,
  ],
  ['an empty entry that an operator fills in', {}, {}, {}],
  ['a generator of a newer Argo CD', { teleport: {} }, {}, {}],
  ['a scaffold', one, { name: '${{ values.name }}' }, {}],
])('is quiet for %s', async (_, generator, template, spec) => {
  expect(verdicts(await found(generator, template, spec))).toEqual([]);
});

test.for(['${PREFIX}', '<PREFIX>'])('a name with %s is listed as not checked', async (prefix) => {
  const { findings, unchecked } = await checkTree(withSet(applicationSet([one], { name: `${prefix}-{{.name}}` })));
  expect(findings.filter(({ rule }) => rule === 'generator-error')).toEqual([]);
  expect(unchecked).toMatchObject([{ reason: expect.stringContaining(prefix) }]);
});

test('a collision is reported here only when its own rule is off', async () => {
  const files = withSet(applicationSet([matrix(one, list({ name: 'b' }))], {}, fast));
  const errors = async (settings) =>
    (await checkTree({ ...files, '.argo-lookout.yaml': settings })).findings
      .filter(({ severity }) => severity === 'error')
      .map(({ rule }) => rule);
  expect(await errors('')).toEqual(['generator-collision']);
  expect(await errors('rules: { generator-collision: "off" }')).toEqual(['generator-error']);
});

test("what Argo CD's own cluster may lack is one notice, and a misspelling is still one error", async () => {
  const template = { ...perEnv, name: '{{.metadata.labels.env}}', project: '{{.typo}}' };
  expect(verdicts(await found({ clusters: {} }, template))).toEqual([
    'error project: "{{.typo}}"',
    'notice name: "{{.metadata.labels.env}}"',
  ]);
});

test('a map printed into a path is one finding for the set', async () => {
  const rows = list({ name: 'a', path: { path: 'a' } }, { name: 'b', path: { path: 'b' } });
  expect(await found(rows, { source: { repoURL, path: '{{.path}}' } })).toMatchObject([
    { severity: 'error', message: expect.stringContaining('whole map'), help: expect.stringContaining('.path.path') },
  ]);
});

test('a missing goTemplate is one finding, however many fields show it', async () => {
  const template = { name: '{{.name}}', project: '{{.name}}', source: { repoURL, path: '{{.name}}' } };
  expect(await found(one, template, fast)).toMatchObject([{ help: expect.stringContaining('goTemplate: true') }]);
});

testWithTools(
  'a placeholder that Helm takes for its own is an error, but a value that is still to come is none',
  async () => {
    const inChart = (name) =>
      findingsOf(generatorError, {
        'root/Chart.yaml': { apiVersion: 'v2', name: 'root', version: '1.0.0' },
        'root/templates/set.yaml': toYaml(applicationSet([workload], { name })),
      });
    expect(await inChart('web-{{.name}}')).toMatchObject([
      { severity: 'error', help: expect.stringContaining('{{ `{{.name}}` }}') },
    ]);
    expect(await inChart('web-{{.Values.name}}')).toEqual([]);
  },
);

test.each(['./web', '/web', 'web/'])('the directory pattern %s can never match', async (pattern) => {
  expect(await found(git('directories', pattern), { name: '{{.path.basename}}' })).toMatchObject([
    { severity: 'warning', source: `- path: ${pattern}`, help: expect.stringContaining('Write web:') },
  ]);
});

test('a set that generates nothing gets a notice, unless its list is empty', async () => {
  for (const generator of [git('directories', 'wep/*'), { ...workload, selector: { matchLabels: { env: 'prod' } } }])
    expect(verdicts(await found(generator))).toEqual(['notice generators:']);
  expect(await found(list())).toEqual([]);
});
