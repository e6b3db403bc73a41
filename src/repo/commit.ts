import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { git } from './git.ts';
import { type Entry, Repo, RepoError } from './repo.ts';

interface Item {
  mode: string;
  id: string;
  size: number;
  path: string;
}

const [linkMode, submoduleMode] = ['120000', '160000'];

/** Small files are read together, since starting git costs far more than reading one. */
const smallFile = 1024 * 1024;
const batchBytes = 64 * 1024 * 1024;

/** The commit where HEAD left `ref`; undefined when `ref` is unknown or the history here does not reach that far. */
export function mergeBase(top: string, ref: string): string | undefined {
  return git(top, 'merge-base', '--end-of-options', ref, 'HEAD')?.trim();
}

/**
 * The files that a commit has under `top`, straight from Git's objects: nothing is checked out and no filter runs.
 * Throws RepoError when the commit is not here.
 */
export function readCommit(top: string, commit: string): Repo {
  const items = listItems(top, commit);
  const blobs = new Map<string, Buffer>();
  const read = (item: Item): Buffer => {
    if (!blobs.has(item.id)) {
      const unread = items.filter(({ id, mode }) => mode !== submoduleMode && !blobs.has(id));
      for (const [id, bytes] of readBlobs(top, batchWith(item, unread))) blobs.set(id, bytes);
    }
    const bytes = blobs.get(item.id);
    if (!bytes) throw new RepoError(`Git lacks the content of ${item.path} in ${commit}`);
    return bytes;
  };
  const entryOf = (item: Item): Entry => {
    if (item.mode === linkMode) return { type: 'link', target: read(item).toString() };
    return { type: 'file', size: () => item.size, read: () => read(item) };
  };
  const entries = items.flatMap((item): [string, Entry][] =>
    item.mode === submoduleMode ? submoduleEntries(top, item) : [[item.path, entryOf(item)]],
  );
  return new Repo(new Map([...builtDependencies(top, items), ...entries]));
}

/** A submodule that is checked out is read at its own commit. Otherwise all that the head finds there would be new. */
function submoduleEntries(top: string, { path, id }: Item): [string, Entry][] {
  const folder = join(top, path);
  const isHere = existsSync(join(folder, '.git')) && git(folder, 'cat-file', '-e', id) !== undefined;
  if (!isHere) return [[path, { type: 'submodule' }]];
  return [...readCommit(folder, id).entries].map(([inner, entry]) => [`${path}/${inner}`, entry]);
}

/** What `helm dependency build` left in the work tree holds for the commit too, where the chart asks for the same. */
function builtDependencies(top: string, items: readonly Item[]): [string, Entry][] {
  const archives =
    git(top, 'ls-files', '-z', '--others', '--', ':(glob)**/charts/*.tgz')?.split('\0').filter(Boolean) ?? [];
  if (archives.length === 0) return [];
  const ids = new Map(items.map(({ path, id }) => [path, id]));
  const isUnchanged = (path: string) => git(top, 'hash-object', '--no-filters', '--', path)?.trim() === ids.get(path);
  return archives.flatMap((path): [string, Entry][] => {
    const [full, chart] = [join(top, path), posix.join(path, '../../Chart.yaml')];
    const lock = posix.join(chart, '../Chart.lock');
    if (!ids.has(chart) || !lstatSync(full).isFile() || !isUnchanged(ids.has(lock) ? lock : chart)) return [];
    return [[path, { type: 'file', size: () => lstatSync(full).size, read: () => readFileSync(full) }]];
  });
}

/** Leaves out what a work tree leaves out, so that the two can be compared. */
function listItems(top: string, commit: string): Item[] {
  const listing = git(top, 'ls-tree', '-r', '-z', '--long', '--end-of-options', commit);
  if (listing === undefined) throw new RepoError(`Git cannot read the commit ${commit}`);
  return listing
    .split('\0')
    .filter(Boolean)
    .map((line) => {
      const tab = line.indexOf('\t');
      const [mode = '', , id = '', size] = line.slice(0, tab).split(/ +/);
      return { mode, id, size: Number(size) || 0, path: line.slice(tab + 1) };
    })
    .filter(({ path }) => !/(^|\/)(\.git|\.\.?)(\/|$)/.test(path));
}

/** The wanted blob, and with it the other small ones of its sort: those that a check nearly always reads, or the rest. */
function batchWith(wanted: Item, unread: readonly Item[]): Set<string> {
  const isLikely = ({ mode, path }: Item) => mode === linkMode || /\.(ya?ml|json|tpl)$|\/templates\//i.test(path);
  const ids = new Set([wanted.id]);
  let bytes = 0;
  for (const item of wanted.size > smallFile ? [] : unread) {
    if (item.size > smallFile || isLikely(item) !== isLikely(wanted)) continue;
    bytes += item.size;
    if (bytes > batchBytes) break;
    ids.add(item.id);
  }
  return ids;
}

function* readBlobs(top: string, ids: ReadonlySet<string>): Iterable<[string, Buffer]> {
  const input = `${[...ids].join('\n')}\n`;
  const { status, stdout } = spawnSync('git', ['cat-file', '--batch', '--buffer'], {
    cwd: top,
    input,
    maxBuffer: Infinity,
  });
  for (let start = 0; status === 0 && start < stdout.length; ) {
    const body = stdout.indexOf('\n', start) + 1;
    const [id = '', type, size] = stdout.toString('latin1', start, body - 1).split(' ');
    start = type === 'blob' ? body + Number(size) + 1 : body;
    if (type === 'blob') yield [id, stdout.subarray(body, start - 1)];
  }
}
