import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatMarkdown, hasNews } from '../../src/report/markdown.ts';
import { checkChange, checkFolder } from '../support/check.ts';
import { application, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const syncPolicy = { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true'] };
const app = (source = {}, spec = {}, name = 'web') =>
  application(name, { syncPolicy, source: { repoURL, path: 'web', ...source }, ...spec });
const sound = { 'apps/web.yaml': app(), 'web/deployment.yaml': deployment('web'), 'web/hpa.yaml': hpa('web') };
const pinned = toYaml(deployment('web', { replicas: 3 }));
const faulty = { ...sound, 'web/deployment.yaml': pinned };
const loosened = ({ changes }) => changes.loosened.map(({ message }) => message);

describe('a rename makes nothing new or resolved', () => {
  const misspelt = { revisionHistoryLimt: 3, syncPolicy: { syncOptions: ['Prun=true'] } };
  const set = (name) => {
    const value = setOver(['a', 'b']);
    Object.assign(value.spec.template.spec, misspelt);
    return { ...value, metadata: { ...value.metadata, name } };
  };
  const broken = 'apiVersion: v1\nkind: ConfigMap\nmetadata: [\n';
  test.each([
    ['an Application', { 'apps/web.yaml': app({}, misspelt) }, { 'apps/web.yaml': app({}, misspelt, 'shop') }],
    ['a set', { 'apps/web.yaml': set('old') }, { 'apps/web.yaml': set('new') }],
    ['a file that does not parse', { 'web/a.yaml': broken }, { 'web/a.yaml': null, 'web/b.yaml': broken }],
  ])('%s', async (_, before, after) => {
    const { findings, changes } = await checkChange({ ...sound, ...before }, after);
    expect(findings.map(({ rule }) => rule)).toContain('invalid-manifest');
    expect([findings.filter((finding) => finding.new), changes.resolved]).toEqual([[], []]);
  });

  test('but another Application with the same fault is new', async () => {
    const other = app({ path: 'shop' }, misspelt, 'shop');
    const before = { ...sound, 'shop/a.yaml': deployment('a'), 'apps/web.yaml': app({}, misspelt) };
    expect((await checkChange(before, { 'apps/web.yaml': other })).failing).toHaveLength(1);
  });
});

describe('a change that leaves something unchecked', () => {
  test.each([
    ['a plugin', { 'apps/web.yaml': app({ plugin: { name: 'x' } }) }],
    ['another repository', { 'apps/web.yaml': app({ repoURL: 'https://example.com/x.git', path: 'x' }) }],
    ['an LFS pointer', { 'web/deployment.yaml': `version https://git-lfs.x: 1\n${pinned}` }],
  ])('is told of in the open, and resolves nothing: %s', async (_, after) => {
    const result = await checkChange(faulty, after);
    expect(result.findings.filter((each) => each.new)).toMatchObject([
      { rule: 'unchecked-source', severity: 'warning' },
    ]);
    expect(result.changes.resolved).toEqual([]);
    expect(hasNews(result)).toBe(true);
    expect(formatMarkdown(result).split('<details>')[0]).toContain('Not checked:');
  });

  test("a remote chart's next version loosens nothing", async () => {
    const at = (targetRevision) => ({ 'a.yaml': application('a', { source: { ...remoteChart, targetRevision } }) });
    expect(loosened(await checkChange(at('1.0.0'), at('1.1.0')))).toEqual([]);
  });
});

test('an old limit passes, until what it covers is edited', async () => {
  const deep = `x: ${'['.repeat(300)}${']'.repeat(300)}\n`;
  const before = { ...sound, 'web/deployment.yaml': toYaml(deployment('web')) + deep };
  expect((await checkChange(before, { 'notes.yaml': 'a: 1' })).failing).toEqual([]);
  const { failing } = await checkChange(before, { 'web/deployment.yaml': pinned + deep });
  expect(failing).toMatchObject([{ rule: 'limit-exceeded' }]);
});

test('restating a default severity is told of when it lowers a finding', async () => {
  const result = await checkChange(sound, {
    '.argo-lookout.yaml': { rules: { 'invalid-sync-option': 'warning' } },
    'apps/web.yaml': app({}, { syncPolicy: { syncOptions: [{ Prune: true }] } }),
  });
  expect(loosened(result)).toEqual([
    'Lowers invalid-sync-option from error to warning. That takes effect only after the merge.',
  ]);
});

test("an edit of a cluster's labels is told of", async () => {
  const labelled = (env) => ({
    '.argo-lookout.yaml': { clusters: [{ name: 'a', server: 'https://a.example.com', labels: { env } }] },
  });
  expect(loosened(await checkChange({ ...sound, ...labelled('prod') }, labelled('dev')))).toEqual([
    expect.stringContaining('Edits a in clusters'),
  ]);
});

test('a suppression comment that goes from one fault to another is told of', async () => {
  const allowed = (name) =>
    toYaml(deployment(name, { replicas: 3 })).replace('replicas: 3', '$& # argo-lookout: allow hpa-replicas -- soon');
  const result = await checkChange(
    { ...sound, 'web/old.yaml': allowed('old'), 'web/old-hpa.yaml': hpa('old') },
    { 'web/old.yaml': deployment('old'), 'web/deployment.yaml': allowed('web') },
  );
  expect(loosened(result)).toEqual([expect.stringContaining('Suppresses hpa-replicas')]);
});

test('deploying from a folder that was already excluded is told of', async () => {
  const before = {
    ...sound,
    '.argo-lookout.yaml': { exclude: ['old/**'] },
    'old/all.yaml': [deployment('web', { replicas: 3 }), hpa('web')],
  };
  expect(loosened(await checkChange(before, { 'old/other.yaml': hpa('other') }))).toEqual([]);
  expect(loosened(await checkChange(before, { 'apps/web.yaml': app({ path: 'old' }) }))).toEqual([
    'Deploys old/all.yaml, which gets no findings because old/** is excluded.',
  ]);
});

test('settings that move the top into the checked folder are told of', async () => {
  const folder = scratch();
  const base = commit(folder, sound);
  writeTree({ ...faulty, 'apps/.argo-lookout.yaml': {} }, folder);
  expect(loosened(await checkFolder(join(folder, 'apps'), { base }))).toEqual([
    expect.stringContaining('in a subfolder'),
  ]);
});
