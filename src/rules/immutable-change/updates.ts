import { hasSyncOption } from '../../argo/application.ts';
import { applyModeOf } from '../../argo/apply-mode.ts';
import type { ApplicationChange, FleetDiff, Pair } from '../../diff/model.ts';
import { holdersOf } from '../../diff/ownership.ts';
import { pairResources, startsSync } from '../../diff/resources.ts';
import type { Application } from '../../fleet/model.ts';
import { type Resource, resourceKey } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { sameValue } from '../../yaml/value.ts';

/** An object that stays in the cluster, and that a sync is to send again. */
export interface Update {
  applications: Pair<Application>;
  resources: Pair<Resource>;
  /** Why an object is sent that the change does not edit: for a sync that it starts, or by an option that it turns on. */
  unedited?: 'sync' | 'option';
  /** The change itself starts no sync. */
  isLater?: boolean;
}

export function updatesIn(diff: FleetDiff): Update[] {
  return diff.changes.flatMap((change) => [...edited(change), ...copied(diff, change), ...replaced(change)]);
}

/** An object that another Application takes over, as after a rename, is sent by that one. */
function* edited(change: ApplicationChange): Generator<Update> {
  for (const { action, before, after, heir } of change.resources) {
    if (!before || !change.before || before.name === '' || action === 'delete' || heir?.shared) continue;
    const application = heir?.application ?? change.after;
    const sent = (after ? [after] : (heir?.application.resources ?? [])).findLast(
      (each) => resourceKey(each) === resourceKey(before),
    );
    if (!application || !sent) continue;
    yield {
      applications: { before: change.before, after: application },
      resources: { before, after: sent },
      unedited: sameValue(before.value, sent.value) ? 'sync' : undefined,
    };
  }
}

/** What is new to an Application is an update when another one has it, and keeps it. */
function* copied(
  { base, head, applications }: FleetDiff,
  { application, resources }: ApplicationChange,
): Generator<Update> {
  for (const { action, resource: after } of resources) {
    if (action !== 'create' || after.name === '' || hasUnknown(application.cluster)) continue;
    const keepers = holdersOf(head, application, after).map((each) => each.application);
    const owner = holdersOf(base, application, after).find((each) => {
      const keeper = applications.after.get(each.application);
      return keeper && keeper.name !== application.name && keepers.includes(keeper);
    });
    if (!owner) continue;
    yield {
      applications: { before: owner.application, after: application },
      resources: { before: owner.resource, after },
      unedited: sameValue(owner.resource.value, after.value) ? 'sync' : undefined,
    };
  }
}

/** A sync sends every object, and `Replace` can fail on one that is the same as before. */
function* replaced({ before: old, after: now, resources }: ApplicationChange): Generator<Update> {
  if (!old || !now || hasSyncOption(now.value, 'ApplyOutOfSyncOnly=true')) return;
  const applications = { before: old, after: now };
  const changed = new Set(resources.map(({ before }) => before));
  const syncs = startsSync(resources);
  for (const [after, before] of pairResources(applications).before) {
    const replaces = ({ value }: Application) => applyModeOf(value, before.value, after.value).replace;
    if (changed.has(before) || before.name === '' || before.name !== after.name || !replaces(now)) continue;
    const isNew = !replaces(old) || hasSyncOption(old.value, 'ApplyOutOfSyncOnly=true');
    if (!syncs && !isNew) continue;
    yield { applications, resources: { before, after }, unedited: isNew ? 'option' : 'sync', isLater: !syncs };
  }
}
