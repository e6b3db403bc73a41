import { readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { loadFleet } from '../cluster/load.ts';
import { type Options, UsageError } from '../config/options.ts';
import { settingsFile } from '../config/settings.ts';
import type { Pair } from '../diff/model.ts';
import type { LoneFiles } from '../fleet/context.ts';
import { loneUrl } from '../fleet/discover/lone-files.ts';
import type { Fleet } from '../fleet/model.ts';
import { Pins } from '../fleet/pins.ts';
import { once } from '../memo.ts';
import { createRenderer } from '../render/index.ts';
import { readCommit } from '../repo/commit.ts';
import { type GitConfig, gitConfigOf } from '../repo/git-config.ts';
import { checkedOutBranch, type Identity, identityOf } from '../repo/identity.ts';
import { decode, type Repo, RepoError } from '../repo/repo.ts';
import { findTop, readWorkTree } from '../repo/work-tree.ts';
import { fileErrorOf } from '../text.ts';
import type { TextFile } from '../yaml/origin.ts';
import { baseSide, headSide, readSettings, refuseFaults, type Side, sideAlone } from './settings.ts';

/** Loads the fleets of one run, which share a renderer. */
export interface Loader {
  top: string;
  /** The fleet of the work tree. Throws UsageError when neither it nor the base has anything to check. */
  head(onDemand?: boolean): Promise<Fleet>;
  /** Present when the options name one. */
  base?: BaseLoader;
}

export interface BaseLoader {
  load(onDemand?: boolean): Promise<Fleet>;
  /** Has the revisions that the change edits read from Git. True when there are new ones, so both sides must be loaded again. */
  pin(base: Fleet, head: Fleet): boolean;
  /** Both sides of a made-up fleet that deploys these files, and nothing else. */
  loadLone(files: readonly string[]): Promise<Pair<Fleet>>;
}

/** Both sides of a change. `onDemand`: an Application is rendered only when it is asked for. */
export async function loadBoth({ head }: Loader, base: BaseLoader, onDemand = false): Promise<Pair<Fleet>> {
  for (;;) {
    const [after, before] = [await head(onDemand), await base.load(onDemand)];
    if (!base.pin(before, after)) return { before, after };
  }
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
  const renderOptions = { remote, cacheDirectory: cache ? resolve(cache) : undefined, onProgress };
  const renderer = createRenderer(renderOptions);
  // A file that no Application deploys is no reason to open a connection.
  const offline = remote ? createRenderer({ ...renderOptions, remote: false }) : renderer;

  const gitConfig = gitConfigOf(top);
  const workTree = readCheckout(top, scope, gitConfig);
  const settingsPath = options.config ? fromTop(resolve(options.config)) : settingsFile;
  // Settings in the repository are read through it, as the base's must be; others count for base and head alike.
  const outside = options.config && !workTree.entries.has(settingsPath) ? readUserFile(options.config) : undefined;
  const file = { top, path: settingsPath, outside };
  const pins = new Pins(top, workTree, options.findRevision);
  const identities = new Map<string, Identity>();
  const load = (side: Side, onDemand?: boolean, loneFiles?: LoneFiles) => {
    const urls = [...side.settings.repoUrls, ...(options.repoUrls ?? []), ...(loneFiles ? [loneUrl] : [])];
    const known = once(identities, JSON.stringify(urls), () =>
      identityOf(top, urls, options.branches ?? [], gitConfig),
    );
    const identity = { ...known, base: base?.repo, headBranch };
    return loadFleet({ ...side, scope, identity, renderer: loneFiles ? offline : renderer, onDemand, pins, loneFiles });
  };
  const written = readSettings(workTree, file);
  await refuseFaults(written);
  const base = options.base === undefined ? undefined : baseSide(readBase(top, options.base, workTree), written, file);
  const branches = new Map<string, string | undefined>();
  const headBranch = base && (() => options.headBranch ?? once(branches, top, () => checkedOutBranch(top)));
  try {
    const head = base ? await headSide(written, base, (side) => load(side, true)) : sideAlone(written, file);
    return await use({
      top,
      head: async (onDemand) => {
        const fleet = await load(head, onDemand);
        // A change may remove the last Application.
        if (isEmpty(fleet) && (!base || isEmpty(await load(base, true)))) throw nothingToCheck(options.directory);
        return fleet;
      },
      base: base && {
        load: (onDemand) => load(base, onDemand),
        pin: (before, after) => pins.addEdited(before, after),
        loadLone: async (files) => {
          const after = await load(head, false, { files, head: head.repo });
          const reads = after.applications.flatMap(({ sources }) => sources.flatMap((source) => source.reads));
          const roots = after.roots.map(({ path }) => path);
          return { before: await load(base, false, { files: [...files, ...reads], roots, head: head.repo }), after };
        },
      },
    });
  } finally {
    for (const each of new Set([renderer, offline])) await each.close();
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
    throw new UsageError(`Cannot read ${path}: ${fileErrorOf(error)}.`);
  }
}

function readCheckout(top: string, scope: string, config: GitConfig | undefined): Repo {
  try {
    return readWorkTree(top, scope, config);
  } catch (error) {
    throw error instanceof RepoError ? new UsageError(`${error.message}. Run "git sparse-checkout disable".`) : error;
  }
}

function readBase(top: string, commit: string, workTree: Repo): Repo {
  try {
    return readCommit(top, commit, workTree);
  } catch (error) {
    throw error instanceof RepoError
      ? new UsageError(
          `The base cannot be read, so what the merge deletes or changes cannot be checked. ${error.message}. Fetch that commit with its files.`,
        )
      : error;
  }
}

function isEmpty(fleet: Fleet): boolean {
  const { roots, installations, unreached, problems, focus } = fleet;
  const reads = [
    ...[...roots, ...fleet.applications.flatMap(({ sources }) => sources)].flatMap((each) => each.reads),
    ...fleet.sets.flatMap(({ expansion }) => expansion.reads.files),
  ];
  const found =
    focus === '.' ? roots.length + installations.length > 0 : reads.some((path) => path.startsWith(`${focus}/`));
  return !found && unreached.length === 0 && problems.every(({ code }) => code === 'other-language');
}

function nothingToCheck(directory: string): UsageError {
  return new UsageError(
    `Nothing to check in ${directory}: found no Application, ApplicationSet, argocd-cm or autoscaler in its YAML and JSON files. If Jinja, Jsonnet or another tool generates them, check its output.`,
  );
}

function defaultCache(): string {
  return join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'argo-lookout');
}
