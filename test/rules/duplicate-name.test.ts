import { expect, test } from 'vitest';
import { duplicateName } from '../../src/rules/duplicate-name/index.ts';
import { applicationSet, clusters, git, list, matrix, verdicts, withSet } from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';
import { application, repoURL } from '../support/manifests.ts';

const found = (files) => findingsOf(duplicateName, files);
const severities = async (files) => (await found(files)).map(({ severity }) => severity);
const rows = (...names) => list(...names.map((name) => ({ name })));
const named = (name, set) => ({ ...set, metadata: { ...set.metadata, name } });
const root = { 'bootstrap/root.yaml': application('apps') };
const workload = clusters({ tier: 'workload' });

test('rows with one name are one finding', async () => {
  const findings = await found(withSet(applicationSet([rows('a', 'a', 'b', 'c'), rows('b')])));
  expect(findings).toMatchObject([
    {
      severity: 'error',
      source: 'name: "{{.name}}"',
      message: expect.stringContaining('2 Applications named a'),
      applications: [{ name: 'a' }, { name: 'b' }],
    },
  ]);
});

test('a git files pattern also finds deeper files', async () => {
  const files = { 'envs/a/app.json': '{"name": "a"}', 'envs/a/old/app.json': '{"name": "a"}' };
  expect(await severities(withSet(applicationSet([git('files', 'envs/*/app.json')]), files))).toEqual(['error']);
  expect(
    await severities(withSet(applicationSet([git('files', 'envs/*/app.json', { revision: 'v1' })]), files)),
  ).toEqual(['warning']);
});

test.each([
  ['leaves out the cluster', [workload], 'web', ['notice']],
  ['leaves out the list', [matrix(list({ app: 'a' }, { app: 'b' }), workload)], '{{.name}}', ['notice']],
  ['has both', [matrix(list({ app: 'a' }, { app: 'b' }), workload)], '{{.app}}-{{.name}}', []],
  [
    'is for other clusters each time',
    [matrix(list({ env: 'a' }, { env: 'b' }), clusters({ env: '{{.env}}' }))],
    '{{.name}}',
    [],
  ],
  ['is for two selectors', [workload, clusters({ tier: 'hub' })], '{{.name}}', []],
])('under unknown clusters, a name that %s', async (_, generators, name, expected) => {
  expect(await severities(withSet(applicationSet(generators, { name })))).toEqual(expected);
});

test('a set adopts a hand-written Application', async () => {
  const findings = await found({
    ...root,
    'apps/a.yaml': application('web'),
    'apps/set.yaml': applicationSet([rows('web')]),
  });
  expect(findings).toMatchObject([
    {
      severity: 'error',
      file: 'apps/a.yaml',
      message: expect.stringContaining('adopts'),
      related: [{ file: 'apps/set.yaml' }],
    },
  ]);
});

test('two sets generate one name', async () => {
  const set = applicationSet([rows('web')]);
  expect(await found({ ...root, 'apps/a.yaml': named('a', set), 'apps/b.yaml': named('b', set) })).toMatchObject([
    { severity: 'error', message: expect.stringContaining('both generate the Application web') },
  ]);
});

test('a copied set is one finding', async () => {
  const set = applicationSet([rows('a', 'b')]);
  expect(verdicts(await found({ ...root, 'apps/a.yaml': set, 'apps/b.yaml': set }))).toEqual(['error name: fleet']);
});

const web = application('web');
test.each([
  ['in one root', { ...root, 'apps/a.yaml': web, 'apps/b.yaml': web }, ['error']],
  ['in one loose file', { 'apps/a.yaml': [web, web] }, ['error']],
  ['in loose files of one folder', { 'apps/a.yaml': web, 'apps/b.yaml': web }, ['warning']],
  ['in two folders', { 'dev/a.yaml': web, 'prod/a.yaml': web }, []],
  [
    'below two roots',
    { 'roots/a.yaml': application('dev'), 'roots/b.yaml': application('prod'), 'dev/a.yaml': web, 'prod/a.yaml': web },
    [],
  ],
  ['in two namespaces', { 'apps/a.yaml': [web, application('web', {}, { namespace: 'team' })] }, []],
  ['as a root and its own copy', { ...root, 'apps/root.yaml': application('apps') }, []],
  [
    'on two clusters',
    {
      'root.yaml': ['dev', 'prod'].map((name) => application(name, { destination: { name } })),
      'dev/a.yaml': web,
      'prod/a.yaml': web,
    },
    [],
  ],
])('one name %s', async (_, files, expected) => {
  expect(await severities(files)).toEqual(expected);
});

test('equal copies are called so', async () => {
  const copies = (other) => ({ ...root, 'apps/a.yaml': application('web'), 'apps/b.yaml': other });
  expect(await found(copies(application('web')))).toMatchObject([
    { message: expect.stringContaining('apps shows a RepeatedResourceWarning') },
  ]);
  expect((await found(copies(application('web', { project: 'other' }))))[0].message).toContain('replaces the other');
});

const from = (path) => ({ source: { repoURL, path } });
const generator = { 'set.yaml': applicationSet([rows('vault')], from('vault')) };
const parent = { ...root, 'apps/vault.yaml': application('vault') };

test.each([
  ['a set', generator, 'chart', ['error']],
  ['a set', generator, 'vault', []],
  ['a parent', parent, 'chart', ['error']],
  ['nothing', { 'vault.yaml': application('vault') }, 'chart', []],
])('an Application that %s makes deploys a namesake (%#)', async (_, maker, path, expected) => {
  const findings = await found({ ...maker, 'vault/app.yaml': application('vault', from(path)) });
  expect(findings).toMatchObject(expected.map((severity) => ({ severity, file: 'vault/app.yaml' })));
});
