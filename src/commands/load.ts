import { readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { loadSettings } from '../config/load.ts';
import { type Options, UsageError } from '../config/options.ts';
import { settingsFile } from '../config/settings.ts';
import type { Selection } from '../fleet/context.ts';
import { loadFleet } from '../fleet/index.ts';
import type { Fleet } from '../fleet/model.ts';
import { LimitError } from '../limits.ts';
import { once } from '../memo.ts';
import { createRenderer } from '../render/index.ts';
import { readCommit } from '../repo/commit.ts';
import { identityOf } from '../repo/identity.ts';
import { decode, type Repo, RepoError } from '../repo/repo.ts';
import { findTop, readWorkTree } from '../repo/work-tree.ts';
import { rules } from '../rules/index.ts';
import { messageOf } from '../text.ts';
import type { TextFile } from '../yaml/origin.ts';

/** Loads the fleets of one run, which share a renderer. */
export interface Loader {
  top: string;
  /** The fleet of the work tree. Throws UsageError when there is nothing to check. */
  head(selection?: Selection): Promise<Fleet>;
  /** The paths at which the work tree differs from a commit. This and `at` throw UsageError for one that is unusable. */
  changedSince(commit: string): ReadonlySet<string>;
  at(commit: string, selection?: Selection): Promise<Fleet>;
}

export async function withLoader<T>(
  options: Options & { base?: string },
  use: (loader: Loader) => Promise<T>,
): Promise<T> {
  if (!statSync(options.directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${options.directory} is not a folder.`);
  }
  const directory = realpathSync(options.directory);
  const top = findTop(directory, settingsFile);
  const fromTop = (path: string) => relative(top, path).replaceAll(sep, '/') || '.';
  const scope = fromTop(directory);
  const { remote = false, cache = defaultCache(), onProgress } = options;
  const renderer = createRenderer({ remote, cacheDirectory: cache ? resolve(cache) : undefined, onProgress });

  const workTree = readWorkTree(top, scope);
  const settingsPath = options.config ? fromTop(resolve(options.config)) : settingsFile;
  // Settings in the repository are read through it, as the base's must be; others count for base and head alike.
  const outside = options.config && !workTree.entries.has(settingsPath) ? readUserFile(options.config) : undefined;
  const commits = new Map<string, Repo>();
  const repoAt = (commit: string) => once(commits, commit, () => readBase(top, commit, workTree));
  const usableBase = () => {
    try {
      return options.base === undefined ? undefined : repoAt(options.base);
    } catch (error) {
      // Whoever loads the base tells of it.
      if (!(error instanceof UsageError)) throw error;
    }
  };
  const load = (repo: Repo, selection?: Selection) => {
    const loaded = loadSettings(
      outside ?? settingsIn(repo, settingsPath),
      rules.map(({ id }) => id),
    );
    const identity = identityOf(
      top,
      [...loaded.settings.repoUrls, ...(options.repoUrls ?? [])],
      options.branches ?? [],
    );
    return loadFleet({ ...loaded, repo, scope, identity: { ...identity, base: usableBase() }, renderer, selection });
  };
  try {
    return await use({
      top,
      head: async (selection) => withSomethingToCheck(await load(workTree, selection), options.directory),
      changedSince: (commit) => workTree.changedPaths(repoAt(commit)),
      at: async (commit, selection) => load(repoAt(commit), selection),
    });
  } finally {
    await renderer.close();
  }
}

export function withFleet<T>(options: Options, use: (fleet: Fleet) => Promise<T>): Promise<T> {
  return withLoader(options, async (loader) => use(await loader.head()));
}

/** A file named on the command line; `-` is standard input. */
export function readUserFile(path: string): TextFile {
  try {
    return { path, text: decode(readFileSync(path === '-' ? 0 : path)) };
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

function readBase(top: string, commit: string, workTree: Repo): Repo {
  try {
    return readCommit(top, commit, workTree);
  } catch (error) {
    throw error instanceof RepoError ? new UsageError(`${error.message}.`) : error;
  }
}

function settingsIn(repo: Repo, path: string): TextFile | undefined {
  try {
    return repo.entries.has(path) ? repo.file(path) : undefined;
  } catch (error) {
    throw error instanceof RepoError || error instanceof LimitError ? new UsageError(`${error.message}.`) : error;
  }
}

function withSomethingToCheck(fleet: Fleet, directory: string): Fleet {
  const { roots, installations, unreached, problems, focus } = fleet;
  const reads = [
    ...[...roots, ...fleet.applications.flatMap(({ sources }) => sources)].flatMap((each) => each.reads),
    ...fleet.sets.flatMap(({ expansion }) => expansion.reads.files),
  ];
  const found =
    focus === '.' ? roots.length + installations.length > 0 : reads.some((path) => path.startsWith(`${focus}/`));
  if (found || unreached.length > 0 || problems.some(({ code }) => code !== 'other-language')) return fleet;
  throw new UsageError(
    `Nothing to check in ${directory}: found no Application, ApplicationSet, argocd-cm or autoscaler in its YAML and JSON files. If Jinja, Jsonnet or another tool generates them, check its output.`,
  );
}

function defaultCache(): string {
  return join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'argo-lookout');
}
