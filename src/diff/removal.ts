import { automationOf, hasSyncOption, sourceValues } from '../argo/application.ts';
import { isHook } from '../argo/hooks.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import { type Application, isWhole } from '../fleet/model.ts';
import { annotation, annotationItems, type Resource } from '../kube/resource.ts';
import { at, type Json, sameValue, stringsAt } from '../yaml/value.ts';
import type { Leaving, Pair, Removal, When } from './model.ts';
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
  const { before, after, removed, hasOtherWork, isDelivered } = sync;
  if (before.cluster !== after.cluster) return () => leave('other-cluster');
  const keepsTarget = sameValue(targetOf(before), targetOf(after));
  const underNew = pruningUnder(after, removed, hasOtherWork, isDelivered ? 'merge' : 'sync');
  if (!keepsTarget) return underNew;
  // The live Application may see the new commit before it gets its own new manifest.
  const underOld = pruningUnder(before, removed, hasOtherWork, 'merge');
  const isAtOnce = (removal: Removal) => removal.action === 'delete' && removal.when === 'merge';
  return (resource) => {
    const [old, now] = [underOld(resource), underNew(resource)];
    if (!isAtOnce(old) || isAtOnce(now)) return now;
    return { action: 'delete', why: now.action === 'leave' || isDelivered ? 'pruned-first' : 'pruned', when: 'merge' };
  };

  function pruningUnder(application: Application, all: readonly Resource[], isBusy: boolean, earliest: When) {
    const { automated, prune } = automationOf(application.value);
    const guardOf = (resource: Resource) => {
      if (isCrd(resource)) return 'crd';
      if (isHook(resource.value)) return 'hook';
      return optionOf('Prune', resource, application) === 'false' ? 'guard' : undefined;
    };
    const tracked = all.filter((each) => !isCrd(each) && !isHook(each.value));
    const confirms = tracked.some((each) => optionOf('Prune', each, application) === 'confirm');
    const isEmptied =
      isWhole(after) &&
      appliedResources(after).every(({ value }) => isHook(value)) &&
      at(application.value, 'spec', 'syncPolicy', 'automated', 'allowEmpty') !== true;
    const startsSync = isBusy || !tracked.every(isExtraneous);
    return (resource: Resource): Removal => {
      const guard = guardOf(resource);
      if (guard) return leave(guard);
      if (!automated) return { action: 'delete', why: 'pruned', when: 'sync' };
      if (!prune) return leave('no-prune');
      if (isEmptied || !startsSync) return leave(isEmptied ? 'emptied' : 'extraneous');
      return { action: 'delete', why: 'pruned', when: confirms ? 'confirmation' : earliest };
    };
  }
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
    return { action: 'delete', why: 'finalizer', when: confirms ? 'confirmation' : own.when };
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

function targetOf({ value }: Application): Json {
  return [sourceValues(value), at(value, 'spec', 'destination') ?? null];
}

function isCrd({ group, kind }: Resource): boolean {
  return group === 'apiextensions.k8s.io' && kind === 'CustomResourceDefinition';
}

function isExtraneous({ value }: Resource): boolean {
  return annotationItems(value, 'argocd.argoproj.io/compare-options').includes('IgnoreExtraneous');
}
