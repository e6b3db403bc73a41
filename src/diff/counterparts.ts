import { isDeepStrictEqual } from 'node:util';
import { destinationOf, inCluster, sourceAddresses } from '../argo/application.ts';
import { type Cluster, clusterOf } from '../cluster/cluster.ts';
import { isExcluded } from '../config/paths.ts';
import { clusterNameOf } from '../fleet/cluster-secrets.ts';
import {
  type Application,
  type ApplicationSet,
  type ArgoObject,
  type Fleet,
  isStandIn,
  isSwitchedOff,
  isUnpatched,
  isWhole,
  type PlannedApplication,
} from '../fleet/model.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, canonical } from '../yaml/value.ts';
import { resourceAbsenceTest } from './coverage.ts';
import type { Counterparts, Pair } from './model.ts';
import { deployerOf } from './ownership.ts';
import { type Pairing, pairUp } from './pairing.ts';

/**
 * Keys that pair an object across a change. Argo CD goes by the name; the rest tells equal names apart, even when a
 * root was renamed.
 */
const objectKeys: ((object: ArgoObject) => unknown)[] = [
  ({ name, host, namespace, root }) => [name, host, namespace, root.path],
  ({ name, host, value }) => [name, host, canonical(value)],
  ({ name, host, value }) => [name, host, destinationOf(value)],
  ({ name, host }) => [name, host],
];

const renameKeys: ((application: PlannedApplication) => unknown)[] = [
  ({ value }) => canonical(value.spec),
  ({ value }) => [destinationOf(value), sourceAddresses(value)],
  // A template often makes the namespace from the same words as the name.
  ({ value, set }) => [set?.name, destinationOf(value).cluster, sourceAddresses(value), !set && destinationOf(value)],
];

/** Which Applications and sets of the head are which of the base. */
export async function counterparts(base: Fleet, head: Fleet): Promise<Counterparts> {
  const inactiveSide = inactiveTest(base, head);
  const sets = withoutInactive(namesakesOf(base.sets, head.sets, inactiveSide), inactiveSide);
  const namesakes = namesakesOf(base.declared, head.declared, inactiveSide);
  const all = withoutInactive(namesakes, inactiveSide);
  const added = all.added.filter(absenceTest(head, base, await parentsIn(head, all.before), sets.before));
  const removed = all.removed.filter(absenceTest(base, head, await parentsIn(base, all.after), sets.after));
  const renames = pairUp(
    removed.filter((each) => !namesakes.after.has(each)),
    added.filter((each) => !namesakes.before.has(each)),
    renameKeys,
  );
  const pairs = [...namesakes.before, ...renames.before].map(([after, before]) => ({ before, after }));
  return { base, head, pairs, sets, applications: { ...all, added, removed }, renamed: renames.after };
}

/**
 * Pairs objects by name. An inactive one has no parent to say which cluster it is on, so it is paired whatever its
 * host.
 */
function namesakesOf<T extends ArgoObject>(
  base: readonly T[],
  head: readonly T[],
  inactiveSide: InactiveTest,
): Pairing<T> {
  const known = pairUp<T>(base, head, objectKeys);
  const rest = pairUp(known.removed, known.added, [({ name, value }) => [name, canonical(value)], ({ name }) => name]);
  const withInactive = [...rest.before].filter(([after, before]) => inactiveSide({ before, after }));
  const before = new Map([...known.before, ...withInactive]);
  const after = new Map([...before].map(([now, old]) => [old, now]));
  return {
    before,
    after,
    added: known.added.filter((each) => !before.has(each)),
    removed: known.removed.filter((each) => !after.has(each)),
  };
}

/** The side, if any, on which an object is inactive: we find it in the repository, but Argo CD does not have it. */
type InactiveTest = (pair: Pair<ArgoObject>) => keyof Pair<unknown> | undefined;

/**
 * An object is inactive in three cases. On the head: its parent stops listing its file, which we then find as a root of
 * its own; or it is a stand-in that merely has the name of a known cluster's Application. On the base: it was switched
 * off, and is now listed again.
 */
function inactiveTest(base: Fleet, head: Fleet): InactiveTest {
  const pathsOf = ({ roots }: Fleet) => new Set(roots.map(({ path }) => path));
  const [old, now] = [pathsOf(base), pathsOf(head)];
  return ({ before, after }) => {
    const hasLeftRoot = now.has(before.root.path) && !old.has(after.root.path);
    // A root that manages itself is no parent, but prunes as one does.
    const isUnlisted = hasLeftRoot && (before.parent ?? (isSwitchedOff(after) && deployerOf(base, before)));
    if (isUnlisted && (before.host === after.host || !after.parent)) return 'after';
    if (isStandIn(after) && !isStandIn(before) && haveSameGenerators(before, after)) return 'after';
    return isSwitchedOff(before) && !isSwitchedOff(after) ? 'before' : undefined;
  };
}

function haveSameGenerators(...objects: (ArgoObject & Pick<PlannedApplication, 'set'>)[]): boolean {
  const [a, b] = objects.map(({ set }) => set && canonical(at(set.value, 'spec', 'generators') ?? null));
  return a !== undefined && a === b;
}

/**
 * Splits each pair with an inactive side. The active side then counts as added or removed, and the inactive one as
 * nothing.
 */
function withoutInactive<T extends ArgoObject>(pairing: Pairing<T>, inactiveSide: InactiveTest): Pairing<T> {
  const pairs = [...pairing.before].map(([after, before]) => ({
    before,
    after,
    inactive: inactiveSide({ before, after }),
  }));
  const kept = pairs.filter(({ inactive }) => !inactive);
  return {
    before: new Map(kept.map(({ before, after }) => [after, before])),
    after: new Map(kept.map(({ before, after }) => [before, after])),
    added: [...pairing.added, ...pairs.filter(({ inactive }) => inactive === 'before').map(({ after }) => after)],
    removed: [...pairing.removed, ...pairs.filter(({ inactive }) => inactive === 'after').map(({ before }) => before)],
  };
}

/** Maps each parent Application of `own` to its rendered version on the other side, where it may have no children. */
async function parentsIn(
  own: Fleet,
  others: ReadonlyMap<PlannedApplication, PlannedApplication>,
): Promise<Map<Application, Application>> {
  const parents = [...new Set(own.declared.flatMap(({ parent }) => parent ?? []))];
  const pairs = await Promise.all(
    parents.map(async (parent) => [parent, await others.get(parent)?.rendered()] as const),
  );
  return new Map(pairs.flatMap(([parent, other]) => (other ? [[parent, other]] : [])));
}

/**
 * Tests whether an Application of `own` is really absent from `other`. It is not when its root, parent or set merely
 * fails there, or is no longer checked.
 */
function absenceTest(
  own: Fleet,
  other: Fleet,
  parents: ReadonlyMap<Application, Application>,
  sets: ReadonlyMap<ApplicationSet, ApplicationSet>,
): (application: PlannedApplication) => boolean {
  const real = new Set(own.applications);
  const roots = new Map(other.roots.map((root) => [root.path, root]));
  const broken = new Set(other.problems.map(({ place }) => place.file));
  const differs = (key: 'roots' | 'clusters') =>
    JSON.stringify(own.settings[key]) !== JSON.stringify(other.settings[key]);
  const [rootsDiffer, clustersDiffer] = [differs('roots'), differs('clusters')];
  const losesSightOfClusters = hidesClusterSecret(own, other);
  const isAbsent = (application: PlannedApplication): boolean => {
    const { set, parent, root } = application;
    const otherSet = set && sets.get(set);
    if (otherSet) {
      const isRelisted =
        (losesSightOfClusters || (clustersDiffer && !isListedAlike(application.cluster, own, other))) &&
        canonical(otherSet.value.spec).includes('"clusters":');
      const isSettled =
        isStandIn(application) && otherSet.applications.length > 0 && !otherSet.applications.some(isStandIn);
      return !isUnpatched(otherSet) && !isRelisted && !isSettled && otherSet.expansion.problems.length === 0;
    }
    const otherParent = parent && parents.get(parent);
    if (parent && !otherParent) return isAbsent(parent);
    if (parent && otherParent) {
      const rendered = parent.resources.find(({ value }) => value === (set ?? application).value);
      return rendered ? resourceAbsenceTest([parent, own], [otherParent, other])(rendered) : isWhole(otherParent);
    }
    const otherRoot = roots.get(root.path);
    if (otherRoot) return otherRoot.problems.length === 0;
    if (other.repo.kind(root.path) === 'missing') return true;
    return !rootsDiffer && !broken.has(root.path) && !isExcluded(other.settings, root.path);
  };
  return (application) => real.has(application) && isAbsent(application);
}

/** `other` lacks a cluster Secret of `own` only because what holds it does not build there. Argo CD keeps the live one. */
function hidesClusterSecret(own: Fleet, other: Fleet): boolean {
  const kept = new Set(other.clusterSecrets.map(({ secretName }) => secretName));
  const files = own.clusterSecrets.flatMap(({ secretName, origin }) =>
    kept.has(secretName) ? [] : placeOf(origin).file,
  );
  return (
    files.length > 0 &&
    [...other.roots, ...other.followed.flatMap(({ sources }) => sources)].some(
      (part) =>
        part.problems.length > 0 &&
        (!('manifests' in part) || part.manifests.length === 0) &&
        files.some((file) => part.reads.includes(file)),
    )
  );
}

/**
 * The `clusters` setting makes no difference to this cluster: both sides have the same entry, or a Secret that wins over it.
 * An Application for `in-cluster` may have been generated for any other.
 */
function isListedAlike(cluster: string, one: Fleet, other: Fleet): boolean {
  const entryIn = ({ settings }: Fleet) => settings.clusters?.find(({ name }) => name === cluster);
  const goesBySecret = (fleet: Fleet) =>
    (!fleet.settings.clusters || entryIn(fleet)) &&
    fleet.clusterSecrets.some((each) => clusterNameOf(each) === cluster);
  if (cluster === inCluster.name) return false;
  return [one, other].every(goesBySecret) || (!!entryIn(one) && isDeepStrictEqual(entryIn(one), entryIn(other)));
}

/**
 * What one side deploys to the cluster of an Application of either side. The Application's counterpart on that side, if
 * any, decides the root.
 */
export function clusterOn(pairs: Counterparts, side: keyof Pair<unknown>, application: PlannedApplication): Cluster {
  const { argocd, root, name } =
    pairs.applications[side].get(application) ?? ((side === 'after' && pairs.renamed.get(application)) || application);
  return clusterOf(side === 'after' ? pairs.head : pairs.base, { argocd, root, name, cluster: application.cluster });
}
