import { remedies } from '../../appset/assumptions.ts';
import { type Assumption, restsOn } from '../../argo/assumption.ts';
import type { Deletion, FleetDiff, Pair } from '../../diff/model.ts';
import { isStandIn, type PlannedApplication } from '../../fleet/model.ts';
import { unknownParts } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import type { Json } from '../../yaml/value.ts';

/**
 * A difference between two versions of a stand-in is real only if the same values are unknown in both. Otherwise, as
 * when a selector stops fixing a label, it may only be our knowledge that changed.
 */
export function assumptionsOfEdit({ before, after }: Pair<PlannedApplication>): Assumption[] {
  const isComparable = !(isStandIn(before) || isStandIn(after)) || unknownsIn(before.value) === unknownsIn(after.value);
  return isComparable ? [] : [otherStandIn(after)];
}

/**
 * A set that drops a stand-in may delete nothing: a new stand-in may mean the same clusters, or the old one was only a
 * guess.
 */
export function assumptionsOfDeletion(diff: FleetDiff, { application: before, resource }: Deletion['start']) {
  const { sets, applications } = diff;
  const after = applications.after.get(before);
  if (resource) return after ? assumptionsOfEdit({ before, after }) : [];
  const set = before.set && sets.after.get(before.set);
  if (!set || !isStandIn(before)) return [];
  const mayLiveOn =
    restsOn(before, 'fitted-path', 'guessed-merge', 'guessed-branch') ||
    set.applications.some(
      (each) => !applications.before.has(each) && unknownsIn(each.name) !== unknownsIn(before.name),
    );
  return mayLiveOn ? [otherStandIn(set)] : [];
}

function unknownsIn(value: Json): string {
  return [...new Set(unknownParts(JSON.stringify(value)))].sort().join();
}

function otherStandIn({ origin }: Pick<PlannedApplication, 'origin'>): Assumption {
  return { kind: 'other-stand-in', place: () => placeOf(origin, 'spec'), remedy: remedies.listClusters };
}
