import type { Cluster } from '../../cluster/cluster.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { isWritten, mayBeWritten } from '../../fleet/files/written.ts';
import type { Reference } from '../../kube/reference.ts';
import { type Resource, type ResourceId, resourceKey } from '../../kube/resource.ts';
import { at, stringAt } from '../../yaml/value.ts';
import { hasOperator } from './lookalikes.ts';
import { isKnownNamespace } from './namespaces.ts';
import { wantedObject } from './unseen.ts';

export function keyOf({ target, part }: Reference): string {
  return JSON.stringify([resourceKey(target), part?.value]);
}

export function without(references: readonly Reference[], others: readonly Reference[]): Reference[] {
  const keys = new Set(others.map(keyOf));
  return references.filter((each) => !keys.has(keyOf(each)));
}

/** The references of the base that a new one may stand in place of, the likeliest first. */
export function replacedBy(
  reference: Reference,
  resource: Pair<Resource>,
  all: Pair<readonly Reference[]>,
): Reference[] {
  const slot = slotOf(resource.after, reference);
  const inSlot = (side: keyof Pair<unknown>) => all[side].filter((each) => slotOf(resource[side], each) === slot);
  const isInPlace = (each: Reference) => each.path.join() === reference.path.join();
  const dropped = without(all.before, all.after);
  const [was, is] = [inSlot('before'), inSlot('after')];
  return [
    // One that is still named elsewhere counts only if no item has come or gone.
    ...was.filter((each) => isInPlace(each) && (dropped.includes(each) || was.length === is.length)),
    ...dropped.filter(
      (each) =>
        was.includes(each) ||
        isInPlace(each) ||
        (each.use === reference.use && each.target.name === reference.target.name),
    ),
  ];
}

/** Equal for two references in the same role: the path, with a container, variable or volume by its name. */
function slotOf({ value }: Resource, { path }: Reference): string {
  const named = path.map((key, index) => {
    const item = at(value, ...path.slice(0, index + 1));
    // An item whose own name is the reference has no other.
    return typeof key === 'string' ? key : index < path.length - 2 ? stringAt(item, 'name') : '';
  });
  return named.join('\n');
}

/** Distributions and clouds bring these. */
const usualStorage =
  /^(default|standard|gp[23]|local-|hostpath|longhorn|nfs-c|managed|premium|azure|openebs|(rook-)?ceph-?(block|f))/;

/** Whether a reference that turns from an object in Git to one that Git lacks may well be right. */
export async function mayBeOutside(
  cluster: Cluster,
  { use, target, part }: Reference,
  old: Reference,
): Promise<boolean> {
  const { kind, name, namespace } = target;
  if (use !== 'address') return kind === 'StorageClass' ? usualStorage.test(name) : /(Role|Class)$/.test(kind);
  // A host of one word may be a machine on the local network.
  if (!part && !name.includes('-') && !old.target.name.includes(name)) return true;
  // An operator may take over from a plain Service, under any name. Some call theirs `prometheus-operated` and the like.
  const wasPlain = (await cluster.holdersOf(old.target)).length > 0;
  return (wasPlain || !part || name.endsWith('-operated')) && hasOperator(cluster, namespace);
}

/**
 * The first of the replaced references whose target no render holds, but that Git explains: a manifest that is applied
 * by other means has it, or it is named after an operator's resource. Where only the namespace changes, it is enough that
 * the target is named after a release there, or that Git knows nothing of the new one. None if a manifest has the new
 * target too.
 */
export async function accountedFor(
  diff: FleetDiff,
  base: Cluster,
  replaced: readonly Reference[],
  { target: now }: Reference,
): Promise<Reference | undefined> {
  for (const old of replaced.filter(({ target }) => resourceKey(target) !== resourceKey(now))) {
    const isExplained =
      isWritten(diff.base, old.target) ||
      (await base.possibleMakersOf(wantedObject(old.target))).length > 0 ||
      (await leavesItsNamespace(diff, base, old.target, now));
    if (isExplained) return mayBeWritten(diff.head, now) ? undefined : old;
  }
  return undefined;
}

async function leavesItsNamespace(diff: FleetDiff, base: Cluster, old: ResourceId, now: ResourceId): Promise<boolean> {
  if (old.name !== now.name || old.kind !== now.kind || (await base.deployingTo(old.namespace)).length === 0)
    return false;
  const releases = old.kind === 'Service' ? await base.releasesNaming(old.name) : [];
  return (
    releases.some(({ resource }) => resource.namespace === old.namespace) ||
    !(await isKnownNamespace(diff.head, now.namespace))
  );
}
