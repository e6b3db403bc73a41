import type { RevisionFinder } from '../repo/commit.ts';
import { severities } from './settings.ts';

/** Bad usage or settings, or nothing to judge: the user's to mend, and never shown with a stack trace. */
export class UsageError extends Error {}

/** How `drift` is meant to be run, for messages. */
export const driftCommand = 'KUBECTL_EXTERNAL_DIFF="argo-lookout drift" argocd app diff APP';

export const failLevels = [...severities, 'never'] as const;
export type FailLevel = (typeof failLevels)[number];

/** What the flags and the Action's inputs come to. */
export interface Options {
  /** DIR, or the `path` input: absolute, or relative to the working directory. */
  directory: string;
  /** The settings file, relative to the working directory, when it is not the one in the repository root. */
  config?: string;
  repoUrls?: readonly string[];
  /** Branches that mean this checkout, besides the default one that git knows. */
  branches?: readonly string[];
  /** The branch that the change is made on. Default: the one that is checked out. */
  headBranch?: string;
  /** Finds a tag or commit of this repository that a change names. Default: in the local Git repository. */
  findRevision?: RevisionFinder;
  remote?: boolean;
  /** A folder, or false for no cache. Default: the user's cache folder. */
  cache?: string | false;
  onProgress?(done: number, total: number): void;
}

export interface CheckOptions extends Options {
  /** Default: `error`. */
  failOn?: FailLevel;
  /** A commit that is present locally. Only findings that it lacks count. */
  base?: string;
  /** Render only what the change since `base` can reach. */
  affected?: boolean;
}
