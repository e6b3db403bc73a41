import { isApplied } from '../../analysis/applied.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { isHook } from '../../argo/hooks.ts';
import { scopeInFleet } from '../../cluster/kinds.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { RuleContext } from '../../findings/rule.ts';
import type { Application } from '../../fleet/model.ts';
import { scopeOf } from '../../kube/kinds.ts';
import { describeResource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';

/** One for the Application, since one line mends all its resources. Argo CD does not ask this of hooks. */
export async function withoutNamespace(application: Application, { fleet }: RuleContext): Promise<Match[]> {
  const suspects = application.resources.filter(
    (each) =>
      each.namespace === '' &&
      scopeOf(each.group, each.kind) !== 'cluster' &&
      !isHook(each.value) &&
      isApplied(each, application),
  );
  const scopes = await Promise.all(suspects.map((each) => scopeInFleet(fleet, application, each)));
  const homeless = suspects.filter((_, index) => scopes[index] === 'namespace');
  const [first] = homeless;
  if (!first) return [];
  const subject =
    homeless.length > 1
      ? `${describeResource(first)} and ${homeless.length - 1} more have`
      : `${describeResource(first)} has`;
  return [
    {
      place: placeOf(application.origin, 'spec', 'destination'),
      identity: [named(ownerOf(application)), 'namespace'],
      message: `${subject} no namespace, and the destination of ${ownerOf(application)} names none. Argo CD reports an InvalidSpecError and does not sync.`,
      help: 'Set destination.namespace, or give each resource a namespace.',
      related: homeless
        .slice(0, 3)
        .map((each) => ({ place: placeOf(each.origin, 'metadata'), label: describeResource(each) })),
      applications: [application],
      resource: first,
      premises: ['spec', 'empty'],
    },
  ];
}
