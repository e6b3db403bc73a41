import { providedByHand, type Wanted } from '../../cluster/makers.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import type { Application } from '../../fleet/model.ts';
import { type ResourceId, resourceKey } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';

export function wantedObject({ kind, namespace, name }: ResourceId): Wanted {
  return { kind, namespace, names: [name] };
}

/**
 * Whether something that Git does not spell out may supply it after the change: an operator, a Job, a
 * person. `wasInGit`: the base had it, so whatever the base had beside it is not its maker.
 */
export async function mayComeUnseen(
  diff: FleetDiff,
  application: Application,
  wanted: Wanted,
  wasInGit: boolean,
): Promise<boolean> {
  if (hasUnknown([...wanted.names])) return true;
  const makersOn = async (side: keyof Pair<unknown>) => {
    const deployed = await clusterOn(diff, side, application).possibleMakersOf(wanted);
    const byHand = providedByHand(side === 'after' ? diff.head : diff.base, wanted);
    return [...byHand, ...deployed.map(({ resource }) => resource)].map(resourceKey);
  };
  const makers = await makersOn('after');
  const bystanders = new Set(wasInGit && makers.length > 0 ? await makersOn('before') : []);
  return makers.some((key) => !bystanders.has(key));
}
