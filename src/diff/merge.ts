import { dependsOnFile } from '../appset/reads.ts';
import { generatorsOf } from '../appset/walk.ts';
import { automationOf, hasSyncOption } from '../argo/application.ts';
import { isForcedAnew } from '../argo/apply-mode.ts';
import { isDeletedAtEverySync, isHook, isSkipHook } from '../argo/hooks.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import type { Application, ApplicationSet } from '../fleet/model.ts';
import { isSwitchedOff } from '../fleet/model.ts';
import { annotation, type Resource, resourceKey } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { sameValue } from '../yaml/value.ts';
import { remade } from './contents.ts';
import type { Counterparts } from './counterparts.ts';
import { isComplete, resourceAbsenceTest, type Side, uncheckedSource } from './coverage.ts';
import { changedFields } from './fields.ts';
import { editedPaths } from './hunks.ts';
import type { ApplicationChange, Deletion, Pair, Removal, ResourceChange } from './model.ts';
import { deployerOf, type Holding, holdersOf, isDelivered, mayDelete, syncsOnMerge, timingOf } from './ownership.ts';
import { cascade, deletionAsHook, hasResourcesFinalizer, isAtOnce, leave, pruning, type Sync } from './removal.ts';
import { lostRegistrationsOf } from './removed-clusters.ts';
import { appliedResources, pairResources, rendersAlike, resourceFields, startsSync } from './resources.ts';
import { scaledAwayClaims } from './scaled-claims.ts';
import { isStored } from './stored.ts';
import { steadyFields } from './volatile.ts';

/** Works out what becomes of each Application. That of a child follows from what its parent or set does with it. */
export class Merge {
  private readonly changes = new Map<Application, ApplicationChange | undefined>();
  private readonly removed: ReadonlySet<Application>;
  /** The Applications of the head, less those that only lie about in the repository. */
  private readonly deployed: ReadonlySet<Application>;

  constructor(private readonly pairs: Counterparts) {
    const { before, added, removed } = pairs.applications;
    this.removed = new Set(removed);
    this.deployed = new Set([...before.keys(), ...added].filter((each) => !isSwitchedOff(each)));
  }

  /** For an Application of the base, whether or not anything in it changes. Undefined when it drops out of sight. */
  changeOf(before: Application): ApplicationChange | undefined {
    return once(this.changes, before, () => {
      // Applications may deploy each other.
      this.changes.set(before, undefined);
      const after = this.pairs.applications.after.get(before);
      if (after) return this.update({ before, after });
      return this.removed.has(before) ? this.deletion(before) : undefined;
    });
  }

  creation(after: Application): ApplicationChange {
    const resources = appliedResources(after).map(created);
    return { ...this.outline(after, { after }), action: 'create', resources };
  }

  private deletion(before: Application): ApplicationChange {
    const removal = this.removalOf(before) ?? this.removalFromRoot(before);
    const fate = this.cascade(before, removal);
    const resources = appliedResources(before).flatMap((resource) => this.departure(before, resource, fate(resource)));
    const renamedTo = this.pairs.renamed.get(before);
    return { ...this.outline(before, { before }), action: 'delete', removal, renamedTo, resources };
  }

  /** No Application prunes what a root stops giving. For a chart `helm upgrade` does, if that is how it is applied. */
  private removalFromRoot(application: Application): Removal {
    const { parent, root, set } = application;
    const isKept = annotation((set ?? application).value, 'helm.sh/resource-policy') === 'keep';
    const isUpgraded = root.kind === 'chart' && this.pairs.head.roots.some(({ path }) => path === root.path);
    if (parent || isKept || !isUpgraded) return leave('by-hand');
    return {
      action: 'delete',
      why: 'root-chart',
      when: 'sync',
      uncertain: true,
      start: { application, inRootChart: true },
    };
  }

  /** Argo CD drops the finalizer of an Application whose cluster it no longer has, and so deletes nothing there. */
  private cascade(application: Application, own: Removal): (resource: Resource) => Removal {
    const isCascaded = own.action === 'delete' && hasResourcesFinalizer(application);
    const secrets = isCascaded ? lostRegistrationsOf(this.pairs, application) : [];
    if (own.action === 'leave' || secrets.length === 0) return cascade(application, own);
    const { set } = application;
    const followsClusters = !!set && generatorsOf(set).some(({ type }) => type === 'clusters');
    if (followsClusters && !own.start.resource && this.isUntouched(set)) return () => leave('cluster-removed');
    // Something else deletes the Application, and may be done before the cluster goes.
    const isPruned = (holder: Application) =>
      holder.resources.some((resource) => secrets.some(({ value }) => value === resource.value)) &&
      this.changeOf(holder)?.resources.some(
        ({ before, removal }) => secrets.some(({ value }) => value === before?.value) && isAtOnce(removal),
      );
    const isRace = followsClusters || this.pairs.base.applications.some(isPruned);
    return cascade(application, isRace ? { ...own, uncertain: true } : own);
  }

  /** The change edits neither the set nor a file that its generators read. */
  private isUntouched(set: ApplicationSet): boolean {
    const isRead = (path: string) => dependsOnFile(set.expansion.reads, path);
    return (
      sameValue(set.value.spec, this.pairs.sets.after.get(set)?.value.spec) &&
      ![...editedPaths(this.pairs)].some(isRead)
    );
  }

  private update(pair: Pair<Application>): ApplicationChange {
    const { before, after } = pair;
    const fields = changedFields(before.value, after.value).filter(
      ({ path }) => path !== 'metadata.namespace' || before.namespace !== after.namespace,
    );
    const removal = this.removalOf(before);
    const { edited, volatile } = rendersAlike(pair) ? { edited: [], volatile: 0 } : this.resourceChanges(pair);
    const resources = removal?.action === 'delete' ? remade(pair, edited, cascade(before, removal)) : edited;
    return {
      ...this.outline(after, pair),
      action: 'update',
      removal,
      fields,
      resources,
      volatile,
      forced: this.forced(pair, edited),
    };
  }

  private resourceChanges(pair: Pair<Application>): { edited: ResourceChange[]; volatile: number } {
    let volatile = 0;
    const resources = pairResources(pair);
    const updates = [...resources.before].flatMap(([after, before]): ResourceChange[] => {
      const all = resourceFields({ before, after });
      const fields = steadyFields(pair, { before, after }, all);
      volatile += all.length - fields.length;
      if (fields.length === 0) return [];
      return [{ action: 'update', before, after, resource: after, fields }];
    });
    const [old, now]: [Side, Side] = [
      [pair.before, this.pairs.base],
      [pair.after, this.pairs.head],
    ];
    const work = [...resources.added.filter(resourceAbsenceTest(now, old)).map(created), ...updates];
    const removed = [...resources.removed, ...formerlySkipped(pair)].filter(resourceAbsenceTest(old, now));
    if (removed.length + updates.length === 0) return { edited: work, volatile };
    const sync: Sync = {
      ...pair,
      removed,
      hasOtherWork: work.some(({ resource }) => !isHook(resource.value)),
      isDelivered: isDelivered(pair.after, this.pairs),
      version: this.pairs.base.settings.argocdVersion,
    };
    const fate = pruning(sync);
    const departures = removed.flatMap((resource) => this.departure(pair.before, resource, fate(resource)));
    return { edited: [...departures, ...work.flatMap((each) => this.withDeletions(sync, each))], volatile };
  }

  /** An edit may delete the resource itself, or claims that it has made. */
  private withDeletions(sync: Sync, change: ResourceChange): ResourceChange[] {
    const { before, after } = change;
    if (!before || !after) return [change];
    const removal = deletionAsHook(sync, { before, after });
    if (removal) return [{ ...change, action: 'delete', removal }];
    return [change, ...scaledAwayClaims(sync, { before, after }, () => timingOf(sync.after, this.pairs))];
  }

  /** Another Application that syncs first takes a resource over. Between two that sync by themselves, it is a race. */
  private departure(owner: Application, before: Resource, fate: Removal): ResourceChange[] {
    const { base, head, applications } = this.pairs;
    const stored = isStored(base, before);
    if (stored === 'no' || (fate.action === 'leave' && isSkipHook(before.value))) return [];
    const successor = applications.after.get(owner) ?? this.pairs.renamed.get(owner);
    const holders = holdersOf(head, { argocd: (successor ?? owner).argocd, cluster: owner.cluster }, before);
    const application = holders
      .map((each) => each.application)
      .find((each) => each !== applications.after.get(owner) && this.deployed.has(each));
    const old = application && applications.before.get(application);
    const shared = holdersOf(base, owner, before).some((each) => each.application === old);
    const own: Removal =
      (shared || stored === 'maybe') && fate.action === 'delete' ? { ...fate, uncertain: true } : fate;
    const isInTime = fate.action === 'leave' || (fate.when !== 'merge' && !shared);
    const taker = holders.find((each) => each.application === application);
    const isTakenOver = taker && isInTime && syncsOnMerge(taker.application, this.pairs);
    const removal = isTakenOver ? takeover({ application: owner, resource: before }, taker, shared) : own;
    const heir = application && { application, shared };
    const claims =
      taker && !shared
        ? scaledAwayClaims({ before: owner, after: taker.application }, { before, after: taker.resource }, () => ({
            ...timingOf(taker.application, this.pairs),
            // A StatefulSet that is deleted first is made anew, and never scaled down.
            ...(removal.action === 'delete' && { uncertain: true }),
          }))
        : [];
    return [{ action: removal.action, before, resource: before, fields: [], removal, heir }, ...claims];
  }

  /** Undefined when the object stays with the parent or set that it had. */
  private removalOf(object: Application | ApplicationSet): Removal | undefined {
    if ('set' in object && object.set) return this.memberRemoval(object, object.set);
    const deployer = deployerOf(this.pairs.base, object);
    const changes = deployer && this.changeOf(deployer.application)?.resources;
    return changes?.find(({ before }) => before === deployer?.resource)?.removal;
  }

  private memberRemoval(member: Application, old: ApplicationSet): Removal | undefined {
    const { sets, applications } = this.pairs;
    const [own, set] = [this.removalOf(old), sets.after.get(old)];
    if (own?.action === 'delete') {
      if (own.start.orphans && own.start.resource?.value === old.value) return leave('orphaned');
      // The controller frees the Applications of a set that may not delete, unless the garbage collector comes first.
      return { ...own, why: 'set', ...(!mayDelete(old, this.pairs) && { uncertain: true }) };
    }
    if (!set) return own && leave('owner-stays');
    const after = applications.after.get(member);
    if (after && (after.set === set || set.expansion.problems.length > 0)) return undefined;
    const isAllowed = mayDelete(set, this.pairs);
    if (isAllowed === false) return leave('set-policy');
    return {
      action: 'delete',
      why: 'set',
      when: isDelivered(set, this.pairs) ? 'merge' : 'sync',
      ...(!isAllowed && { uncertain: true }),
      start: { application: member },
    };
  }

  /** A sync applies every resource, so `Replace` with `Force` hits those that the change leaves alone, too. */
  private forced(pair: Pair<Application>, changes: readonly ResourceChange[]): ApplicationChange['forced'] {
    if (!startsSync(changes) || !hasForce(pair)) return [];
    const edited = new Set(changes.map(({ after }) => after));
    const appliesAll = !hasSyncOption(pair.after.value, 'ApplyOutOfSyncOnly=true');
    const timing = timingOf(pair.after, this.pairs);
    return [...pairResources(pair).before].flatMap(([after, before]) => {
      const isApplied = (appliesAll || edited.has(after)) && before.name === after.name && !isHook(after.value);
      if (!isApplied || !isForcedAnew(pair.after.value, before.value, after.value)) return [];
      const field = changes.find((each) => each.after === after)?.fields[0];
      const start = { application: pair.before, resource: before, edit: { after, field } };
      const uncertain = isStored(this.pairs.base, before) !== 'yes' || undefined;
      const removal: Deletion = { action: 'delete', why: 'force', ...timing, uncertain, start };
      return [{ before, after, removal }];
    });
  }

  private outline(application: Application, { before, after }: Partial<Pair<Application>>) {
    const sync = automationOf(application.value).automated ? 'automated' : 'manual';
    const unchecked = after && uncheckedSource(this.pairs, { before, after });
    const complete = !unchecked && isComplete({ before, after });
    const nothing = { fields: [], forced: [], volatile: 0 };
    return { before, after, application, sync, complete, uncheckedSource: unchecked, ...nothing } as const;
  }
}

/** The Application that takes a resource over applies it, which deletes it first if it is a hook there or has `Force`. */
function takeover(start: Holding, { application, resource }: Holding, shared: boolean): Removal {
  const isForced = !shared && isForcedAnew(application.value, start.resource.value, resource.value);
  if (!isForced && (shared || !isDeletedAtEverySync(resource.value))) return leave('adopted');
  return {
    action: 'delete',
    why: isForced ? 'force' : 'hook',
    when: 'merge',
    start: { ...start, edit: { after: resource } },
  };
}

/** What had the hook Skip and leaves the Application. */
function formerlySkipped({ before, after }: Pair<Application>): Resource[] {
  const skipped = before.resources.filter(({ value }) => isSkipHook(value));
  return skipped.filter((old) => !after.resources.some((each) => resourceKey(each) === resourceKey(old)));
}

function hasForce({ before, after }: Pair<Application>): boolean {
  const isForced = ({ value }: Resource) => annotation(value, syncOptionsAnnotation).includes('Force=true');
  return before.resources.some(isForced) || after.resources.some(isForced);
}

function created(after: Resource): ResourceChange {
  return { action: 'create', after, resource: after, fields: [] };
}
