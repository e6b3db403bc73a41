import { destinationOf } from '../argo/application.ts';
import { isExcluded } from '../config/paths.ts';
import type { Application, ApplicationSet, ArgoObject, Fleet } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { once } from '../memo.ts';
import { canonical } from '../yaml/value.ts';

export interface Pairing<T> {
  /** From each item after the change to the same one before it, and back. */
  before: ReadonlyMap<T, T>;
  after: ReadonlyMap<T, T>;
  added: readonly T[];
  removed: readonly T[];
}

/** Pairs items one to one: by the first key, then those that are left by the next, and so on. */
export function pairUp<T>(base: readonly T[], head: readonly T[], keys: readonly ((item: T) => unknown)[]): Pairing<T> {
  const [before, after] = [new Map<T, T>(), new Map<T, T>()];
  let [removed, added] = [base, head];
  for (const key of keys) {
    if (removed.length === 0 || added.length === 0) break;
    const keyOf = (item: T) => JSON.stringify(key(item));
    const waiting = new Map(groupBy(removed.toReversed(), keyOf).map((group) => [keyOf(group[0]), group]));
    for (const item of added) {
      const old = waiting.get(keyOf(item))?.pop();
      if (old === undefined) continue;
      before.set(item, old);
      after.set(old, item);
    }
    [removed, added] = [removed.filter((item) => !after.has(item)), added.filter((item) => !before.has(item))];
  }
  return { before, after, added, removed };
}

export interface Counterparts {
  /** Of all declared Applications. `added` and `removed` hold only those that the other side is known to lack. */
  applications: Pairing<Application>;
  sets: Pairing<ApplicationSet>;
}

/** A name is what Argo CD goes by. The rest tells namesakes apart, even when their roots were renamed. */
const objectKeys: ((object: ArgoObject) => unknown)[] = [
  ({ name, host, namespace, root }) => [name, host, namespace, root.path],
  ({ name, host, value }) => [name, host, canonical(value)],
  ({ name, host, value }) => [name, host, destinationOf(value)],
  ({ name, host }) => [name, host],
];

const known = new WeakMap<Fleet, WeakMap<Fleet, Counterparts>>();

/** Which Applications and sets of the head are which of the base. */
export function counterparts(base: Fleet, head: Fleet): Counterparts {
  const byBase = once(known, head, () => new WeakMap());
  return once(byBase, base, () => findCounterparts(base, head));
}

function findCounterparts(base: Fleet, head: Fleet): Counterparts {
  const sets = pairUp<ApplicationSet>(base.sets, head.sets, objectKeys);
  const all = pairUp<Application>(base.declared, head.declared, objectKeys);
  const added = all.added.filter(absenceTest(head, base, all.before, sets.before));
  const removed = all.removed.filter(absenceTest(base, head, all.after, sets.after));
  return { sets, applications: { ...all, added, removed } };
}

/** An Application also drops out of sight when what makes it breaks or is no longer checked. That is no removal. */
function absenceTest(
  own: Fleet,
  other: Fleet,
  applications: ReadonlyMap<Application, Application>,
  sets: ReadonlyMap<ApplicationSet, ApplicationSet>,
): (application: Application) => boolean {
  const real = new Set(own.applications);
  const roots = new Map(other.roots.map((root) => [root.path, root]));
  const broken = new Set(other.problems.map(({ place }) => place.file));
  const differs = (key: 'roots' | 'clusters') =>
    JSON.stringify(own.settings[key]) !== JSON.stringify(other.settings[key]);
  const [rootsDiffer, clustersDiffer] = [differs('roots'), differs('clusters')];
  const isAbsent = ({ set, parent, root }: Application): boolean => {
    const otherSet = set && sets.get(set);
    if (otherSet) {
      const isRelisted = clustersDiffer && canonical(otherSet.value.spec).includes('"clusters":');
      return !otherSet.asWritten && !isRelisted && otherSet.expansion.problems.length === 0;
    }
    if (parent) return applications.get(parent)?.complete ?? isAbsent(parent);
    const otherRoot = roots.get(root.path);
    if (otherRoot) return otherRoot.problems.length === 0;
    if (other.repo.kind(root.path) === 'missing') return true;
    return !rootsDiffer && !broken.has(root.path) && !isExcluded(other.settings, root.path);
  };
  return (application) => real.has(application) && isAbsent(application);
}
