import { clusterOf } from '../cluster/cluster.ts';
import { type Application, inFleetOrder } from '../fleet/model.ts';
import { readCrd } from '../kube/crds.ts';
import type { Resource } from '../kube/resource.ts';
import type { Merge } from './merge.ts';
import type { ApplicationChange, Counterparts, Deletion } from './model.ts';
import { remade } from './remade.ts';
import { isNamespace } from './removal.ts';

/**
 * A deleted Namespace takes along all that it holds, and a deleted CRD all objects of its kind, whatever guards them and
 * whichever Application deploys them.
 */
export async function withContents(
  pairs: Counterparts,
  merge: Merge,
  changes: readonly ApplicationChange[],
): Promise<readonly ApplicationChange[]> {
  const fates = new Map<Resource, Deletion>();
  const holders = new Set<Application>();
  for (const change of changes) {
    for (const [resource, removal] of deletionsIn(change)) {
      const crd = readCrd(resource.value);
      if (!crd && !isNamespace(resource)) continue;
      const cluster = clusterOf(pairs.base, change.before ?? change.application);
      for (const each of await (crd ? cluster.instancesOf(crd) : cluster.inNamespace(resource.name))) {
        if (!crd || fates.get(each.resource)?.why !== 'namespace')
          fates.set(each.resource, { ...removal, why: crd ? 'crd' : 'namespace' });
        holders.add(each.application);
      }
    }
  }
  if (holders.size === 0) return changes;
  const known = new Map(changes.map((change) => [change.before, change]));
  for (const before of holders) {
    const change = known.get(before) ?? (await merge.unchanged(before));
    if (!change) continue;
    const pair = { before, after: change.after ?? { ...before, resources: [] } };
    known.set(before, { ...change, resources: remade(pair, change.resources, (resource) => fates.get(resource)) });
  }
  return inFleetOrder(pairs.base, [...known.values()], (change) => change.before ?? change.application);
}

function* deletionsIn({ resources, forced }: ApplicationChange): Iterable<[Resource, Deletion]> {
  for (const { resource, removal, heir } of resources)
    if (removal?.action === 'delete' && !heir?.shared) yield [resource, removal];
  for (const { before, removal } of forced) yield [before, removal];
}
