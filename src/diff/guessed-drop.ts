import { restsOn } from '../argo/assumption.ts';
import { isStandIn } from '../fleet/model.ts';
import { unknownParts } from '../template/unknown.ts';
import type { Deletion, FleetDiff } from './model.ts';

/**
 * Whether a set may only seem to drop a stand-in. The Applications that it stands for may live on behind one whose name
 * has other unknown parts, as when a selector stops fixing a label, or they may rest on a guess that the change upsets.
 */
export function isGuessedDrop({ sets, applications }: FleetDiff, { application, resource }: Deletion['start']) {
  const set = application.set && sets.after.get(application.set);
  if (resource || !set || !isStandIn(application)) return false;
  if (restsOn(application, 'fitted-path', 'guessed-merge', 'guessed-branch')) return true;
  const unknowns = (name: string) => unknownParts(name).sort().join();
  return set.applications.some(
    (each) => !applications.before.has(each) && unknowns(each.name) !== unknowns(application.name),
  );
}
