import { syncStepOf } from '../argo/hooks.ts';
import type { Resource } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';

const known = new WeakMap<readonly Resource[], readonly [Resource, ...Resource[]][]>();

/** The resources that a sync sets out to apply, kind by kind. */
export function syncedByKind(resources: readonly Resource[]): readonly [Resource, ...Resource[]][] {
  return once(known, resources, () =>
    groupBy(
      resources.filter(({ value }) => syncStepOf(value)),
      ({ group, kind }) => `${group}/${kind}`,
    ).filter(([{ group, kind }]) => kind !== '' && !hasUnknown(group) && !hasUnknown(kind)),
  );
}
