import { partsOf } from '../cluster/lookup.ts';
import type { ApplicationChange, FleetDiff, Pair, Removal, ResourceChange } from '../diff/model.ts';
import { unrenderedPartsOf } from '../fleet/files/unfetched-releases.ts';
import { type Application, omissionsOf } from '../fleet/model.ts';
import { type Resource, resourceKey } from '../kube/resource.ts';
import { indexBy } from '../lists.ts';
import { once, perObject } from '../memo.ts';
import { withoutHash } from '../render/kustomize/generators.ts';
import { sameValue } from '../yaml/value.ts';
import { predecessorOf } from './changes.ts';

/** A resource of the base that the change edits, moves to another namespace or removes. */
export interface ResourceEdit {
  applications: Pick<Pair<Application>, 'before'> & Partial<Pair<Application>>;
  before: Resource;
  after?: Resource;
  removal?: Removal;
}

export function resourceEdits({ changes }: FleetDiff): ResourceEdit[] {
  return changes.flatMap(({ before: old, after: now, resources }) => {
    const created = resources.flatMap(({ action, resource }) => (action === 'create' ? [resource] : []));
    return resources.flatMap(({ before, after, removal }) => {
      if (!old || !before) return [];
      const moved = created.find(({ kind, name }) => kind === before.kind && name === before.name);
      return [{ applications: { before: old, after: now }, before, after: after ?? moved, removal }];
    });
  });
}

/** A resource of the head that the change adds, edits or moves to another namespace. */
export interface BroughtResource {
  applications: Pick<Pair<Application>, 'after'> & Partial<Pair<Application>>;
  before?: Resource;
  after: Resource;
}

/** The releases of unfetched charts whose values the change adds or edits, and the manifests in those values. */
export function broughtReleases({ changes }: FleetDiff): BroughtResource[] {
  return changes.flatMap(({ before: old, after: now }) =>
    (now ? unrenderedPartsOf(now) : []).flatMap((after) => {
      const before = counterpartIn(old, after);
      const isSame = before?.namespace === after.namespace && sameValue(before.value, after.value);
      return now && !isSame ? { applications: { before: old, after: now }, before, after } : [];
    }),
  );
}

/** Each of those that the base has, with its counterpart, in the Applications that the change edits and keeps. */
export function releaseEdits({ changes }: FleetDiff): ResourceEdit[] {
  return changes.flatMap(({ before: old, after: now }) =>
    (old && now ? unrenderedPartsOf(old) : []).flatMap((before) => {
      const after = counterpartIn(now, before);
      return old ? { applications: { before: old, after: now }, before, after } : [];
    }),
  );
}

function counterpartIn(application: Application | undefined, part: Resource): Resource | undefined {
  return application && unrenderedByName(application).get(nameOf(part))?.[0];
}

const nameOf = (part: Resource) => ('chart' in part ? `chart ${part.chart}` : `${part.kind} ${part.name}`);
const unrenderedByName = perObject((application: Application) => indexBy(unrenderedPartsOf(application), nameOf));

export function broughtResources({ changes }: FleetDiff, edits: readonly ResourceEdit[]): BroughtResource[] {
  const earlier = new Map(edits.map(({ before, after }) => [after, before]));
  return changes.flatMap(({ before: old, after: now, resources }) =>
    resources.flatMap(({ after }) =>
      now && after ? { applications: { before: old, after: now }, before: earlier.get(after), after } : [],
    ),
  );
}

const changesByList = new WeakMap<FleetDiff['changes'], Map<Application | undefined, readonly ResourceChange[]>>();

/** The resource as the base had it, under whatever name. */
export function earlierOf(
  { changes }: FleetDiff,
  { applications, before, after }: BroughtResource,
): Resource | undefined {
  const byApplication = once(
    changesByList,
    changes,
    () => new Map(changes.map((each) => [each.after, each.resources])),
  );
  return before ?? predecessorOf(after, byApplication.get(applications.after) ?? []);
}

/** Equal for a resource on both sides of a change, although Kustomize gives a generated one another hash. */
export function lastingKeyOf(resource: Resource): string {
  return resourceKey({ ...resource, name: withoutHash(resource.name) });
}

export const partsByKey = perObject(
  (application: Application): ReadonlyMap<string, Resource> =>
    new Map(partsOf(application).map((each) => [lastingKeyOf(each), each])),
);

/**
 * The edited Applications whose two renders can be held against each other part by part. Where the head leaves out more
 * than the base, what it lacks may only be out of sight.
 */
export function comparableChanges({ changes }: FleetDiff): (ApplicationChange & Pair<Application>)[] {
  const gapsOf = ({ sources }: Application) => sources.flatMap(omissionsOf).map(({ code }) => code);
  return changes.flatMap((change) => {
    const { before, after } = change;
    if (!before || !after) return [];
    const known = new Set([...gapsOf(before), 'chart-not-fetched']);
    return gapsOf(after).every((code) => known.has(code)) ? { ...change, before, after } : [];
  });
}
