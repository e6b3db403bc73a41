import { automationOf, destinationOf, hasSyncOption, sourceValues } from '../argo/application.ts';
import { isHook } from '../argo/hooks.ts';
import type { Project } from '../argo/project/project.ts';
import { destinationRefusal } from '../argo/project/refusals.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import { type Application, isWhole } from '../fleet/model.ts';
import { annotation, annotationItems, type Resource } from '../kube/resource.ts';
import { at, type Json, sameValue, stringsAt } from '../yaml/value.ts';
import type { Deletion, Leaving, Pair, Removal, When } from './model.ts';
import { appliedResources } from './resources.ts';

const resourcesFinalizer = /^resources-finalizer\.argocd\.argoproj\.io(\/(foreground|background))?$/;

export function leave(why: Leaving['why']): Leaving {
  return { action: 'leave', why };
}

/** One sync of an Application that stays. */
export interface Sync extends Pair<Application> {
  /** The resources that leave it. Guards are read from the live object, which is the base's. */
  removed: readonly Resource[];
  /** Something besides those resources makes it OutOfSync. */
  hasOtherWork: boolean;
  /** The merge itself brings its new manifest to the cluster. */
  isDelivered: boolean;
}

/** What pruning does with each resource that leaves an Application. */
export function pruning(sync: Sync): (resource: Resource) => Removal {
  const { before, after, isDelivered } = sync;
  if (before.cluster !== after.cluster) return () => leave('other-cluster');
  const underNew = pruningUnder(after, sync, isDelivered ? 'merge' : 'sync');
  if (!sameValue(targetOf(before), targetOf(after))) return underNew;
  // The live Application may see the new commit before it gets its own new manifest.
  const underOld = pruningUnder(before, sync, 'merge');
  return (resource) => {
    const [old, now] = [underOld(resource), underNew(resource)];
    if (!isAtOnce(old) || isAtOnce(now)) return now;
    return now.action === 'leave' || isDelivered ? { ...old, why: 'pruned-first' } : old;
  };
}

/** Under the sync policy of one side. */
function pruningUnder(policy: Application, { before, after, removed, hasOtherWork }: Sync, earliest: When) {
  const { automated, prune } = automationOf(policy.value);
  const tracked = removed.filter((each) => !isCrd(each) && !isHook(each.value));
  const confirms = tracked.some((each) => optionOf('Prune', each, policy) === 'confirm');
  const isEmptied =
    isWhole(after) &&
    appliedResources(after).every(({ value }) => isHook(value)) &&
    at(policy.value, 'spec', 'syncPolicy', 'automated', 'allowEmpty') !== true;
  const startsSync = hasOtherWork || !tracked.every(isExtraneous);
  return (resource: Resource): Removal => {
    if (isCrd(resource)) return leave('crd');
    if (isHook(resource.value)) return leave('hook');
    if (isOutOfBounds(after, resource)) return leave('not-permitted');
    if (optionOf('Prune', resource, policy) === 'false') return leave('guard');
    if (automated && !prune) return leave('no-prune');
    if (automated && isEmptied) return leave('emptied');
    if (automated && !startsSync) return leave('extraneous');
    const when = !automated ? 'sync' : confirms ? 'confirmation' : earliest;
    return { action: 'delete', why: 'pruned', when, start: { application: before, resource } };
  };
}

export function isAtOnce(removal: Removal | undefined): removal is Deletion & { when: 'merge' } {
  return removal?.action === 'delete' && removal.when === 'merge';
}

/** What becomes of each resource of an Application that is itself removed. The live Application is the base's. */
export function cascade(application: Application, own: Removal): (resource: Resource) => Removal {
  if (own.action === 'leave') return () => leave('owner-stays');
  if (!hasResourcesFinalizer(application)) return () => leave('no-finalizer');
  const confirms = application.resources.some((each) => optionOf('Delete', each, application) === 'confirm');
  return (resource) => {
    if (isCrd(resource)) return leave('crd');
    const isKept = annotation(resource.value, 'helm.sh/resource-policy') === 'keep';
    if (isKept || optionOf('Delete', resource, application) === 'false') return leave('guard');
    return { ...own, why: 'finalizer', when: confirms ? 'confirmation' : own.when };
  };
}

export function hasResourcesFinalizer({ value }: Application): boolean {
  return stringsAt(value, 'metadata', 'finalizers').some((name) => resourcesFinalizer.test(name));
}

/** A resource's own annotation overrides the Application's option. */
function optionOf(name: 'Prune' | 'Delete', { value }: Resource, application: Application): string | undefined {
  const own = annotationItems(value, syncOptionsAnnotation).find((option) => option.startsWith(`${name}=`));
  const inherited = () => ['false', 'confirm'].find((each) => hasSyncOption(application.value, `${name}=${each}`));
  return own?.slice(name.length + 1) ?? inherited();
}

/** Argo CD does not see a live resource in a namespace that the project refuses. */
function isOutOfBounds({ project: { candidates }, value }: Application, { namespace }: Resource): boolean {
  const refuses = (project: Project) => destinationRefusal(project, destinationOf(value), namespace);
  return namespace !== '' && candidates.length > 0 && candidates.every(refuses);
}

function targetOf({ value }: Application): Json {
  return [sourceValues(value), at(value, 'spec', 'destination') ?? null];
}

function isCrd({ group, kind }: Resource): boolean {
  return group === 'apiextensions.k8s.io' && kind === 'CustomResourceDefinition';
}

function isExtraneous({ value }: Resource): boolean {
  return annotationItems(value, 'argocd.argoproj.io/compare-options').includes('IgnoreExtraneous');
}
