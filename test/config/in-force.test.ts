import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fix } from '../../src/commands/fix.ts';
import { checkChange, checkFolder } from '../support/check.ts';
import { bystander, databases, harmless, pruningApp } from '../support/claims.ts';
import { configMap, repoURL } from '../support/manifests.ts';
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
  expect(changes.loosened).toMatchObject([{ message: expect.stringContaining('only once it is merged') }]);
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
      { rule: 'unused-suppression', new: false, message: expect.stringContaining('spent') },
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
      await fix({ directory, repoUrls: [repoURL], cache: false, ...(withBase && { base }) });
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
