import { dependsOnFile } from '../appset/reads.ts';
import { generatorsOf } from '../appset/walk.ts';
import { automationOf, hasSyncOption } from '../argo/application.ts';
import { isForcedAnew } from '../argo/apply-mode.ts';
import { isDeletedAtEverySync, isHook, isSkipHook } from '../argo/hooks.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import { clusterOf } from '../cluster/cluster.ts';
import type { Deployed } from '../cluster/lookup.ts';
import {
  type Application,
  type ApplicationSet,
  appliedResources,
  isSwitchedOff,
  type PlannedApplication,
} from '../fleet/model.ts';
import { annotation, type Resource, resourceKey } from '../kube/resource.ts';
import { groupBy } from '../lists.ts';
import { perObject } from '../memo.ts';
import { sameValue } from '../yaml/value.ts';
import { clusterOn } from './counterparts.ts';
import { firstUncheckedSource, isComplete, type RenderedSide, resourceAbsenceTest } from './coverage.ts';
import { changedFields } from './fields.ts';
import { editedPaths } from './hunks.ts';
import type { ApplicationChange, Counterparts, Deletion, Pair, Removal, ResourceChange } from './model.ts';
import { deployerOf, isDelivered, mayDelete, syncsOnMerge, timingOf } from './ownership.ts';
import { remade } from './remade.ts';
import { cascade, deletionAsHook, hasResourcesFinalizer, isAtOnce, leave, pruning, type Sync } from './removal.ts';
import { lostRegistrationsOf } from './removed-clusters.ts';
import { pairResources, renderBoth, rendersAlike, resourceFields, startsSync } from './resources.ts';
import { scaledAwayClaims } from './scaled-claims.ts';
import { isStored, wasRefused, wasUnwatched } from './stored.ts';
import { steadyFields } from './volatile.ts';

const repeatedNames = perObject(
  ({ applications }: ApplicationSet) =>
    new Set(groupBy(applications, ({ name }) => name).flatMap(([, second]) => second?.name ?? [])),
);

/** Works out what becomes of each Application. That of a child follows from what its parent or set does with it. */
export class Merge {
  private readonly changes = new Map<PlannedApplication, ApplicationChange | undefined>();
  private readonly setRemovals = new Map<ApplicationSet, Removal | undefined>();
  private readonly removed: ReadonlySet<PlannedApplication>;
  /** The Applications that Argo CD has after the merge: those of the head, less the inactive and switched-off ones. */
  private readonly deployed: ReadonlySet<PlannedApplication>;

  /** `examined`: the Applications of the base whose own manifest or sources may differ. */
  constructor(
    private readonly pairs: Counterparts,
    private readonly examined: ReadonlySet<PlannedApplication>,
  ) {
    const { before, added, removed } = pairs.applications;
    this.removed = new Set(removed);
    this.deployed = new Set([...before.keys(), ...added].filter((each) => !isSwitchedOff(each)));
  }

  /**
   * What the merge does to an Application of the base. Undefined when it is unchanged, or missing from the head with no
   * known removal. Calls must not overlap.
   */
  async changeOf(before: PlannedApplication): Promise<ApplicationChange | undefined> {
    if (this.changes.has(before)) return this.changes.get(before);
    // Ends the recursion when Applications deploy each other.
    this.changes.set(before, undefined);
    const after = this.pairs.applications.after.get(before);
    if (!after && (!this.removed.has(before) || wasRefused(before))) return undefined;
    const found = await this.removalOf(before);
    const isDoubted = found?.action === 'delete' && after && wasUnwatched(this.pairs, { before, after });
    const removal: Removal | undefined = isDoubted ? { ...found, uncertain: true } : found;
    if (after && !this.examined.has(before) && removal?.action !== 'delete') return undefined;
    const change = after
      ? await this.update(await renderBoth({ before, after }), removal)
      : await this.deletion(await before.rendered(), removal);
    this.changes.set(before, change);
    return change;
  }

  /** An empty change for an unchanged Application, to which contents.ts can add deletions. */
  async unchanged(before: Application): Promise<ApplicationChange | undefined> {
    const after = await this.pairs.applications.after.get(before)?.rendered();
    return after && { ...this.outline(after, { before, after }), action: 'update', resources: [] };
  }

  creation(after: Application): ApplicationChange {
    const resources = appliedResources(after).map(created);
    return { ...this.outline(after, { after }), action: 'create', resources };
  }

  private async deletion(before: Application, byOwner: Removal | undefined): Promise<ApplicationChange> {
    const removal = byOwner ?? this.removalFromRoot(before);
    const resources = await this.departures(before, appliedResources(before), await this.cascade(before, removal));
    const renamedTo = this.pairs.renamed.get(before);
    return { ...this.outline(before, { before }), action: 'delete', removal, renamedTo, resources };
  }

  /**
   * What happens to an Application that its root drops. Nothing prunes it, unless the root is a chart and is applied
   * with `helm upgrade`.
   */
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
  private async cascade(application: Application, own: Removal): Promise<(resource: Resource) => Removal> {
    const isCascaded = own.action === 'delete' && hasResourcesFinalizer(application);
    const secrets = isCascaded ? lostRegistrationsOf(this.pairs, application) : [];
    if (own.action === 'leave' || secrets.length === 0) return cascade(application, own);
    const { set } = application;
    const followsClusters = !!set && generatorsOf(set).some(({ type }) => type === 'clusters');
    if (followsClusters && !own.start.resource && this.isUntouched(set)) return () => leave('cluster-removed');
    // Something else deletes the Application, and may be done before the cluster goes.
    const registers = (resource: Resource | undefined) => secrets.some(({ value }) => value === resource?.value);
    let isRace = followsClusters;
    for (const holder of this.pairs.base.followed.filter(({ resources }) => resources.some(registers)))
      isRace ||=
        (await this.changeOf(holder))?.resources.some(
          ({ before, removal }) => registers(before) && isAtOnce(removal),
        ) ?? false;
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

  private async update(pair: Pair<Application>, removal: Removal | undefined): Promise<ApplicationChange> {
    const { before, after } = pair;
    const fields = changedFields(before.value, after.value).filter(
      ({ path }) => path !== 'metadata.namespace' || before.namespace !== after.namespace,
    );
    const { edited, volatile } = rendersAlike(pair) ? { edited: [], volatile: 0 } : await this.resourceChanges(pair);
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

  private async resourceChanges(pair: Pair<Application>): Promise<{ edited: ResourceChange[]; volatile: number }> {
    let volatile = 0;
    const resources = pairResources(pair);
    const updates = [...resources.before].flatMap(([after, before]): ResourceChange[] => {
      const all = resourceFields({ before, after });
      const fields = steadyFields(pair, { before, after }, all);
      volatile += all.length - fields.length;
      if (fields.length === 0) return [];
      return [{ action: 'update', before, after, resource: after, fields }];
    });
    const [old, now]: [RenderedSide, RenderedSide] = [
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
    const departures = await this.departures(pair.before, removed, pruning(sync));
    const edits = await Promise.all(work.map((each) => this.withDeletions(sync, each)));
    return { edited: [...departures, ...edits.flat()], volatile };
  }

  /** An edit may delete the resource itself, or claims that it has made. */
  private async withDeletions(sync: Sync, change: ResourceChange): Promise<ResourceChange[]> {
    const { before, after } = change;
    if (!before || !after) return [change];
    const removal = deletionAsHook(sync, { before, after });
    if (removal) return [{ ...change, action: 'delete', removal }];
    return [change, ...(await scaledAwayClaims(sync, { before, after }, () => timingOf(sync.after, this.pairs)))];
  }

  private async departures(
    owner: Application,
    resources: readonly Resource[],
    fate: (resource: Resource) => Removal,
  ): Promise<ResourceChange[]> {
    return (await Promise.all(resources.map((resource) => this.departure(owner, resource, fate(resource))))).flat();
  }

  /** Another Application that syncs first takes a resource over. Between two that sync by themselves, it is a race. */
  private async departure(owner: Application, before: Resource, fate: Removal): Promise<ResourceChange[]> {
    const { base, applications } = this.pairs;
    const stored = isStored(base, before);
    if (stored === 'no' || (fate.action === 'leave' && isSkipHook(before.value))) return [];
    const holders = await clusterOn(this.pairs, 'after', owner).holdersOf(before);
    const application = holders
      .map((each) => each.application)
      .find((each) => each !== applications.after.get(owner) && this.deployed.has(each));
    const old = application && applications.before.get(application);
    const shared =
      old !== undefined && (await clusterOf(base, owner).holdersOf(before)).some((each) => each.application === old);
    const own: Removal =
      (shared || stored === 'maybe') && fate.action === 'delete' ? { ...fate, uncertain: true } : fate;
    const isInTime = fate.action === 'leave' || (fate.when !== 'merge' && !shared);
    const taker = holders.find((each) => each.application === application);
    const isTakenOver = taker && isInTime && syncsOnMerge(taker.application, this.pairs);
    const removal = isTakenOver ? takeover({ application: owner, resource: before }, taker, shared) : own;
    const heir = application && { application, shared };
    const claims =
      taker && !shared
        ? await scaledAwayClaims(
            { before: owner, after: taker.application },
            { before, after: taker.resource },
            () => ({
              ...timingOf(taker.application, this.pairs),
              // A StatefulSet that is deleted first is made anew, and never scaled down.
              ...(removal.action === 'delete' && { uncertain: true }),
            }),
          )
        : [];
    return [{ action: removal.action, before, resource: before, fields: [], removal, heir }, ...claims];
  }

  /** Undefined when the object stays with the parent or set that it had. */
  private async removalOf(object: PlannedApplication | ApplicationSet): Promise<Removal | undefined> {
    if ('set' in object && object.set) return this.memberRemoval(object, object.set);
    const deployer = deployerOf(this.pairs.base, object);
    const changes = deployer && (await this.changeOf(deployer.application))?.resources;
    return changes?.find(({ before }) => before === deployer?.resource)?.removal;
  }

  private async memberRemoval(member: PlannedApplication, old: ApplicationSet): Promise<Removal | undefined> {
    const { sets, applications } = this.pairs;
    if (!this.setRemovals.has(old)) this.setRemovals.set(old, await this.removalOf(old));
    const [own, set] = [this.setRemovals.get(old), sets.after.get(old)];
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
      // Of two with one name, the cluster has at most one, and that stays.
      ...((!isAllowed || repeatedNames(old).has(member.name)) && { uncertain: true }),
      start: { application: await member.rendered() },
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
    const unchecked = after && firstUncheckedSource(this.pairs, { before, after });
    const complete = !unchecked && isComplete({ before, after });
    const nothing = { fields: [], forced: [], volatile: 0 };
    return { before, after, application, sync, complete, uncheckedSource: unchecked, ...nothing } as const;
  }
}

/** The Application that takes a resource over applies it, which deletes it first if it is a hook there or has `Force`. */
function takeover(
  start: Pick<Deployed, 'application' | 'resource'>,
  { application, resource }: Deployed,
  shared: boolean,
): Removal {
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
