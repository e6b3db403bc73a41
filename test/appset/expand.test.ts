import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { literalTemplate } from '../../src/appset/index.ts';
import { setProblems } from '../../src/appset/problems.ts';
import { dependsOnFile } from '../../src/appset/reads.ts';
import { wordsIn } from '../../src/argo/problem.ts';
import { limits } from '../../src/limits.ts';
import { hasUnknown } from '../../src/template/unknown.ts';
import { repoURL } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';
import {
  applicationSet,
  clusterSecret,
  clusters,
  clustersOf,
  expandSet,
  git,
  list,
  located,
  matrix,
  merge,
  toEachCluster,
} from './support.ts';

const names = ({ applications }) => applications.map(({ value }) => value.metadata.name);
const paths = ({ applications }) => applications.map(({ value }) => value.spec.source.path);
const codes = ({ problems }) => problems.map(({ code }) => code);
const assumed = ({ assumptions }) => assumptions.map(({ kind }) => kind);
const filesAt = (...all) => Object.fromEntries(all.map((path) => [path, '']));
const from = (path, rest = {}) => ({ source: { repoURL, path, ...rest } });
const numbered = (key, length) => list(...Array.from({ length }, (_, index) => ({ [key]: `${key}${index}` })));
const workload = clusters({ tier: 'workload' });
const strict = { goTemplateOptions: ['missingkey=error'] };

describe('stand-ins', () => {
  const overlays = filesAt('overlays/dev/a.yaml', 'overlays/prod/a.yaml', 'overlays/README.md');
  const perEnv = { name: 'web-{{.metadata.labels.env}}', ...from('overlays/{{.metadata.labels.env}}') };

  test('an unknown directory is tried against each that exists, and bound throughout', () => {
    const expansion = expandSet(applicationSet([workload], perEnv), { files: overlays });
    expect(names(expansion)).toEqual(['web-dev', 'web-prod']);
    expect(expansion.applications.map(assumed)).toEqual([
      ['stand-in', 'fitted-path'],
      ['stand-in', 'fitted-path'],
    ]);
  });

  test('the same holds in the older syntax, for part of a name and a label with a slash', () => {
    const template = { name: 'web', ...from('./overlays/eu-{{metadata.labels.example.com/env}}/') };
    const set = applicationSet([workload], template, { goTemplate: false });
    const files = filesAt('overlays/eu-dev/a.yaml', 'overlays/us-dev/a.yaml');
    expect(paths(expandSet(set, { files }))).toEqual(['./overlays/eu-dev/']);
  });

  test('a directory that the selector rules out is not tried', () => {
    const selector = { matchExpressions: [{ key: 'env', operator: 'NotIn', values: ['prod'] }] };
    expect(names(expandSet(applicationSet([{ clusters: { selector } }], perEnv), { files: overlays }))).toEqual([
      'web-dev',
    ]);
  });

  test('one is dropped when a real Application has its source', () => {
    const secrets = [clusterSecret('one', { tier: 'workload', env: 'dev' })];
    const { applications } = expandSet(applicationSet([workload], perEnv), { files: overlays, secrets });
    expect(applications.map((each) => [each.value.metadata.name, assumed(each).includes('stand-in')])).toEqual([
      ['web-dev', false],
      ['web-prod', true],
    ]);
  });

  test("Argo CD's own cluster is assumed too when its labels matter and no Secret is in Git", () => {
    const set = applicationSet([{ clusters: {} }], perEnv);
    expect(names(expandSet(set, { files: overlays }))).toEqual(['web-dev', 'web-prod']);
  });

  test('there is none beside a complete list', () => {
    expect(names(expandSet(applicationSet([workload], perEnv), { files: overlays, clustersComplete: true }))).toEqual(
      [],
    );
  });

  test.each(['{{.name}}', 'nowhere/{{.name}}'])('the path %s stays unknown', (path) => {
    expect(paths(expandSet(applicationSet([workload], from(path)), { files: overlays })).map(hasUnknown)).toEqual([
      true,
    ]);
  });

  test('value files are tried too, also through a ref', () => {
    const helm = { valueFiles: ['$values/envs/values-{{.metadata.labels.env}}.yaml'] };
    const sources = [
      { repoURL: 'https://charts.example.com', chart: 'web', helm },
      { repoURL, ref: 'values' },
    ];
    const files = filesAt('envs/values-dev.yaml', 'envs/values-prod.yaml', 'envs/values.yaml');
    expect(names(expandSet(applicationSet([workload], { name: perEnv.name, sources }), { files }))).toEqual([
      'web-dev',
      'web-prod',
    ]);
  });

  test('a merge adds one for each key that a later child names, and skips missing paths', () => {
    const named = list(...['a', 'b', 'gone'].map((name) => ({ nameNormalized: name, 'values.dir': name })));
    const generator = merge(['nameNormalized'], clusters({ tier: 'workload' }, { values: { dir: 'base' } }), named);
    const set = applicationSet(
      [generator],
      { name: 'web-{{nameNormalized}}', ...from('web/{{values.dir}}') },
      { goTemplate: false },
    );
    const expansion = expandSet(set, { files: filesAt('web/base/x', 'web/a/x', 'web/b/x') });
    expect(paths(expansion)).toEqual(['web/base', 'web/a', 'web/b']);
    expect(names(expansion).slice(1)).toEqual(['web-a', 'web-b']);
  });

  test('a merge adds none for a known cluster that the first child leaves out', () => {
    const set = applicationSet([merge(['name'], workload, list({ name: 'hub' }, { name: 'edge' }))]);
    expect(
      names(expandSet(set, { secrets: [clusterSecret('hub')], files: {} })).filter((name) => !hasUnknown(name)),
    ).toEqual(['edge']);
  });

  test('a merge of cluster generators gives a variant for each override that can apply', () => {
    const pinned = (labels, version) => clusters(labels, { values: { version } });
    const generator = merge(
      ['server'],
      pinned({ tier: 'workload' }, 'a'),
      pinned({ env: 'prod' }, 'b'),
      pinned({ tier: 'hub' }, 'c'),
    );
    expect(names(expandSet(applicationSet([generator], { name: '{{.values.version}}' })))).toEqual(['a', 'b']);
  });

  test('a listed row is assumed to meet its cluster in a merge', () => {
    const set = applicationSet([merge(['name'], list({ name: 'edge' }), workload)], toEachCluster, strict);
    const expansion = expandSet(set);
    expect([names(expansion), codes(expansion), assumed(expansion.applications[0])]).toEqual([
      ['edge'],
      [],
      ['stand-in', 'guessed-merge'],
    ]);
  });

  test.each([
    [{ scmProvider: {} }, 'repository'],
    [{ pullRequest: {} }, 'head_short_sha'],
    [{ plugin: {} }, 'anything'],
    [{ clusterDecisionResource: {} }, 'clusterName'],
  ])('%j gives one row', (generator, parameter) => {
    for (const goTemplate of [true, false]) {
      const name = `{{${goTemplate ? '.' : ''}${parameter}}}`;
      const expansion = expandSet(applicationSet([generator], { name }, { ...strict, goTemplate }));
      expect([names(expansion).map(hasUnknown), codes(expansion)]).toEqual([[true], []]);
    }
  });

  test('a git generator of another repository gives one row and is not checked', () => {
    const generator = git('files', '*.json', { repoURL: 'https://git.example.com/other.git' });
    const expansion = expandSet(applicationSet([generator], { name: '{{.team.name}}-{{.path.basename}}' }, strict));
    expect([names(expansion).map(hasUnknown), codes(expansion)]).toEqual([[true], ['generator-repository-elsewhere']]);
  });

  test("a git path that holds a stand-in's name reads each file that fits", () => {
    const set = applicationSet([matrix(workload, git('files', 'config/{{.name}}/app.yaml'))], { name: '{{.app}}' });
    const files = { 'config/a/app.yaml': 'app: one', 'config/b/app.yaml': 'app: two', 'web/x': '' };
    expect(names(expandSet(set, { files }))).toEqual(['one', 'two']);
  });

  test('a problem in files that are only assumed to be the right ones says so, and the set goes on', () => {
    const files = { 'a.yaml': 'name: a', 'b.yaml': 'other: b', 'c.yaml': 'name: [' };
    const expansion = expandSet(applicationSet([git('files', '*.yaml')], {}, strict), {
      files,
      locality: () => 'assumed',
    });
    expect([names(expansion), codes(expansion), expansion.problems.map(assumed), expansion.reads.files]).toEqual([
      ['a'],
      ['generator-file-syntax', 'template-fails'],
      [['inferred-url'], ['inferred-url']],
      Object.keys(files),
    ]);
  });

  test('a decision on an unknown value makes the Application assumed', () => {
    const set = applicationSet([list({ name: 'a' })], { name: '{{if eq (randAlpha 1) "a"}}x{{else}}y{{end}}' });
    expect(expandSet(set).applications.map(assumed)).toEqual([['stand-in', 'guessed-branch']]);
  });
});

test('the newer globbing stops a star at a slash', () => {
  const files = { 'cfg/a/app.json': '{"name": "a"}', 'cfg/a/b/app.json': '{"name": "b"}' };
  expect(names(expandSet(applicationSet([git('files', 'cfg/*/app.json')]), { files, newGlobbing: true }))).toEqual([
    'a',
  ]);
});

test("the second child's values may read either child", () => {
  const values = { app: '{{.app}}', cluster: '{{.name}}' };
  const set = applicationSet([matrix(list({ app: 'web' }), { clusters: { values } })], {
    name: '{{.values.app}}-{{.values.cluster}}',
  });
  expect(names(expandSet(set, { clustersComplete: true }))).toEqual(['web-in-cluster']);
});

test('a cluster Secret may hold its fields in base64, but not encrypted', () => {
  const { stringData, ...secret } = clusterSecret('edge');
  const data = { name: btoa(stringData.name), server: btoa(stringData.server) };
  expect(clustersOf([{ ...secret, data }])).toMatchObject([stringData]);
  const sealed = { server: 'ENC[AES256_GCM,data:abc,type:str]' };
  expect(clustersOf([{ ...secret, stringData: sealed }])).toEqual([]);
  expect(clustersOf([{ ...secret, data: sealed }])).toEqual([]);
});

describe('origins', () => {
  const own = { metadata: {}, spec: { project: '', destination: { namespace: 'own' } } };
  const templatePatch =
    'spec:\n  {{- if .name }}\n  syncPolicy:\n    syncOptions:\n      - A=b\n      - C=d\n  {{- end }}\n';
  const text = toYaml(applicationSet([{ list: { elements: [{ name: 'a' }], template: own } }], {}, { templatePatch }));

  test.each([
    [['spec', 'project'], 'project: default', true],
    [['spec', 'ignoreDifferences'], 'spec:', true],
    [['metadata', 'name'], 'name: "{{.name}}"', false],
    [['spec', 'destination', 'name'], 'name: in-cluster', true],
    [['spec', 'destination', 'namespace'], 'namespace: own', true],
    [['spec', 'syncPolicy', 'syncOptions', 1], '- C=d', false],
    [['spec', 'syncPolicy', 'automated'], 'syncPolicy:', false],
  ])('%j', (path, source, editable) => {
    const { line, written } = expandSet(text).applications[0].origin.locate(path);
    expect([text.split('\n')[line - 1].trim(), written !== undefined]).toEqual([source, editable]);
  });
});

test('the literal template keeps the text around placeholders, unless it is conditional', () => {
  const template = { name: 'web-{{ .name | lower }}', project: '{{if .a}}x{{end}}', ...from('{{') };
  const { metadata, spec } = literalTemplate(located(applicationSet([], template))).value;
  expect([metadata.name, spec.project, spec.destination.namespace]).toEqual(['web-⟪namelower⟫', '⟪template⟫', 'shop']);
});

describe('size', () => {
  test('14,400 Applications share what is not templated', () => {
    const set = applicationSet([matrix(numbered('a', 120), numbered('b', 120))], { name: '{{.a}}-{{.b}}' });
    const { applications } = expandSet(set);
    expect(new Set(names({ applications })).size).toBe(14_400);
    expect(new Set(applications.map(({ value }) => value.spec)).size).toBe(1);
  });

  const nothing = { selector: { matchLabels: { a: 'none' } } };
  test.each([
    ['a product', matrix(numbered('a', 3000), numbered('b', 3000)), '9,000,000'],
    [
      'a nested product',
      matrix(matrix(numbered('a', 200), numbered('b', 200)), matrix(numbered('c', 200), numbered('d', 200))),
      '1,600,000,000',
    ],
    [
      'a dependent product',
      matrix(numbered('a', 3000), { list: { elements: [...numbered('b', 99).list.elements, { b: '{{.a}}' }] } }),
      '50,100',
    ],
    [
      'rows that are all dropped',
      matrix(numbered('a', 3000), {
        ...matrix(numbered('b', 200), list({ c: '{{.a}}' }, ...numbered('c', 99).list.elements)),
        ...nothing,
      }),
      '500,000',
    ],
  ])('%s past the limit is refused before it is built', (_, generator, count) => {
    const start = performance.now();
    const { applications, problems } = expandSet(applicationSet([generator]));
    expect(applications).toEqual([]);
    expect(problems.map((problem) => wordsIn(setProblems, problem).message)).toEqual([expect.stringContaining(count)]);
    expect(performance.now() - start).toBeLessThan(10_000);
  });

  test('the budget counts all generators of a set', () => {
    const set = applicationSet([numbered('name', 2), numbered('name', 2)]);
    expect([4, 3].map((budget) => codes(expandSet(set, { budget })))).toEqual([[], ['too-many-generated']]);
  });

  test('many large results are refused together', () => {
    const set = applicationSet([numbered('name', 1000)], { project: '{{repeat 4000000 "a"}}' });
    expect(codes(expandSet(set))).toEqual(['set-output-limit']);
  });
});

test('a set with any field replaced by anything still expands', () => {
  const generators = [
    {
      ...matrix(git('files', '*.yaml', { values: { a: '{{.x}}' } }), clusters({ env: '{{.x}}' })),
      selector: { matchLabels: { x: 'y' } },
    },
    merge(['name'], { clusters: { flatList: false } }, { list: { elements: [{ name: 'a' }], elementsYaml: '[]' } }),
  ];
  const template = from('web/{{.name}}', { helm: { valueFiles: ['{{.name}}.yaml'] } });
  const whole = applicationSet(generators, template, { templatePatch: 'spec: {}', goTemplateOptions: [] });
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  const odd = fc.constantFrom(
    null,
    1,
    true,
    '',
    '{{',
    '{{.a.b}}',
    '../..',
    [],
    [null],
    [1],
    {},
    JSON.parse('{"__proto__": {"a": "{{.x}}"}}'),
  );
  const property = fc.property(
    fc.constantFrom(...pathsIn(whole.spec)),
    odd,
    fc.boolean(),
    (path, value, goTemplate) => {
      const set = structuredClone({ ...whole, spec: { ...whole.spec, goTemplate } });
      path.slice(0, -1).reduce((parent, key) => parent[key], set.spec)[path.at(-1)] = value;
      const { applications, problems } = expandSet(set, { files: { 'a.yaml': 'x: "y"', 'web/a/a.yaml': 'x: "y"' } });
      const places = [...applications, literalTemplate(located(set))].map(({ origin }) =>
        origin.locate(['spec', 'source']),
      );
      return [...places, ...problems.map(({ place }) => place)].every(
        ({ file, line }) => file.endsWith('.yaml') && line > 0,
      );
    },
  );
  fc.assert(property, { seed: 20_260_101, numRuns: 500 });
});

test('a set depends on the files that it read, and on any that its patterns or unknown paths could find', () => {
  const generators = [git('files', 'clusters/*.json'), git('directories', 'apps/*'), clusters({ env: 'prod' })];
  const set = applicationSet(generators, { name: 'a', source: { repoURL, path: 'overlays/{{.name}}' } });
  const { reads } = expandSet(set, { files: { 'clusters/a.json': '{}', 'apps/web/a.yaml': '', 'docs/a.md': '' } });
  expect([reads.files, reads.directories]).toEqual([['clusters/a.json'], ['apps/web']]);
  const inputs = ['clusters/a.json', 'clusters/deep/new.json', 'apps/new/deep/a.yaml', 'overlays/new/a.yaml'];
  const others = ['clusters/a.md', 'docs/a.md', 'a.json'];
  expect([...inputs, ...others].filter((path) => dependsOnFile(reads, path))).toEqual(inputs);
});

test('a template past a limit is reported also where a generator asks which fields it reads', () => {
  const set = applicationSet([{ clusters: {} }], { name: '{{if 1}}'.repeat(1000) });
  expect(codes(expandSet(set))).toEqual(['template-limit']);
});

test('sets share one limit on template work, and a small set is expanded after it is spent', () => {
  const templateWork = { steps: limits.runTemplateSteps - 150_000 };
  const heavy = applicationSet([list({ name: 'a' }, { name: 'b' }, { name: 'c' })], {
    name: '{{ $_ := repeat 3000000 "a" }}{{.name}}',
  });
  const light = applicationSet([list({ name: 'a' })]);
  const outcomes = [heavy, heavy, heavy, light].map((set) => codes(expandSet(set, { templateWork })));
  expect([outcomes[0], ...outcomes.slice(2)]).toEqual([[], ['run-template-limit'], []]);
});
