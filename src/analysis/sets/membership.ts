import { destinationOf } from '../../argo/application.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { referenceTo } from '../../findings/application-refs.ts';
import type { ApplicationRef } from '../../findings/finding.ts';
import { isStandIn, type PlannedApplication } from '../../fleet/model.ts';
import { masked } from '../../kube/secrets.ts';
import { groupBy } from '../../lists.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';

/** The Applications that one set, or no set, gains and loses. */
export interface MembershipChange {
  set?: string;
  place?: Place;
  added: readonly (ApplicationRef & { cluster: string })[];
  removed: readonly (ApplicationRef & { cluster: string })[];
}

export function membershipChanges({ applications, sets }: FleetDiff): MembershipChange[] {
  const added = new Set(applications.added.filter((each) => !isStandIn(each)));
  const setOf = ({ set }: PlannedApplication) => set && (sets.after.get(set) ?? set);
  const keyOf = (application: PlannedApplication) =>
    JSON.stringify([setOf(application)?.name, setOf(application)?.root.path]);
  return groupBy([...added, ...applications.removed], keyOf).map((group) => {
    const set = setOf(group[0]);
    return {
      set: set?.name,
      place: set && !sets.removed.includes(set) ? placeOf(set.origin, 'metadata', 'name') : undefined,
      added: group.filter((application) => added.has(application)).map(onCluster),
      removed: group.filter((application) => !added.has(application)).map(onCluster),
    };
  });
}

function onCluster(application: PlannedApplication): MembershipChange['added'][number] {
  return { ...referenceTo(application), cluster: destinationOf(masked(application.value)).cluster };
}
