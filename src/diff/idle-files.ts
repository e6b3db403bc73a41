import { posix } from 'node:path';
import { dependsOnFile } from '../appset/reads.ts';
import { isExcluded } from '../config/paths.ts';
import { type Application, isWhole, type Root, renderAll } from '../fleet/model.ts';
import { canonical } from '../yaml/value.ts';
import { editedPaths } from './hunks.ts';
import type { FleetDiff } from './model.ts';

const manifestFile = /(^|\/)[^./][^/]*\.(ya?ml|json|tpl)$/;

/**
 * Edited files that change no render, although a source reads them or a file beside them. A file is left out when
 * anything that reads it changes, is not fully rendered, or has random output.
 */
export async function idleFiles(diff: FleetDiff): Promise<string[]> {
  const { base, head } = diff;
  const edited = [...editedPaths(diff)].filter(
    (path) => manifestFile.test(path) && head.repo.kind(path) === 'file' && !isExcluded(head.settings, path),
  );
  if (edited.length === 0) return [];
  const changed = diff.changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());

  const oldRoots = new Map(base.roots.map((root) => [root.path, root]));
  const contentOf = (root: Root | undefined) => root && canonical(root.resources.map(({ value }) => value));
  const roots = head.roots.filter(({ reads }) => reads.some((path) => edited.includes(path)));
  const busyRoots = roots.filter(
    (root) => root.problems.length > 0 || contentOf(root) !== contentOf(oldRoots.get(root.path)),
  );
  const effective = new Set([...readsOf(changed), ...busyRoots.flatMap(({ reads }) => reads)]);
  const busySets = [...new Set(changed.flatMap(({ set }) => set ?? []))];
  const suspects = edited.filter(
    (path) => !effective.has(path) && !busySets.some(({ expansion }) => dependsOnFile(expansion.reads, path)),
  );
  const folders = new Set(suspects.map(posix.dirname));
  const nearby = await renderAll(
    folders.size === 0
      ? []
      : head.applications.filter(({ sources }) =>
          sources.some(({ reads }) => reads.some((path) => folders.has(posix.dirname(path)))),
        ),
  );
  const unsure = nearby.filter((each) => !isWhole(each) || each.sources.some(({ volatile }) => volatile.size > 0));
  const [inSight, outOfSight] = [foldersOf(nearby), foldersOf(unsure)];
  return suspects.filter((path) => inSight.has(posix.dirname(path)) && !outOfSight.has(posix.dirname(path)));
}

function readsOf(applications: readonly Application[]): string[] {
  const lists = new Set(applications.flatMap(({ sources }) => sources.map(({ reads }) => reads)));
  return [...lists].flat();
}

/**
 * The folders that the Applications read from, except the repository root, which holds many files that are not
 * manifests.
 */
function foldersOf(applications: readonly Application[]): Set<string> {
  const folders = new Set([...new Set(readsOf(applications))].map((path) => posix.dirname(path)));
  folders.delete('.');
  return folders;
}
