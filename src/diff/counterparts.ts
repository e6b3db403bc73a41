import { destinationOf, sourceAddresses } from '../argo/application.ts';
import { restsOn } from '../argo/assumption.ts';
import { isExcluded } from '../config/paths.ts';
import { type Application, type ApplicationSet, type ArgoObject, type Fleet, isWhole } from '../fleet/model.ts';
import { canonical } from '../yaml/value.ts';
import type { FleetDiff } from './model.ts';
import { pairUp } from './pairing.ts';

export interface Counterparts extends Omit<FleetDiff, 'changes'> {
  /** From an Application of the base to the one that deploys the same to the same place under another name. */
  renamed: ReadonlyMap<Application, Application>;
}

/** A name is what Argo CD goes by. The rest tells namesakes apart, even when their roots were renamed. */
const objectKeys: ((object: ArgoObject) => unknown)[] = [
  ({ name, host, namespace, root }) => [name, host, namespace, root.path],
  ({ name, host, value }) => [name, host, canonical(value)],
  ({ name, host, value }) => [name, host, destinationOf(value)],
  ({ name, host }) => [name, host],
];

const renameKeys: ((application: Application) => unknown)[] = [
  ({ value }) => canonical(value.spec),
  ({ value }) => [destinationOf(value), sourceAddresses(value)],
  // A template often makes the namespace from the same words as the name.
  ({ value, set }) => [set?.name, destinationOf(value).cluster, sourceAddresses(value), !set && destinationOf(value)],
];

/** Which Applications and sets of the head are which of the base. */
export function counterparts(base: Fleet, head: Fleet): Counterparts {
  const sets = pairUp<ApplicationSet>(base.sets, head.sets, objectKeys);
  const all = pairUp<Application>(base.declared, head.declared, objectKeys);
  const added = all.added.filter(absenceTest(head, base, all.before, sets.before));
  const removed = all.removed.filter(absenceTest(base, head, all.after, sets.after));
  const renames = pairUp(removed, added, renameKeys);
  const pairs = [...all.before, ...renames.before].map(([after, before]) => ({ before, after }));
  return { base, head, pairs, sets, applications: { ...all, added, removed }, renamed: renames.after };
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
      return !restsOn(otherSet, 'unpatched') && !isRelisted && otherSet.expansion.problems.length === 0;
    }
    const otherParent = parent && applications.get(parent);
    if (parent) return otherParent ? isWhole(otherParent) : isAbsent(parent);
    const otherRoot = roots.get(root.path);
    if (otherRoot) return otherRoot.problems.length === 0;
    if (other.repo.kind(root.path) === 'missing') return true;
    return !rootsDiffer && !broken.has(root.path) && !isExcluded(other.settings, root.path);
  };
  return (application) => real.has(application) && isAbsent(application);
}
