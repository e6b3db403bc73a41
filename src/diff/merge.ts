import { automationOf, hasSyncOption } from '../argo/application.ts';
import { isForcedAnew } from '../argo/apply-mode.ts';
import { restsOn } from '../argo/assumption.ts';
import { isHook } from '../argo/hooks.ts';
import { syncOptionsAnnotation } from '../argo/sync-options.ts';
import type { Application, ApplicationSet } from '../fleet/model.ts';
import { annotation, type Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import type { Counterparts } from './counterparts.ts';
import { isComplete, resourceAbsenceTest, type Side, uncheckedSource } from './coverage.ts';
import { changedFields } from './fields.ts';
import type { ApplicationChange, Pair, Removal, ResourceChange } from './model.ts';
import { applicationsPolicyOf, deployerOf, holdersOf, isDelivered, syncsOnMerge } from './ownership.ts';
import { cascade, leave, pruning } from './removal.ts';
import { appliedResources, pairResources, rendersAlike, resourceFields } from './resources.ts';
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
    this.deployed = new Set([...before.keys(), ...added].filter((each) => !restsOn(each, 'switched-off')));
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
    const removal = this.removalOf(before) ?? leave('by-hand');
    const fate = cascade(before, removal);
    const resources = appliedResources(before).map((resource) => this.departure(before, resource, fate(resource)));
    const renamedTo = this.pairs.renamed.get(before);
    return { ...this.outline(before, { before }), action: 'delete', removal, renamedTo, resources };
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
    const removed = resources.removed.filter(resourceAbsenceTest(old, now));
    if (removed.length === 0) return { edited: work, volatile };
    const fate = pruning({
      ...pair,
      removed,
      hasOtherWork: work.some(({ resource }) => !isHook(resource.value)),
      isDelivered: isDelivered(pair.after, this.pairs),
    });
    const departures = removed.map((resource) => this.departure(pair.before, resource, fate(resource)));
    return { edited: [...departures, ...work], volatile };
  }

  /** Another Application that syncs first takes a resource over. Between two that sync by themselves, it is a race. */
  private departure(owner: Application, before: Resource, fate: Removal): ResourceChange {
    const { base, head, applications } = this.pairs;
    const successor = applications.after.get(owner) ?? this.pairs.renamed.get(owner);
    const holders = holdersOf(head, { argocd: (successor ?? owner).argocd, cluster: owner.cluster }, before);
    const application = holders
      .map((each) => each.application)
      .find((each) => each !== applications.after.get(owner) && this.deployed.has(each));
    const old = application && applications.before.get(application);
    const shared = holdersOf(base, owner, before).some((each) => each.application === old);
    const own: Removal = shared && fate.action === 'delete' ? { ...fate, uncertain: true } : fate;
    const isInTime = fate.action === 'leave' || (fate.when !== 'merge' && !shared);
    const removal = application && isInTime && syncsOnMerge(application, this.pairs) ? leave('adopted') : own;
    const heir = application && { application, shared };
    return { action: removal.action, before, resource: before, fields: [], removal, heir };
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
    // The controller frees the Applications of a set that may not delete, unless the garbage collector comes first.
    if (own?.action === 'delete') return { ...own, why: 'set', ...(!mayDelete(old) && { uncertain: true }) };
    if (!set) return own && leave('owner-stays');
    const after = applications.after.get(member);
    if (after && (after.set === set || set.expansion.problems.length > 0)) return undefined;
    if (!mayDelete(set)) return leave('set-policy');
    return {
      action: 'delete',
      why: 'set',
      when: isDelivered(set, this.pairs) ? 'merge' : 'sync',
      start: { application: member },
    };
  }

  /** A sync applies every resource, so `Replace` with `Force` hits those that the change leaves alone, too. */
  private forced(pair: Pair<Application>, changes: readonly ResourceChange[]): ApplicationChange['forced'] {
    const syncs = changes.some(({ action, resource }) => action !== 'leave' && !isHook(resource.value));
    if (!syncs || !hasForce(pair)) return [];
    const edited = new Set(changes.map(({ after }) => after));
    const appliesAll = !hasSyncOption(pair.after.value, 'ApplyOutOfSyncOnly=true');
    const when = syncsOnMerge(pair.after, this.pairs) ? 'merge' : 'sync';
    return [...pairResources(pair).before].flatMap(([after, before]) => {
      const isApplied = (appliesAll || edited.has(after)) && before.name === after.name && !isHook(after.value);
      return isApplied && isForcedAnew(pair.after.value, before.value, after.value) ? [{ before, after, when }] : [];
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

function mayDelete(set: ApplicationSet): boolean {
  return !['create-only', 'create-update'].includes(applicationsPolicyOf(set));
}

function hasForce({ before, after }: Pair<Application>): boolean {
  const isForced = ({ value }: Resource) => annotation(value, syncOptionsAnnotation).includes('Force=true');
  return before.resources.some(isForced) || after.resources.some(isForced);
}

function created(after: Resource): ResourceChange {
  return { action: 'create', after, resource: after, fields: [] };
}

/** Deletes, whatever else the change does to them, the resources that something takes along. */
export function remade(
  pair: Pair<Application>,
  changes: readonly ResourceChange[],
  fate: (resource: Resource) => Removal | undefined,
): ResourceChange[] {
  const [known, kept] = [new Map(changes.map((change) => [change.before, change])), pairResources(pair).after];
  const deletions = appliedResources(pair.before).flatMap((before): ResourceChange[] => {
    const [removal, change, after] = [fate(before), known.get(before), kept.get(before)];
    if (removal?.action !== 'delete' || goesSooner(change?.removal, removal)) return [];
    return [{ before, after, resource: after ?? before, fields: [], ...change, action: 'delete', removal }];
  });
  const deleted = new Set(deletions.map(({ before }) => before));
  return [...deletions, ...changes.filter(({ before }) => !deleted.has(before))];
}

function goesSooner(own: Removal | undefined, other: Removal & { action: 'delete' }): boolean {
  return own?.action === 'delete' && (own.when === 'merge' || other.when !== 'merge');
}
