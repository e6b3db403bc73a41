import { posix } from 'node:path';
import { argoKindOf } from '../../argo/objects.ts';
import { isKustomizationFile } from '../../render/index.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Fleet, PlannedApplication, PlannedSource } from '../model.ts';
import type { StrandedFile } from './stranded.ts';
import { type UnlistedFile, unnamedManifests } from './unlisted.ts';

/**
 * The files that a change takes off the `resources` of a kustomization in use, and that it leaves where they are. A file
 * is retired on purpose when the change also edits another manifest of that kustomization's folder, or when it holds
 * only Applications and ApplicationSets, which people switch off in this way.
 */
export function droppedFiles(
  { repo, roots, applications }: Fleet,
  base: Fleet,
  edited: Iterable<string>,
): (UnlistedFile & { isRetired: boolean })[] {
  const paths = [...edited];
  const entriesOf = ({ repo: side }: Pick<Fleet, 'repo'>, list: string) =>
    stringsAt(side.documents(list)[0]?.value, 'resources').map((entry) => posix.join(list, '..', entry));
  const readersOf = (path: string) =>
    applications.filter(({ sources }) => sources.some(({ reads }) => reads.includes(path)));
  const isRead = (path: string) =>
    readersOf(path).length > 0 || roots.some(({ kind, reads }) => kind === 'kustomization' && reads.includes(path));
  return paths.filter(isKustomizationFile).flatMap((list) => {
    const [document] = repo.documents(list);
    const kept = entriesOf({ repo }, list);
    const gone = entriesOf(base, list).filter((path) => !kept.includes(path) && repo.kind(path) === 'file');
    if (!document || document.error || gone.length === 0 || !isRead(list)) return [];
    const place = placeOf(document.origin, 'resources');
    const editsSibling = paths.some(
      (path) => path !== list && !gone.includes(path) && posix.dirname(path) === posix.dirname(list) && isRead(path),
    );
    return gone.flatMap((path) => {
      const [first, ...rest] = isRead(path) ? [] : unnamedManifests(repo, path);
      if (!first) return [];
      const resources = [first, ...rest] as const;
      const isRetired = editsSibling || resources.every((each) => argoKindOf(each)?.startsWith('Application'));
      return { path, resources, list: place, applications: readersOf(list), isRetired };
    });
  });
}

/** The files that a directory source read on the base, and that are left below its folder once it stops recursing. */
export function unrecursedFiles(fleet: Fleet, before: PlannedApplication, after: PlannedApplication): StrandedFile[] {
  const recurses = ({ value }: PlannedSource) => at(value, 'directory', 'recurse') === true;
  return after.sources.flatMap((source) => {
    const path = stringAt(source.value, 'path');
    const old = before.sources.find((each) => stringAt(each.value, 'path') === path && recurses(each));
    if (old?.tool !== 'directory' || source.tool !== 'directory' || recurses(source)) return [];
    const read = new Set(fleet.applications.flatMap(({ sources }) => sources.flatMap(({ reads }) => reads)));
    return old.reads.flatMap((file): StrandedFile | [] => {
      const [first, ...rest] = read.has(file) ? [] : unnamedManifests(fleet.repo, file);
      return first
        ? {
            path: file,
            resources: [first, ...rest],
            why: 'subfolder',
            folder: posix.join(path, '.'),
            applications: [after],
          }
        : [];
    });
  });
}
