import page from '../../docs/rules/unguarded-fan-out.md';
import { aboutSet, describeSet } from '../analysis/sets/sets.ts';
import { preservesResources } from '../appset/application.ts';
import { destinationOf } from '../argo/application.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';
import { type ApplicationSet, isStandIn } from '../fleet/model.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { listAt, stringAt } from '../yaml/value.ts';

export const unguardedFanOut: Rule = {
  id: 'unguarded-fan-out',
  severity: 'off',
  page,
  set: aboutSet((set) => {
    const reach = isGuarded(set) ? undefined : reachOf(set);
    if (!reach) return [];
    return [
      {
        place: placeOf(set.origin, 'spec', 'generators'),
        identity: [named(describeSet(set))],
        message: `${describeSet(set)} deploys to ${reach} with neither RollingSync nor preserveResourcesOnDeletion. One bad commit reaches them all at once, and an Application that is no longer generated is deleted with its workloads.`,
        help: "Stage the syncs with strategy.type: RollingSync, which needs progressive syncs switched on in the controller, or set preserveResourcesOnDeletion: true in the set's own syncPolicy.",
        applications: set.applications,
      },
    ];
  }),
};

function isGuarded(set: ApplicationSet): boolean {
  const isRolling = stringAt(set.value, 'spec', 'strategy', 'type') === 'RollingSync';
  return (
    preservesResources(set) || (isRolling && listAt(set.value, 'spec', 'strategy', 'rollingSync', 'steps').length > 0)
  );
}

/** The clusters that the set deploys to, in words, when they may be more than one. */
function reachOf({ expansion: { drafts } }: ApplicationSet): string | undefined {
  const real = new Set(drafts.filter((draft) => !isStandIn(draft)).map(({ value }) => destinationOf(value).cluster));
  if (real.size > 1) return `${real.size} clusters`;
  const isOpen = drafts.some(({ cluster, value }) => cluster === 'any' && hasUnknown(destinationOf(value).cluster));
  return isOpen ? 'every cluster that its selector matches' : undefined;
}
