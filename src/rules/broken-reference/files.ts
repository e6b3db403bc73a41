import { lostPaths } from '../../diff/lost-paths.ts';
import type { FleetDiff } from '../../diff/model.ts';
import type { Match } from '../../findings/match.ts';

export function lostFiles(diff: FleetDiff): Match[] {
  return lostPaths(diff).map(({ place, old, path }) => ({
    place,
    identity: ['path', path],
    message: `This change turns ${old}, which is in this repository, into ${path}, which is not.`,
    help: 'Correct the path, or add what it names.',
    isLastResort: true,
  }));
}
