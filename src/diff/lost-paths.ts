import { posix } from 'node:path';
import { nearest } from '../nearest.ts';
import type { Repo } from '../repo/repo.ts';
import type { Place } from '../yaml/origin.ts';
import { hunksOf, placeIn } from './hunks.ts';
import type { FleetDiff } from './model.ts';
import { editedManifests, isShown } from './respelt.ts';

/** A path that an edited line has in place of one which led to a file or a folder of this repository. */
export interface LostPath {
  place: Place;
  old: string;
  path: string;
}

/** A value that is nothing but a path. */
const pathValue =
  /^[\s-]*(?:[\w.]+: +)?["']?((?:https:\/\/(?=raw\.))?[\w.-]+(?:\/[\w.-]+)+|[\w.-]+\.(?:ya?ml|json))\/?["']?\s*(?:#.*)?$/;

const rawUrl = /^https:\/\/raw\.githubusercontent\.com\/[^/]+\/[^/]+\/(refs\/heads\/)?[^/]+\//;

/** With one of these the file may come to speak of another repository or revision. */
const otherSource = /(repo|url|revision|branch|tag|ref|chart)\w*["']?:/i;

/** This needs no render, so it reaches the files that none holds, and the paths that a controller follows. */
export function lostPaths(diff: FleetDiff): LostPath[] {
  const pathsIn = (lines: readonly string[]) => lines.map((line) => pathValue.exec(line)?.[1] ?? '');
  return editedManifests(diff).flatMap((file) => {
    const hunks = hunksOf(diff, file);
    if (hunks.some(({ added }) => added.some((line) => otherSource.test(line) && !pathValue.test(line)))) return [];
    // Its paths count from its source, and the render follows them.
    const isApplication = diff.head.repo.text(file).includes('repoURL');
    return hunks.flatMap((hunk) => {
      const [olds, paths] = [pathsIn(hunk.removed), pathsIn(hunk.added)];
      return paths.flatMap((path, offset) => {
        const old = olds.length === paths.length ? olds[offset] : undefined;
        if (!old || !path || olds.includes(path) || rawUrl.exec(old)?.[0] !== rawUrl.exec(path)?.[0]) return [];
        if (!areAlike(old, path) || (isApplication && !rawUrl.test(path))) return [];
        const isLost = leadsSomewhere(diff.head.repo, file, old) && !leadsSomewhere(diff.head.repo, file, path);
        return isLost && isShown(diff.head.repo, file, hunk.headLine + offset)
          ? { place: placeIn(diff, hunk, offset), old, path }
          : [];
      });
    });
  });
}

/** Keys of a store and names of images look like paths too. So it must be a slip, or another file in the same subfolder. */
function areAlike(old: string, path: string): boolean {
  const folder = posix.dirname(path);
  const isSibling = folder.includes('/') && folder === posix.dirname(old) && /\.(ya?ml|json)$/.test(path);
  return isSibling || (nearest(path, [old]) !== undefined && path.replace(/\d/g, '') !== old.replace(/\d/g, ''));
}

/** From the file's folder, or from the top. */
function leadsSomewhere(repo: Repo, file: string, written: string): boolean {
  const path = written.replace(rawUrl, './');
  const starts = path.includes('/') ? [posix.dirname(file), '.'] : [posix.dirname(file)];
  return starts.some((start) => ['file', 'directory'].includes(repo.kind(posix.join(start, path))));
}
