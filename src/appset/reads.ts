import { posix } from 'node:path';
import type { Edits } from '../repo/edits.ts';

/** A pattern that was held against the repository's paths. */
export interface Listing {
  of: 'files' | 'directories';
  pattern: string;
  matches(path: string): boolean;
}

/** All that the expansion of a set took from the repository. */
export interface SetReads {
  /** The files whose content git generators read. */
  files: readonly string[];
  /** The directories that git generators gave. */
  directories: readonly string[];
  /** Those of git generators, and the paths that were tried for stand-ins. */
  listings: readonly Listing[];
}

/** Whether editing, adding or deleting the file at `path` can change what the set generates. */
export function dependsOnFile({ files, listings }: SetReads, path: string): boolean {
  const directories: string[] = [];
  // The path itself may be a submodule, or a link to a directory.
  for (let directory = path; directory !== '.'; directory = posix.dirname(directory)) directories.push(directory);
  return (
    files.includes(path) ||
    listings.some(({ of, matches }) => (of === 'files' ? matches(path) : directories.some(matches)))
  );
}

/** Whether the set may generate something else on the other side of these edits. */
export function isExpansionTouched({ files, listings }: SetReads, edits: Edits): boolean {
  return (
    files.some((path) => edits.paths.has(path)) ||
    listings.some(({ of, matches }) => (of === 'files' ? edits.unsharedFiles : edits.unsharedFolders).some(matches))
  );
}
