import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { git } from './git.ts';

/** A path in Git's index. */
export interface TrackedFile {
  mode: string;
  id: string;
  /** Absent when the file has another size or modification time than Git recorded. */
  unedited?: {
    size: number;
    /** False when an edit could have kept both: within one tick of the clock, or by setting the time back. */
    certain: boolean;
  };
}

const record = /(\d{6}) (\w+) 0\t([^\0]+)\0 +ctime: (\S+)\n +mtime: (\S+)\n[^\0]*?size: (\d+).*\n/g;

/**
 * What Git tracks under `top`, and whether each file is still as Git last saw it. `git status` would tell the same, but
 * runs clean filters to do so.
 */
export function readGitIndex(top: string): Map<string, TrackedFile> {
  const tracked = new Map<string, TrackedFile>();
  const written = statOf(resolve(top, git(top, 'rev-parse', '--git-path', 'index')?.trimEnd() ?? ''))?.mtimeNs ?? 0n;
  const listing = git(top, 'ls-files', '-z', '--stage', '--debug') ?? '';
  for (const [, mode = '', id = '', path = '', ctime, mtime, size] of listing.matchAll(record)) {
    const stat = statOf(join(top, path));
    const unedited =
      stat && gitTime(stat.mtimeNs) === mtime && String(stat.size) === size
        ? { size: Number(size), certain: stat.mtimeNs < written && gitTime(stat.ctimeNs) === ctime }
        : undefined;
    tracked.set(path, { mode, id, unedited });
  }
  return tracked;
}

function statOf(path: string) {
  try {
    return lstatSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function gitTime(nanoseconds: bigint): string {
  return `${nanoseconds / 1_000_000_000n}:${nanoseconds % 1_000_000_000n}`;
}
