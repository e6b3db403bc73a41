import { automationOf, destinationOf, hasSyncOption, sourceValues } from '../argo/application.ts';
import { hookPath, isDeletedAtEverySync, isHook, isSkipHook } from '../argo/hooks.ts';
import { compareOptions, syncOptionsAnnotation } from '../argo/sync-options.ts';
import { type Application, appliedResources, isWhole } from '../fleet/model.ts';
import { annotation, annotationItems, type Resource, resourceKey } from '../kube/resource.ts';
import { at, isObject, type Json, sameValue, stringsAt } from '../yaml/value.ts';
import type { Deletion, Leaving, Pair, Removal, Timing } from './model.ts';
import { timingUnder } from './timing.ts';
import { isOutOfBounds, tracksCrd } from './visibility.ts';

const resourcesFinalizer = /^resources-finalizer\.argocd\.argoproj\.io(\/(foreground|background))?$/;

const systemNamespaces = ['default', 'kube-public', 'kube-system'];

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
  /** The `argocdVersion` setting. */
  version: string | undefined;
}

/** What pruning does with each resource that leaves an Application. */
export function pruning(sync: Sync): (resource: Resource) => Removal {
  const { before, after, isDelivered } = sync;
  if (before.cluster !== after.cluster) return () => leave('other-cluster');
  const underNew = pruningUnder(after, sync, isDelivered ? timingUnder(after, sync) : { when: 'sync' });
  if (!sameValue(targetOf(before), targetOf(after))) return underNew;
  // The live Application may see the new commit before it gets its own new manifest.
  const underOld = pruningUnder(before, sync, timingUnder(before, sync));
  return (resource) => {
    const [old, now] = [underOld(resource), underNew(resource)];
    if (!isAtOnce(old)) return now;
    if (isAtOnce(now)) return now.start.orphans ? old : now;
    return now.action === 'leave' || isDelivered ? { ...old, why: 'pruned-first' } : old;
  };
}

/** Under the sync policy and the project of one side. */
function pruningUnder(policy: Application, sync: Sync, timing: Timing) {
  const { before, after, removed, hasOtherWork, version } = sync;
  const { automated, prune } = automationOf(policy.value);
  const skipped = new Set(after.resources.filter(({ value }) => isSkipHook(value)).map(resourceKey));
  const whyNotExtra = (resource: Resource): Leaving['why'] | undefined => {
    if (skipped.has(resourceKey(resource))) return 'skip';
    if (isCrd(resource) && !tracksCrd(before, resource, version)) return 'crd';
    if (isHook(resource.value) && !isSkipHook(resource.value)) return 'hook';
    if (isOutOfBounds(policy, resource)) return 'not-permitted';
    return isManagedNamespace(policy, resource) ? 'managed-namespace' : undefined;
  };
  const extra = removed.filter((each) => !whyNotExtra(each));
  const confirms = extra.some((each) => optionOf('Prune', each, policy) === 'confirm');
  const isEmptied =
    isWhole(after) &&
    appliedResources(after).every(({ value }) => isHook(value)) &&
    skipped.size === 0 &&
    !removed.some((each) => isManagedNamespace(policy, each)) &&
    at(policy.value, 'spec', 'syncPolicy', 'automated', 'allowEmpty') !== true;
  const startsSync = hasOtherWork || !extra.every(isExtraneous);
  const orphans = hasSyncOption(policy.value, 'PrunePropagationPolicy=orphan') || undefined;
  return (resource: Resource): Removal => {
    const why = whyNotExtra(resource);
    if (why) return leave(why);
    if (optionOf('Prune', resource, policy) === 'false') return leave('guard');
    if (automated && !prune) return leave('no-prune');
    if (automated && isEmptied) return leave('emptied');
    if (automated && !startsSync) return leave('extraneous');
    if (isSystemNamespace(resource)) return leave('system-namespace');
    const time: Timing = automated && confirms ? { when: 'confirmation' } : timing;
    return { action: 'delete', why: 'pruned', ...time, start: { application: before, resource, orphans } };
  };
}

/** A sync deletes the live object as the hook of that name, or else prunes it. Undefined when neither happens. */
export function deletionAsHook(sync: Sync, { before, after }: Pair<Resource>): Deletion | undefined {
  if (isHook(before.value) || !isHook(after.value) || isSystemNamespace(before)) return undefined;
  const path = hookPath(after.value);
  const start = { application: sync.before, resource: before, edit: { after, field: { before: path, after: path } } };
  const pruned = pruning({ ...sync, removed: [...sync.removed, before] })(before);
  if (!isDeletedAtEverySync(after.value))
    return pruned.action === 'delete' ? { ...pruned, why: 'hook', start } : undefined;
  // That there is something to prune may be all that starts a sync.
  const startsSync = sync.isDelivered && (sync.hasOtherWork || automationOf(sync.after.value).prune);
  return { action: 'delete', why: 'hook', ...(startsSync ? timingUnder(sync.after, sync) : { when: 'sync' }), start };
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
    if (isOutOfBounds(application, resource)) return leave('not-permitted');
    const isKept = annotation(resource.value, 'helm.sh/resource-policy') === 'keep';
    if (isKept || optionOf('Delete', resource, application) === 'false') return leave('guard');
    if (isSystemNamespace(resource)) return leave('system-namespace');
    return { ...own, why: 'finalizer', ...(confirms && { when: 'confirmation', waitsFor: undefined }) };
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

function isManagedNamespace({ value }: Application, resource: Resource): boolean {
  const isManaged = isObject(at(value, 'spec', 'syncPolicy', 'managedNamespaceMetadata'));
  return isManaged && isNamespace(resource) && resource.name === destinationOf(value).namespace;
}

/** Kubernetes refuses to delete it. */
export function isSystemNamespace(resource: Resource): boolean {
  return isNamespace(resource) && systemNamespaces.includes(resource.name);
}

export function isNamespace({ group, kind }: Resource): boolean {
  return group === '' && kind === 'Namespace';
}

function targetOf({ value }: Application): Json {
  return [sourceValues(value), at(value, 'spec', 'destination') ?? null];
}

function isCrd({ group, kind }: Resource): boolean {
  return group === 'apiextensions.k8s.io' && kind === 'CustomResourceDefinition';
}

function isExtraneous({ value }: Resource): boolean {
  return annotationItems(value, compareOptions).includes('IgnoreExtraneous');
}
