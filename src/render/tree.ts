import type { Repo } from '../repo/repo.ts';
import type { Origin, Place } from '../yaml/origin.ts';

/** Applications with equal sources share one render, so whatever points into the source waits for its origin. */
export type PerSource<T> = (source: Origin) => T;

/** The checkout, or something downloaded or unpacked. */
export interface FileTree {
  repo: Repo;
  /** For files that nobody can edit in the checkout: the place that brought them in. */
  entry?: PerSource<Place>;
  /** Whether a URL and revision lead back to these very files. */
  isAt?(url: string, revision: string): boolean;
}
