import { argoKindOf } from '../argo/objects.ts';
import { allowsDeletion, policiesOf } from '../fleet/installations/set-policies.ts';
import type { Application, ApplicationSet, ArgoObject, Fleet } from '../fleet/model.ts';
import { type Resource, type ResourceId, resourceKey } from '../kube/resource.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import type { Counterparts } from './counterparts.ts';
import { changedFields } from './fields.ts';
import type { Timing } from './model.ts';
import { appliedResources } from './resources.ts';
import { timingUnder } from './timing.ts';

/** A resource, in the Application that deploys it. */
export interface Holding {
  application: Application;
  resource: Resource;
}

const holdingsByFleet = new WeakMap<Fleet, Map<string, Holding[]>>();

/** The Applications that deploy this resource to the cluster of `neighbour`. */
export function holdersOf(fleet: Fleet, neighbour: Pick<Application, 'argocd' | 'cluster'>, id: ResourceId): Holding[] {
  const holdings = once(holdingsByFleet, fleet, () => {
    const index = new Map<string, Holding[]>();
    for (const application of fleet.applications)
      for (const resource of appliedResources(application))
        append(index, `${application.cluster} ${resourceKey(resource)}`, { application, resource });
    return index;
  });
  const onCluster = holdings.get(`${neighbour.cluster} ${resourceKey(id)}`) ?? [];
  return onCluster.filter(({ application }) => application.argocd === neighbour.argocd);
}

/** Where a written Application or set is deployed from. An object of a root has no parent, yet may be managed from below. */
export function deployerOf(fleet: Fleet, object: ArgoObject): Holding | undefined {
  const isIt = (resource: Resource) => resource.name === object.name && argoKindOf(resource) === object.value.kind;
  const candidates = object.parent ? [object.parent] : (managersByRoot(fleet).get(object.argocd) ?? []);
  for (const application of candidates) {
    const resource = application !== object && appliedResources(application).find(isIt);
    if (resource) return { application, resource };
  }
  return undefined;
}

const managers = new WeakMap<Fleet, Map<string, Application[]>>();

/** For each Argo CD, the Applications that deploy Argo CD objects to its own cluster. */
function managersByRoot(fleet: Fleet): Map<string, Application[]> {
  return once(managers, fleet, () => {
    const index = new Map<string, Application[]>();
    for (const each of fleet.applications)
      if (each.cluster === each.host && each.resources.some(argoKindOf)) append(index, each.argocd, each);
    return index;
  });
}

/**
 * Whether the merge itself brings the head's manifest of an Application or set to the cluster. A root is taken to be
 * applied as it stands in Git.
 */
export function isDelivered(object: Application | ApplicationSet, pairs: Counterparts): boolean {
  const old = 'expansion' in object ? pairs.sets.before.get(object) : pairs.applications.before.get(object);
  if (old && changedFields(old.value, object.value).every(({ after }) => after[0] !== 'spec')) return true;
  if ('set' in object && object.set) {
    const mayUpdate = policiesOf(pairs.head, object.set).some(
      (each) => !['create-only', 'create-delete'].includes(each),
    );
    return (!old || mayUpdate) && isDelivered(object.set, pairs);
  }
  return !object.parent || syncsOnMerge(object.parent, pairs);
}

export function syncsOnMerge(application: Application, pairs: Counterparts): boolean {
  return timingOf(application, pairs).when === 'merge';
}

/** When an Application of the head syncs what the merge does to it. */
export function timingOf(after: Application, pairs: Counterparts): Timing {
  const timing = timingUnder(after, { before: pairs.applications.before.get(after), after });
  return timing.when !== 'merge' || isDelivered(after, pairs) ? timing : { when: 'sync' };
}

/** Whether a set may delete its Applications; undefined when the repository does not tell. */
export function mayDelete(set: ApplicationSet, { base, head }: Counterparts): boolean | undefined {
  // The controller has the old policy until it restarts, and the new one after that.
  const sides = [base, head].map((fleet) => policiesOf(fleet, set).map(allowsDeletion));
  if (sides.some((answers) => answers.every(Boolean))) return true;
  return sides.flat().includes(true) ? undefined : false;
}
