import { posix } from 'node:path';
import type { Repo } from '../../repo/repo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { listAt } from '../../yaml/value.ts';
import type { DiscoveryProblem } from '../problems.ts';

/** An entry that starts with a host's name, or holds a scheme or a query, is fetched. */
const remoteEntry = /[:?]|^[\w-]+(\.[\w-]+)+\//;

/** Why we cannot tell what a kustomization includes: it does not parse, or it names something that is not there. */
export function kustomizationProblems(repo: Repo, file: string): DiscoveryProblem[] {
  const [document] = repo.documents(file);
  if (!document) return [];
  const { value, origin, error } = document;
  if (error) return [{ code: 'loose-file-syntax', arguments: { file, reason: error.message }, place: error.place }];
  return ['resources', 'bases', 'components'].flatMap((key) =>
    listAt(value, key).flatMap((entry, index): DiscoveryProblem[] => {
      if (typeof entry !== 'string' || remoteEntry.test(entry)) return [];
      const path = posix.join(file, '..', entry);
      if (repo.kind(path) !== 'missing') return [];
      return [{ code: 'kustomization-entry-missing', arguments: { path }, place: placeOf(origin, key, index) }];
    }),
  );
}
