import { editedPaths } from '../diff/hunks.ts';
import type { Counterparts } from '../diff/model.ts';
import { schemaFiles } from '../fleet/files/listed-crds.ts';
import { hasServerSideDiffByDefault, turnsOnServerSideDiff } from '../fleet/installations/server-side-diff.ts';
import type { Fleet } from '../fleet/model.ts';

/**
 * Whether the change edits something that applies to every Application without being among its files, such as the
 * settings.
 */
export function altersEveryVerdict(pairs: Counterparts): boolean {
  const { base, head } = pairs;
  const edited = editedPaths(pairs);
  const editsSchemas = ({ repo, settings }: Fleet) =>
    settings.schemas
      .flatMap((location) => schemaFiles(repo, location))
      .some((path) => edited.has(path) || edited.has(repo.realPath(path) ?? path));
  const editsDiffMode = (fleet: Fleet) => [...edited].some((path) => turnsOnServerSideDiff(fleet, path));
  return (
    JSON.stringify(base.writtenSettings) !== JSON.stringify(head.writtenSettings) ||
    [base, head].some(editsSchemas) ||
    ([base, head].some(editsDiffMode) && hasServerSideDiffByDefault(base) !== hasServerSideDiffByDefault(head))
  );
}
