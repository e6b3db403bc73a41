import { posix } from 'node:path';
import { isKustomizationFile } from '../../render/index.ts';
import { placeOf } from '../../yaml/origin.ts';
import { stringsAt } from '../../yaml/value.ts';
import type { Fleet } from '../model.ts';
import { type UnlistedFile, unnamedManifests } from './unlisted.ts';

/** The files that a change takes off the `resources` of a kustomization in use, and that it leaves where they are. */
export function droppedFiles(
  { repo, roots, applications }: Fleet,
  base: Fleet,
  edited: Iterable<string>,
): UnlistedFile[] {
  const entriesOf = ({ repo: side }: Pick<Fleet, 'repo'>, list: string) =>
    stringsAt(side.documents(list)[0]?.value, 'resources').map((entry) => posix.join(list, '..', entry));
  const readersOf = (path: string) =>
    applications.filter(({ sources }) => sources.some(({ reads }) => reads.includes(path)));
  const isRead = (path: string) =>
    readersOf(path).length > 0 || roots.some(({ kind, reads }) => kind === 'kustomization' && reads.includes(path));
  return [...edited].filter(isKustomizationFile).flatMap((list) => {
    const [document] = repo.documents(list);
    const kept = entriesOf({ repo }, list);
    const gone = entriesOf(base, list).filter((path) => !kept.includes(path) && repo.kind(path) === 'file');
    if (!document || document.error || gone.length === 0 || !isRead(list)) return [];
    const place = placeOf(document.origin, 'resources');
    return gone.flatMap((path): UnlistedFile | [] => {
      const [first, ...rest] = isRead(path) ? [] : unnamedManifests(repo, path);
      return first ? { path, resources: [first, ...rest], list: place, applications: readersOf(list) } : [];
    });
  });
}
