import page from '../../docs/rules/shared-resource.md';
import { ownerOf } from '../analysis/owner.ts';
import { hasSyncOption, syncOptionsPath } from '../argo/application.ts';
import { isHook } from '../argo/hooks.ts';
import { argoKindOf } from '../argo/objects.ts';
import { diffFleets } from '../diff/index.ts';
import type { FleetDiff } from '../diff/model.ts';
import { named } from '../findings/identity.ts';
import type { Match, Rule } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { describeResource, type Resource, resourceKey } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf, samePlace } from '../yaml/origin.ts';
import { sameValue } from '../yaml/value.ts';

interface Claim {
  application: Application;
  resource: Resource;
}

interface Repeat {
  lost: Resource;
  kept: Resource;
}

export const sharedResource: Rule = {
  id: 'shared-resource',
  severity: 'warning',
  page,
  needsBase: 'partly',
  *check(fleet, base) {
    if (base) yield* refusedTakeovers(diffFleets(base, fleet));
    const claims: Claim[] = [];
    for (const application of fleet.applications) {
      const copies = groupBy(application.resources.filter(isComparable), resourceKey);
      const repeats: Repeat[] = [];
      for (const [first, ...rest] of copies) {
        const last = rest.at(-1);
        if (last) repeats.push({ lost: first, kept: last });
        if (!hasUnknown(application.cluster)) claims.push({ application, resource: last ?? first });
      }
      for (const twice of groupBy(repeats.filter(isReadTwice), ({ kept }) => classOf(kept)))
        yield readTwice(application, twice[0].kept, twice.length);
      for (const repeat of repeats) if (!isReadTwice(repeat)) yield repeated(application, repeat);
    }
    // Applications of one name are one object in the cluster, which shares nothing with itself.
    const contested = groupBy(
      claims,
      ({ application, resource }) => `${application.argocd}\n${application.cluster}\n${resourceKey(resource)}`,
    )
      .filter((group) => group.length > 1)
      .map((group) => groupBy(group, ({ application }) => application.name).map(([claim]) => claim))
      .filter((group) => group.length > 1);
    for (const objects of groupBy(contested, (group) =>
      [
        classOf(group[0]?.resource),
        ...group.map(({ application }) => `${application.root.path}:${application.name}`),
      ].join(),
    )) {
      yield* shared(objects[0], objects.length);
    }
  },
};

function refusesShared({ value }: Application): boolean {
  return hasSyncOption(value, 'FailOnSharedResource=true');
}

/** An object keeps the mark of its old Application until the new one has applied it, which that then refuses to do. */
function* refusedTakeovers(diff: FleetDiff): Generator<Match> {
  for (const { before, resources } of diff.changes) {
    for (const { resource, removal, heir } of resources) {
      if (!before || !heir || heir.shared || removal?.why !== 'adopted') continue;
      const { application } = heir;
      const isMarked = isComparable(resource) && resource.kind !== 'CustomResourceDefinition';
      if (!isMarked || !refusesShared(application) || application.name === before.name) continue;
      yield {
        place: placeOf(application.origin, ...syncOptionsPath),
        identity: ['takeover', named(ownerOf(application))],
        severity: 'error',
        message: `${describeResource(resource)} passes to ${application.name}, but is still marked as part of ${before.name}. With FailOnSharedResource=true the sync will fail.`,
        help: 'Leave FailOnSharedResource=true out until the new Application has synced.',
        applications: [application],
        premises: ['merge'],
        edit: { before, after: application },
      };
    }
  }
}

function isComparable({ name, namespace, value }: Resource): boolean {
  return name !== '' && !hasUnknown(name) && !hasUnknown(namespace) && !isHook(value);
}

/** One finding counts objects of one class: those that deploy others, or all the rest. */
function classOf(resource: Resource | undefined): 'deployer' | 'plain' {
  const kind = resource && argoKindOf(resource);
  return kind === 'Application' || kind === 'ApplicationSet' ? 'deployer' : 'plain';
}

/** Both come from one line: a base that is included twice, or a chart's loop. */
function isReadTwice({ lost, kept }: Repeat): boolean {
  return samePlace(placeOf(lost.origin, 'metadata', 'name'), placeOf(kept.origin, 'metadata', 'name'));
}

function readTwice(application: Application, resource: Resource, objects: number): Match {
  const what = `${describeResource(resource)}${objects > 1 ? ` and ${objects - 1} more reach` : ' reaches'}`;
  return {
    place: placeOf(resource.origin, 'metadata', 'name'),
    identity: ['repeated', resource.group, resource.kind, resource.name],
    message: `${what} one Application more than once from the same definition. The last copy replaces the others whole, and Argo CD shows a RepeatedResourceWarning.`,
    help: 'Look for a base or file that is included in several places, or a loop that repeats a name, and keep one.',
    resource,
    applications: [application],
  };
}

function repeated(application: Application, { lost, kept }: Repeat): Match {
  const effect = sameValue(lost.value, kept.value) ? 'The copies are equal' : 'The last replaces the others whole';
  return {
    place: placeOf(kept.origin, 'metadata', 'name'),
    identity: ['repeated', kept.group, kept.kind, kept.name],
    message: `${describeResource(kept)} is defined more than once in one Application. ${effect}, and Argo CD shows a RepeatedResourceWarning.`,
    help: 'Keep one definition, or give them different names.',
    related: [{ place: placeOf(lost.origin, 'metadata', 'name'), label: 'the definition that is lost' }],
    resource: kept,
    applications: [application],
  };
}

function* shared(claims: readonly Claim[], objects: number): Generator<Match> {
  const [first, second] = claims;
  if (!first || !second) return;
  const what = `${describeResource(second.resource)}${objects > 1 ? ` and ${objects - 1} more belong` : ' belongs'}`;
  const others = claims.length > 2 ? ` and ${claims.length - 2} more Applications` : '';
  const strict = claims.find(({ application }) => refusesShared(application));
  const effect = strict
    ? `${strict.application.name} has FailOnSharedResource=true, so its syncs fail once the other has taken it.`
    : 'Each sync takes it from the other, so one is always OutOfSync, and pruning or deleting either removes it.';
  yield {
    place: placeOf(second.resource.origin, 'metadata', 'name'),
    identity: ['shared', ...[...new Set(claims.map(({ application }) => ownerOf(application)).sort())].map(named)],
    message: `${what} to both ${first.application.name} and ${second.application.name}${others} on one cluster. ${effect}`,
    severity: strict ? 'error' : 'warning',
    help: 'Let one Application own it, or give each its own name or namespace. The one that drops it may prune it, so first merge the sync option Prune=false in its annotation.',
    related: [
      { place: placeOf(first.resource.origin, 'metadata', 'name'), label: `as ${first.application.name} has it` },
      ...[first, second].map(({ application }) => ({
        place: placeOf(application.origin, 'metadata', 'name'),
        label: ownerOf(application),
      })),
    ],
    applications: claims.map(({ application }) => application),
    resource: second.resource,
    premises: ['existence'],
  };
}
