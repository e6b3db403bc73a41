import { argoKindOf } from '../argo/objects.ts';
import { type Deployed, deployedBy } from '../cluster/lookup.ts';
import { allowsDeletion, policiesOf } from '../fleet/installations/set-policies.ts';
import {
  type Application,
  type ApplicationSet,
  type ArgoObject,
  appliedResources,
  type Fleet,
  type PlannedApplication,
} from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { changedFields } from './fields.ts';
import type { Counterparts, Timing } from './model.ts';
import { timingUnder } from './timing.ts';

/**
 * The Application that deploys a written Application or set. An object of a root has no parent, but a root can manage
 * itself.
 */
export function deployerOf(fleet: Fleet, object: ArgoObject): Deployed | undefined {
  const isIt = (resource: Resource) => resource.name === object.name && argoKindOf(resource) === object.value.kind;
  const candidates = object.parent ? [object.parent] : (managersByRoot(fleet).get(object.argocd) ?? []);
  for (const application of candidates) {
    const resource = application !== object && appliedResources(application).find(isIt);
    if (resource) return deployedBy(application, resource);
  }
  return undefined;
}

const managers = new WeakMap<Fleet, Map<string, Application[]>>();

/** For each Argo CD, the Applications that deploy Argo CD objects to its own cluster. */
function managersByRoot(fleet: Fleet): Map<string, Application[]> {
  return once(managers, fleet, () => {
    const index = new Map<string, Application[]>();
    for (const each of fleet.followed)
      if (each.cluster === each.host && each.resources.some(argoKindOf)) append(index, each.argocd, each);
    return index;
  });
}

/**
 * Whether the merge itself brings the head's manifest of an Application or set to the cluster. A root is taken to be
 * applied as it stands in Git.
 */
export function isDelivered(object: PlannedApplication | ApplicationSet, pairs: Counterparts): boolean {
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

export function syncsOnMerge(application: PlannedApplication, pairs: Counterparts): boolean {
  return timingOf(application, pairs).when === 'merge';
}

/** When an Application of the head syncs what the merge does to it. */
export function timingOf(after: PlannedApplication, pairs: Counterparts): Timing {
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
