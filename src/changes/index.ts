import { destinationOf } from '../argo/application.ts';
import { diffFleets } from '../diff/index.ts';
import type { FleetDiff } from '../diff/model.ts';
import { printableDiff } from '../diff/print.ts';
import { referenceTo } from '../findings/application-refs.ts';
import type { Finding } from '../findings/finding.ts';
import { type Application, isStandIn } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { placeOf } from '../yaml/origin.ts';
import { compareFindings } from './findings.ts';
import { lastingPairs } from './lasting.ts';
import { loosenings } from './loosened.ts';
import type { ApplicationChange, Changes, Side } from './model.ts';
import { ignoreRuleChanges } from './rule-changes.ts';
import { loweredTop, newlyExcluded, newlyUnchecked } from './unseen.ts';

/** The head's findings, each marked new or not, and what else a reviewer should know of the change. */
export async function compare({
  top,
  commit,
  base,
  head,
}: {
  top: string;
  commit: string;
  base: Side;
  head: Side;
}): Promise<{
  findings: Finding[];
  changes: Changes;
}> {
  const pairs = lastingPairs(base.fleet, head.fleet);
  const { findings, resolved } = compareFindings(base, head, pairs);
  const changes = {
    base: commit,
    diff: await printableDiff(diffFleets(base.fleet, head.fleet)),
    resolved,
    rules: await ignoreRuleChanges(base.fleet, head.fleet),
    applications: applicationChanges(diffFleets(base.fleet, head.fleet)),
    loosened: [
      ...loosenings(base, head),
      ...loweredTop(top, base.fleet, head.fleet),
      ...newlyExcluded(base.fleet, head.fleet),
      ...newlyUnchecked(base, head, pairs),
    ],
  };
  return { findings, changes };
}

function applicationChanges({ applications, sets }: FleetDiff): ApplicationChange[] {
  const added = new Set(applications.added.filter((each) => !isStandIn(each)));
  const setOf = ({ set }: Application) => set && (sets.after.get(set) ?? set);
  const keyOf = (application: Application) => JSON.stringify([setOf(application)?.name, setOf(application)?.root.path]);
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

function onCluster(application: Application): ApplicationChange['added'][number] {
  return { ...referenceTo(application), cluster: destinationOf(application.value).cluster };
}
