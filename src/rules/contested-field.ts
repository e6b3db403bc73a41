import page from '../../docs/rules/contested-field.md';
import type { Drift } from '../analysis/drift/drift.ts';
import { overwritesBy, overwritesOf, signsIn } from '../analysis/drift/overwrites.ts';
import { visibleDrifts } from '../analysis/drift/visible.ts';
import { describeFields } from '../analysis/drift/words.ts';
import { automationOf } from '../argo/application.ts';
import { clusterOf } from '../cluster/cluster.ts';
import { type Deployed, deployedBy } from '../cluster/lookup.ts';
import { fieldName, named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { remedyOf } from '../fixes/drift.ts';
import { comparedResources, type Fleet } from '../fleet/model.ts';
import { mayBeClaimed } from '../kube/claims.ts';
import { describeResource } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';

export const contestedField: Rule = {
  id: 'contested-field',
  severity: 'warning',
  page,
  application(application, { fleet }) {
    const signs = () => signsIn(application);
    const pending: Promise<Match[]>[] = [];
    for (const resource of comparedResources(application)) {
      const drifts = overwritesOf(resource, signs);
      if (drifts.length > 0) pending.push(matchesOf(fleet, deployedBy(application, resource), drifts));
      if (mayBeClaimed(resource)) pending.push(claimedMatches(fleet, deployedBy(application, resource)));
    }
    return pending.length > 0 ? Promise.all(pending).then((matches) => matches.flat()) : [];
  },
};

async function claimedMatches(fleet: Fleet, deployed: Deployed): Promise<Match[]> {
  const { application, resource } = deployed;
  const claimants = await clusterOf(fleet, application).claimantsOf(resource);
  // Unknown names that look alike need not be equal.
  const isKnown = !hasUnknown([application.cluster, resource.namespace, resource.name]);
  const own = claimants.filter((each) => each.application === application);
  for (const claimant of own.length > 0 || !isKnown ? own : claimants) {
    const drifts = overwritesBy(claimant.resource, resource);
    if (drifts.length > 0) return matchesOf(fleet, deployed, drifts, claimant);
  }
  return [];
}

async function matchesOf(
  fleet: Fleet,
  deployed: Deployed,
  all: readonly Drift[],
  claimant?: Deployed,
): Promise<Match[]> {
  const { application, resource } = deployed;
  const effect = automationOf(application.value).selfHeal
    ? 'Self-heal and the controller undo each other'
    : "It shows as OutOfSync, and every sync puts Git's value back";
  return groupBy(await visibleDrifts(fleet, deployed, all), ({ reason }) => reason).map((drifts) => {
    const [{ path, reason, cure }] = drifts;
    return {
      place: placeOf(resource.origin, ...path),
      identity: [
        named(`${resource.kind} ${resource.name}`),
        cure === 'remove-object' ? resource.kind : fieldName(path),
      ],
      message: `Git sets ${describeFields(resource, drifts)} of ${describeResource(resource)}, but ${reason}, and no ignore rule hides it. ${effect}.`,
      ...remedyOf(fleet, deployed, drifts),
      related: claimant && [
        { place: placeOf(claimant.resource.origin, 'metadata', 'name'), label: describeResource(claimant.resource) },
      ],
      applications: [application],
      resource,
      neighbours: claimant && [claimant],
      premises: ['spec'],
    };
  });
}
