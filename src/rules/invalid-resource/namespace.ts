import { isApplied } from '../../analysis/applied.ts';
import { crdsFor } from '../../analysis/cluster-crds.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { isHook } from '../../argo/hooks.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/rule.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { scopeOf } from '../../kube/kinds.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';

/** One for the Application, since one line mends all its resources. Argo CD does not ask this of hooks. */
export function* withoutNamespace(application: Application, fleet: Fleet): Generator<Match> {
  const isNamespaced = (resource: Resource) => {
    const crds = crdsFor(fleet, application, resource);
    return crds.length > 0
      ? crds.every(({ crd }) => !crd.clusterScoped)
      : scopeOf(resource.group, resource.kind) === 'namespace';
  };
  const homeless = application.resources.filter(
    (each) => each.namespace === '' && isNamespaced(each) && !isHook(each.value) && isApplied(each, application),
  );
  const [first] = homeless;
  if (!first) return;
  const subject =
    homeless.length > 1
      ? `${describeResource(first)} and ${homeless.length - 1} more have`
      : `${describeResource(first)} has`;
  yield {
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
  };
}
