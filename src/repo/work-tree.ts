import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { globSync, type Path } from 'glob';
import { sparseEntries } from './commit.ts';
import { git } from './git.ts';
import { type Entry, isWithin, Repo } from './repo.ts';

/** The nearest folder at or above `directory` that holds `.git` or the settings file, else `directory`. */
export function findTop(directory: string, settingsFile: string): string {
  for (let folder = directory; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git')) || existsSync(join(folder, settingsFile))) return folder;
    if (folder === dirname(folder)) return directory;
  }
}

/**
 * The files under `top`. What never reaches Argo CD is left out: what Git ignores, unless `scope` lies there, and other
 * work trees or clones that are nested in this one. What a sparse checkout lacks comes from Git. Throws RepoError.
 */
export function readWorkTree(top: string, scope = '.'): Repo {
  const hasGit = mayBeInGit(top);
  const ignored = new Set((hasGit ? ignoredByGit(top) : []).filter((path) => !isWithin(scope, path)));
  // Packages are many files, and of no concern unless they are committed.
  const isUncommittedPackages = (path: Path) =>
    path.name === 'node_modules' && !git(top, '--literal-pathspecs', 'ls-files', '--', path.relativePosix());
  const skip = (path: Path) =>
    path.name === '.git' || ignored.has(path.relativePosix()) || isUncommittedPackages(path) || isNestedCheckout(path);
  const below = (path: Path) => path.relativePosix() !== '' && skip(path);
  const entries = new Map<string, Entry>();
  const ignore = { ignored: below, childrenIgnored: below };
  for (const path of globSync('**', { cwd: top, dot: true, withFileTypes: true, ignore })) {
    const full = path.fullpath();
    if (path.isSymbolicLink()) {
      entries.set(path.relativePosix(), { type: 'link', target: readlinkSync(full).replaceAll(sep, '/') });
    } else if (path.isFile()) {
      entries.set(path.relativePosix(), {
        type: 'file',
        size: () => statSync(full).size,
        read: () => readFileSync(full),
      });
    } else if (path.isDirectory() && path.relativePosix() !== '' && path.readdirSync().length === 0) {
      const error = accessErrorOf(full);
      if (error) entries.set(path.relativePosix(), { type: 'closed', error });
    }
  }
  for (const [path, entry] of hasGit ? sparseEntries(top, (each) => entries.has(each)) : []) entries.set(path, entry);
  for (const { path, commit } of entries.has('.gitmodules') ? submodules(top) : []) {
    if (!existsSync(join(top, path, '.git'))) entries.set(path, { type: 'closed', commit });
  }
  return new Repo(entries);
}

function mayBeInGit(folder: string): boolean {
  if (process.env.GIT_DIR || existsSync(join(folder, '.git'))) return true;
  return folder !== dirname(folder) && mayBeInGit(dirname(folder));
}

function accessErrorOf(folder: string): string | undefined {
  try {
    readdirSync(folder);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

/** A submodule has its own `.git` too, but the repository around it tracks it. */
function isNestedCheckout(path: Path): boolean {
  if (!path.isDirectory() || !path.readdirSync().some(({ name }) => name === '.git')) return false;
  return git(dirname(path.fullpath()), '--literal-pathspecs', 'ls-files', '--', path.name) === '';
}

/** Chart dependencies are usually ignored by Git, yet Argo CD downloads them: built ones stay. */
function ignoredByGit(top: string): string[] {
  return (git(top, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory') ?? '')
    .split('\0')
    .filter((path) => path !== '' && !/(^|\/)charts\/([^/]+\.tgz)?$/.test(path))
    .map((path) => path.replace(/\/$/, ''));
}

function submodules(top: string): { path: string; commit?: string }[] {
  return (git(top, 'ls-files', '-z', '--stage') ?? '')
    .split('\0')
    .filter((line) => line.startsWith('160000 '))
    .map((line) => ({ path: line.slice(line.indexOf('\t') + 1), commit: line.split(' ')[1] }));
}
