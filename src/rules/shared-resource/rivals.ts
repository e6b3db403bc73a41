import { ownerOf } from '../../analysis/owner.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { type Deployed, deployedBy } from '../../cluster/lookup.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { RuleContext } from '../../findings/rule.ts';
import { appliedResources, type Fleet } from '../../fleet/model.ts';
import { describeResource, resourceKey } from '../../kube/resource.ts';
import { groupBy } from '../../lists.ts';
import { Memo, once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { classOf, isComparable, refusesShared } from './objects.ts';

const toldByRun = new WeakMap<RuleContext, Set<string>>();

/** One match stands for all objects of a class that the same Applications have. */
export async function rivalsFor(deployed: Deployed, context: RuleContext): Promise<Match[]> {
  const { fleet } = context;
  const claims = await claimsTo(deployed, fleet);
  const [first, second] = claims;
  if (!first || !second) return [];
  const [key, told] = [keyOf(claims), once(toldByRun, context, () => new Set())];
  if (told.has(key)) return [];
  told.add(key);
  const ofSecond = new Set(second.application.resources.map(resourceKey));
  const common = appliedResources(first.application).filter((each) => ofSecond.has(resourceKey(each)));
  const all = await Promise.all(common.map((each) => claimsTo(deployedBy(deployed.application, each), fleet)));
  const objects = all.filter((each) => keyOf(each) === key);
  return [...shared(objects[0] ?? claims, objects.length)];
}

const claimsByObject = new Memo<Promise<Deployed[]>>();

/** Applications of one name are one object in the cluster, which shares nothing with itself. Nor do two that exclude each other. */
async function claimsTo({ application, resource }: Deployed, fleet: Fleet): Promise<readonly Deployed[]> {
  if (!isComparable(resource) || hasUnknown(application.cluster)) return [];
  const cluster = clusterOf(fleet, application);
  return claimsByObject.get(cluster, resourceKey(resource), async () => {
    const holders = await cluster.holdersOf(resource);
    if (holders.length < 2) return holders;
    const byName = groupBy(
      holders.filter((each) => isComparable(each.resource)),
      (each) => each.application.name,
    );
    return cluster.compatible(byName.map(([claim]) => claim));
  });
}

const keys = new WeakMap<readonly Deployed[], string>();

function keyOf(claims: readonly Deployed[]): string {
  return once(keys, claims, () =>
    [
      classOf(claims[0]?.resource),
      ...claims.map(({ application: { root, name, cluster } }) => `${root.path}:${name}:${cluster}`),
    ].join(),
  );
}

function* shared(claims: readonly Deployed[], objects: number): Generator<Match> {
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
    neighbours: [first, second],
    premises: ['existence'],
  };
}
