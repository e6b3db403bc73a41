import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fix } from '../../src/commands/fix.ts';
import { checkChange, checkFolder } from '../support/check.ts';
import { bystander, databases, harmless, pruning, pruningApp } from '../support/claims.ts';
import { application, configMap, deployment, repoURL } from '../support/manifests.ts';
import { cacheOfFile } from '../support/reuse.ts';
import { setOver } from '../support/sets.ts';
import { commit, git, scratch, writeTree } from '../support/tree.ts';

const { files, loss } = databases.directory;
const shop = { ...bystander, ...files, 'apps/db.yaml': pruningApp('db') };
const settings = (value) => ({ '.argo-lookout.yaml': value });
const failing = async (before, change) =>
  (await checkChange({ ...shop, ...before }, change)).failing.map(({ rule }) => rule);
const accepting = (entry) => settings({ suppress: [{ rule: 'data-loss', reason: 'moved', ...entry }] });
const exact = { resource: 'PersistentVolumeClaim/shop/data' };

test.each([
  { rules: { 'data-loss': 'off' } },
  { rules: { 'data-loss': 'warning' } },
  { exclude: ['apps/db.yaml'] },
  { exclude: ['apps/db*'] },
  { roots: ['apps/web.yaml'] },
  { suppress: [{ rule: 'data-loss' }] },
  { suppress: [{ rule: 'data-loss', path: 'apps' }] },
  { suppress: [{ rule: 'data-loss', application: '*' }] },
  { suppress: [{ rule: 'data-loss', resource: 'PersistentVolumeClaim/*' }] },
])('%j holds only once it is merged', async (value) => {
  const { failing: found, changes } = await checkChange(shop, { ...loss, ...settings(value) });
  expect(found).toMatchObject([{ rule: 'data-loss', severity: 'error' }]);
  expect(changes.loosened).toMatchObject([
    { message: expect.stringMatching(/only (once it is merged|after the merge)/) },
  ]);
  expect(await failing(settings(value), loss)).toEqual([]);
});

test('a shorter protect, and a rule that is no longer asked for, hold only once merged', async () => {
  const protect = settings({ protect: ['ConfigMap'] });
  expect(await failing(protect, { 'db/config.yaml': null, ...settings({}) })).toEqual(['data-loss']);
  const manual = {
    'apps/web.yaml': { ...pruningApp('web'), spec: { ...pruningApp('web').spec, syncPolicy: { automated: {} } } },
  };
  expect(await failing(settings({ rules: { 'manual-prune': 'error' } }), { ...manual, ...settings({}) })).toEqual([
    'manual-prune',
  ]);
});

test('what hides no Application of the base holds at once', async () => {
  const scaffold = { 'scaffold/app.yaml': pruningApp('new') };
  expect(await failing({}, scaffold)).toEqual(['render-error']);
  expect(await failing({}, { ...scaffold, ...settings({ exclude: ['scaffold'] }) })).toEqual([]);
  expect(await failing({}, { ...scaffold, ...settings({ roots: ['apps'] }) })).toEqual([]);
});

test('a base whose roots name a missing path is read under the roots of the head', async () => {
  expect(await failing(settings({ roots: ['gone'] }), { ...loss, ...settings({ roots: ['apps'] }) })).toEqual([
    'data-loss',
  ]);
});

describe('an entry for data-loss', () => {
  test.each([exact, { application: 'db' }, { resource: 'PersistentVolumeClaim/da*' }])(
    '%j counts at once',
    async (entry) => {
      expect(await failing({}, { ...loss, ...accepting(entry) })).toEqual([]);
    },
  );

  test('that names one resource is spent once it is merged, until it is edited', async () => {
    expect(await failing(accepting(exact), loss)).toEqual(['data-loss']);
    expect(await failing(accepting(exact), { ...loss, ...accepting({ ...exact, reason: 'moved again' }) })).toEqual([]);
  });

  test('that is spent is an old notice', async () => {
    const { findings } = await checkChange({ ...shop, ...accepting(exact) }, harmless);
    expect(findings).toMatchObject([
      { rule: 'unused-suppression', new: false, message: expect.stringContaining('accepts nothing any more') },
    ]);
  });

  const entry = 'rule: data-loss, resource: PersistentVolumeClaim/shop/data, reason: moved';
  const other = '{rule: data-loss, application: "preview-*", reason: short-lived}';
  test.each([
    [`suppress:\n  - {${entry}}\n  # Previews\n  - ${other}\n`, `suppress:\n  # Previews\n  - ${other}\n`],
    [`suppress:\r\n- ${entry.replaceAll(', ', '\r\n  ')} # then\r\nprotect: []\r\n`, 'suppress:\r\nprotect: []\r\n'],
    [`suppress: [{${entry}}]\n`, 'suppress: []\n'],
    [`suppress: [${other}, {${entry}}]\n`, `suppress: [${other}]\n`],
    [`suppress: [{${entry}}, ${other}]\n`, `suppress: [${other}]\n`],
  ])('is removed by --fix when it is spent: %j', async (before, after) => {
    for (const withBase of [false, true]) {
      const directory = scratch();
      const base = commit(directory, { ...shop, ...settings(before) });
      await fix({ directory, repoUrls: [repoURL], cache: cacheOfFile(), ...(withBase && { base }) });
      expect(readFileSync(join(directory, '.argo-lookout.yaml'), 'utf8')).toBe(after);
    }
  });

  test('is not called spent on the branch that adds it', async () => {
    const folder = scratch();
    commit(folder, shop);
    git(folder, 'switch', '--quiet', '--create', 'change');
    commit(folder, { ...loss, ...accepting(exact) });
    expect((await checkFolder(writeTree({ 'db/config.yaml': configMap('a') }, folder))).findings).toEqual([]);
  });
});

describe('a demand that the change drops', () => {
  const web = (spec = {}) => ({ 'apps/web.yaml': application('web', { syncPolicy: pruning, ...spec }) });
  const workload = { 'web/deployment.yaml': deployment('web', { replicas: 2 }) };
  const ignoring = web({
    ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }],
    syncPolicy: { ...pruning, syncOptions: [...pruning.syncOptions, 'RespectIgnoreDifferences=true'] },
  });
  const expecting = (state) => ({
    ...workload,
    ...settings({ expect: [{ application: 'web', resource: 'Deployment/web', [state]: ['.spec.replicas'] }] }),
  });
  const required = settings({ require: { syncOptions: ['CreateNamespace=true'] } });
  const lacking = web({ syncPolicy: { automated: { prune: true } } });

  describe.each([[{}], [null]])('from settings that become %j', (rest) => {
    const dropped = settings(rest);

    test.each([
      ['a required option', required, lacking, 'policy'],
      ['a visible field', expecting('visible'), ignoring, 'ignore-expectation'],
    ])('holds until it is merged: %s', async (_, before, change, rule) => {
      const { failing: found, changes } = await checkChange({ ...shop, ...before }, { ...change, ...dropped });
      expect(found).toMatchObject([{ rule, help: expect.stringContaining('on its own first') }]);
      expect(found[0].fix).toBeUndefined();
      expect(changes.loosened).toMatchObject([
        { message: expect.stringMatching(/only (once it is merged|after the merge)/) },
      ]);
    });

    test.each([
      [
        'its Application',
        expecting('visible'),
        { 'apps/web.yaml': null, 'web/deployment.yaml': null, 'web/config.yaml': null },
      ],
      ['its resource', expecting('visible'), { 'web/deployment.yaml': null }],
      ['its field', expecting('visible'), { 'web/deployment.yaml': deployment('web') }],
      ['its ignore rule', { ...expecting('hidden'), ...ignoring }, web()],
      ['nothing else, where it failed already', { ...expecting('visible'), ...ignoring }, {}],
      ['nothing else, where the option was lacking already', { ...required, ...lacking }, {}],
    ])('may go with %s', async (_, before, change) => {
      expect(await failing(before, { ...change, ...dropped })).toEqual([]);
    });
  });
});

describe('the clusters setting', () => {
  const secret = (labels) => ({
    'argocd/prod.yaml': {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'prod', labels: { 'argocd.argoproj.io/secret-type': 'cluster', env: 'prod', ...labels } },
      stringData: { name: 'prod', server: 'https://prod.example.com' },
    },
  });
  const set = (env) => ({
    'argocd/set.yaml': setOver([], {
      metadata: { name: 'db-{{name}}' },
      spec: {
        source: { repoURL, path: 'db' },
        destination: { name: '{{name}}', namespace: 'shop' },
        syncPolicy: pruning,
      },
      set: { generators: [{ clusters: { selector: { matchLabels: { env } } } }] },
    }),
  });
  const root = application('argocd', { destination: { name: 'in-cluster', namespace: 'argocd' }, syncPolicy: pruning });
  const fleet = { 'root.yaml': root, ...files, ...secret(), ...set('prod') };
  const listing = (...names) =>
    settings({
      clusters: names.map((name) => ({ name, server: `https://${name}.example.com`, labels: { env: name } })),
    });
  const gone = { 'argocd/prod.yaml': null };
  const mistyped = secret({ 'argocd.argoproj.io/secret-type': 'clustr' });
  const errors = async (before, change) =>
    (await checkChange({ ...fleet, ...before }, change)).failing.map(({ rule }) => rule);

  test.each([
    ['a deleted Secret', listing('prod'), gone, 'unchecked-source'],
    ['a mistyped Secret', listing('prod'), mistyped, 'unchecked-source'],
    ['a Secret that a new entry replaces', {}, { ...gone, ...listing('prod') }, 'unchecked-source'],
    ['a mistyped label beside a new entry', {}, { ...secret({ env: 'prd' }), ...listing('prod') }, 'data-loss'],
    [
      'a mistyped selector beside another entry',
      { ...listing('prod'), 'argocd/prod.yaml': configMap('a') },
      { ...set('prd'), ...listing('prod', 'dev') },
      'data-loss',
    ],
  ])('does not hide %s', async (_, before, change, rule) => {
    expect(await errors(before, change)).toContain(rule);
  });

  const accepted = { suppress: [{ rule: 'unchecked-source', application: 'db-prod', reason: 'Terraform has it' }] };
  test.each([
    ['a cluster that is retired from both', listing('prod', 'dev'), { ...gone, ...listing('dev') }],
    [
      'a Secret that moves to another file',
      listing('prod'),
      { ...gone, 'argocd/p.yaml': secret()['argocd/prod.yaml'] },
    ],
    ['a cluster that only leaves the list', listing('prod', 'dev'), listing('dev')],
    [
      'a Secret that leaves Git on purpose',
      {},
      { ...gone, ...settings({ ...listing('prod')['.argo-lookout.yaml'], ...accepted }) },
    ],
  ])('lets pass %s', async (_, before, change) => {
    expect(await errors(before, change)).toEqual([]);
  });
});

test('a change that removes the last Application is judged', async () => {
  const { failing: found, changes } = await checkChange({ ...files, 'db.yaml': pruningApp('db') }, { 'db.yaml': null });
  expect(found).toEqual([]);
  expect(JSON.stringify(changes.diff)).toContain('by-hand');
  await expect(checkChange(files, loss)).rejects.toThrow('Nothing to check');
});
