import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeBase, readCommit } from '../../src/repo/commit.ts';
import { RepoError } from '../../src/repo/repo.ts';
import { readWorkTree } from '../../src/repo/work-tree.ts';
import { commit, git, scratch, writeTree } from '../support/tree.ts';

test('a commit has the files that its work tree had, byte for byte', () => {
  const folder = writeTree({
    'apps/a b\t"ü".yaml': 'a: 1\r\n',
    'empty.yaml': '',
    'chart.tgz': Buffer.from([0, 10, 255, 10]),
    'large.txt': 'x'.repeat(2_000_000),
    'node_modules/x/y.yaml': 'kept: because it is committed',
  });
  symlinkSync('apps', join(folder, 'link'));
  symlinkSync('../..', join(folder, 'out'));
  const [repo, tree] = [readCommit(folder, commit(folder)), readWorkTree(folder)];
  expect(repo.files).toEqual(tree.files);
  expect(repo.files.map((path) => repo.digest(path))).toEqual(tree.files.map((path) => tree.digest(path)));
  expect([repo.kind('link'), repo.kind('out')]).toEqual(['directory', 'outside']);
});

test('node_modules is left out unless it is committed', () => {
  const folder = scratch();
  commit(folder, { 'web/node_modules/a.yaml': 'a' });
  writeTree({ 'node_modules/b.yaml': 'b' }, folder);
  expect(readWorkTree(folder).files).toEqual(['web/node_modules/a.yaml']);
});

test('reading changes nothing and runs no filter', () => {
  const folder = scratch();
  const base = commit(folder, { 'a.yaml': 'old', '.gitattributes': '*.yaml filter=shout' });
  commit(folder, { 'a.yaml': 'new' });
  git(folder, 'config', 'filter.shout.smudge', 'tr a-z A-Z');
  const index = readFileSync(join(folder, '.git/index'));
  expect(readCommit(folder, base).file('a.yaml').text).toBe('old');
  expect(readFileSync(join(folder, 'a.yaml'), 'utf8')).toBe('new');
  expect(readFileSync(join(folder, '.git/index'))).toEqual(index);
});

test('the top may be a subfolder, even one that the commit lacks', () => {
  const folder = scratch();
  const base = commit(folder, { 'deploy/apps/a.yaml': 'a', 'other.yaml': 'b' });
  writeTree({ 'later/b.yaml': 'c' }, folder);
  expect(readCommit(join(folder, 'deploy'), base).files).toEqual(['apps/a.yaml']);
  expect(readCommit(join(folder, 'later'), base).files).toEqual([]);
});

test('a submodule is known as one', () => {
  const folder = scratch();
  git(folder, 'update-index', '--add', '--cacheinfo', `160000,${commit(folder)},vendor`);
  git(folder, 'commit', '--message=submodule');
  expect(readCommit(folder, 'HEAD').kind('vendor/chart')).toBe('submodule');
});

test('a submodule that is checked out is read as the commit had it', () => {
  const folder = scratch();
  commit(join(folder, 'vendor'), { 'a.yaml': 'old' });
  const base = commit(folder);
  commit(join(folder, 'vendor'), { 'a.yaml': 'new' });
  expect(readCommit(folder, base).file('vendor/a.yaml').text).toBe('old');
});

test('built chart dependencies are lent to the commit while the chart asks for the same', () => {
  const folder = scratch();
  const base = commit(folder, { '.gitignore': 'charts/', 'same/Chart.yaml': 'a', 'bumped/Chart.yaml': 'a' });
  writeTree({ 'bumped/Chart.yaml': 'b', 'same/charts/x.tgz': 'x', 'bumped/charts/x.tgz': 'x' }, folder);
  expect(readCommit(folder, base).files.filter((path) => path.endsWith('.tgz'))).toEqual(['same/charts/x.tgz']);
});

test('an unknown commit is named', () => {
  const folder = scratch();
  commit(folder);
  expect(() => readCommit(folder, 'nowhere')).toThrow(new RepoError('Git cannot read the commit nowhere'));
});

test('the merge base is where the branch left, however far the other has moved', () => {
  const folder = scratch();
  const fork = commit(folder, { a: '1' });
  commit(folder, { a: '2' });
  git(folder, 'switch', '--create', 'topic', fork);
  commit(folder, { b: '1' });
  expect(mergeBase(folder, 'main')).toBe(fork);
  expect(mergeBase(folder, 'nowhere')).toBeUndefined();
  expect(mergeBase(folder, '--all')).toBeUndefined();
});
