import { identify, type ResourceId, resourceKey } from '../kube/resource.ts';
import type { JsonObject } from '../yaml/value.ts';

/** An object as the cluster has it, and as a sync would leave it. One that a sync would create or prune lacks a side. */
export interface ObjectPair extends ResourceId {
  live?: JsonObject;
  target?: JsonObject;
}

/** A target that names no namespace, as in Git, goes with its namesake in any. */
export function pairObjects(live: readonly JsonObject[], targets: readonly JsonObject[]): ObjectPair[] {
  const pairs: ObjectPair[] = live.map((value) => ({ ...identify(value), live: value }));
  const byKey = new Map(
    pairs.flatMap((pair) => [pair, { ...pair, namespace: '' }].map((id) => [resourceKey(id), pair] as const)),
  );
  for (const target of targets) {
    const id = identify(target);
    const pair = byKey.get(resourceKey(id));
    if (pair && !pair.target) pair.target = target;
    else pairs.push({ ...id, target });
  }
  return pairs;
}
