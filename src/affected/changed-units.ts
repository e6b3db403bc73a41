import { type Concern, concernsOf, type Difference, namespaceConcern } from '../cluster/concerns.ts';
import type { Resident } from '../cluster/identity.ts';
import { rendersOf } from '../cluster/load.ts';
import { deployedBy } from '../cluster/lookup.ts';
import type { Counterparts, Pair } from '../diff/model.ts';
import type { Units } from '../findings/units.ts';
import { givenNamespacesOf } from '../fleet/files/given-namespaces.ts';
import {
  type Application,
  type ApplicationSet,
  type Fleet,
  isRendered,
  type PlannedApplication,
} from '../fleet/model.ts';
import { groupServedBy } from '../kube/crds.ts';
import { type Resource, resourceKey } from '../kube/resource.ts';
import { inOnlyOne } from '../lists.ts';
import { once } from '../memo.ts';
import { areJudgedAlike, areRenderedAlike, differencesBetween } from './likeness.ts';
import { FileSharers } from './sharers.ts';

type Side = keyof Pair<unknown>;

const sides = ['before', 'after'] as const;

/**
 * Collects what `--affected` must check: the Applications, resources and sets whose inputs a change alters. An
 * Application is always chosen on both sides of the change, or on neither.
 */
export class ChangedUnits {
  readonly sharers: Pair<FileSharers>;
  /** The Applications to check: true to check all their resources, false for only those that differ. */
  private readonly chosen = new Map<PlannedApplication, boolean>();
  /** Chosen, and not yet rendered and compared. */
  private pending: Partial<Pair<PlannedApplication>>[] = [];
  private readonly pairs = new Map<PlannedApplication, Partial<Pair<PlannedApplication>>>();
  private readonly fleets: Pair<Fleet>;
  /** The keys of the resources that differ, each true when it comes or goes. */
  private readonly differing = new Map<string, boolean>();
  private readonly addedLists = new WeakMap<readonly PlannedApplication[], boolean>();
  private readonly groups = new Set<string>();
  private readonly concerns = new Set<string>();

  constructor(private readonly counterparts: Counterparts) {
    this.fleets = { before: counterparts.base, after: counterparts.head };
    this.sharers = { before: new FileSharers(counterparts.base), after: new FileSharers(counterparts.head) };
    for (const pair of counterparts.pairs) this.pairs.set(pair.before, pair).set(pair.after, pair);
    for (const side of sides)
      for (const each of this.fleets[side].declared) once(this.pairs, each, () => ({ [side]: each }));
  }

  /** Everything is chosen, as in a full run. */
  get isAll(): boolean {
    return this.chosen.size === this.pairs.size && [...this.chosen.values()].every(Boolean);
  }

  has(application: PlannedApplication): boolean {
    return this.chosen.has(application);
  }

  /** Grows whenever an Application is chosen, or chosen whole. Callers compare it to see whether anything was added. */
  size = 0;

  addAll(applications: readonly PlannedApplication[], isWhole: boolean): void {
    if (this.addedLists.get(applications) === true || this.addedLists.get(applications) === isWhole) return;
    this.addedLists.set(applications, isWhole);
    for (const application of applications) this.add(application, isWhole);
  }

  add(application: PlannedApplication, isWhole: boolean): void {
    const [old, pair] = [this.chosen.get(application), this.pairs.get(application)];
    if (!pair || old === true || old === isWhole) return;
    if (old === undefined) this.pending.push(pair);
    for (const side of sides) if (pair[side]) this.chosen.set(pair[side], isWhole);
    this.size++;
  }

  /**
   * Chooses the Applications that a difference concerns. Searching the head is enough: any that differ on the base are
   * chosen already.
   */
  tell({ key, choose }: Concern): void {
    if (this.concerns.has(key) || this.chosen.size === this.pairs.size) return;
    this.concerns.add(key);
    for (const each of choose(rendersOf(this.fleets.after).candidates)) this.add(each, false);
  }

  noteDifference(holder: Resident, difference: Difference): void {
    const { resource, comesOrGoes } = difference;
    const key = resourceKey(resource);
    this.differing.set(key, comesOrGoes || this.differing.get(key) === true);
    const group = groupServedBy(resource.value);
    if (group !== undefined) this.groups.add(group);
    if (this.chosen.size < this.pairs.size)
      for (const concern of concernsOf(this.fleets.after, holder, difference)) this.tell(concern);
  }

  /** Renders what is chosen. What then differs may concern more Applications, whose renders may differ in turn. */
  async units(): Promise<Pair<Units>> {
    while (this.pending.length > 0) {
      const pairs = this.pending.splice(0).map(async ({ before, after }) => {
        const [old, now] = await Promise.all([before?.rendered(), after?.rendered()]);
        return { before: old, after: now };
      });
      for (const pair of await Promise.all(pairs)) this.compare(pair);
    }
    return { before: this.unitsOf('before'), after: this.unitsOf('after') };
  }

  private compare({ before, after }: Partial<Pair<Application>>): void {
    const isAlike = before && after && areJudgedAlike({ before, after }) && areRenderedAlike({ before, after });
    if (isAlike)
      for (const each of differencesBetween(before.resources, after.resources)) this.noteDifference(after, each);
    else
      for (const application of [before ?? [], after ?? []].flat()) {
        this.add(application, true);
        for (const resource of application.resources) this.noteDifference(application, { resource, comesOrGoes: true });
      }
    const [old = [], now = []] = [
      before && givenNamespacesOf(this.fleets.before.repo, before),
      after && givenNamespacesOf(this.fleets.after.repo, after),
    ];
    for (const namespace of inOnlyOne(old, now)) this.tell(namespaceConcern(namespace));
  }

  private unitsOf(side: Side): Units {
    const fleet = this.fleets[side];
    const applications = fleet.declared.filter((each) => this.chosen.has(each)).filter(isRendered);
    const whereChosen = (test: (resource: Resource) => boolean) =>
      applications.flatMap((each) =>
        (this.chosen.get(each) ? each.resources : each.resources.filter(test)).map((resource) =>
          deployedBy(each, resource),
        ),
      );
    const resources = whereChosen(
      (resource) => this.differing.has(resourceKey(resource)) || this.groups.has(resource.group),
    );
    const holdings = whereChosen((resource) => this.differing.get(resourceKey(resource)) === true);
    const withMembers = new Set(applications.map(({ set }) => set));
    const others = this.counterparts.sets[side === 'after' ? 'before' : 'after'];
    const isAlike = (set: ApplicationSet, other: ApplicationSet | undefined) =>
      other?.expansion === set.expansion && other.assumptions.length === set.assumptions.length;
    return {
      fleet,
      applications,
      resources,
      holdings,
      sets: fleet.sets.filter((set) => withMembers.has(set) || !isAlike(set, others.get(set))),
    };
  }
}
