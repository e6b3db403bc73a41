import { hasSyncOption } from '../../argo/application.ts';
import { applyModeOf } from '../../argo/apply-mode.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import type { Deployed } from '../../cluster/lookup.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { ApplicationChange, FleetDiff, Pair } from '../../diff/model.ts';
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
  /** Another Application has the object, and keeps it. */
  keeper?: Deployed;
}

export async function updatesIn(diff: FleetDiff): Promise<Update[]> {
  const updatesOf = async (change: ApplicationChange) => [
    ...edited(change),
    ...(await copied(diff, change)),
    ...replaced(change),
  ];
  return (await Promise.all(diff.changes.map(updatesOf))).flat();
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
async function copied(diff: FleetDiff, { application, resources }: ApplicationChange): Promise<Update[]> {
  const updates = resources.map(async ({ action, resource: after }): Promise<Update[]> => {
    if (action !== 'create' || after.name === '' || hasUnknown(application.cluster)) return [];
    const keepers = (await clusterOf(diff.head, application).holdersOf(after)).filter(
      (each) => each.application.name !== application.name,
    );
    for (const owner of keepers.length > 0 ? await clusterOn(diff, 'before', application).holdersOf(after) : []) {
      const keeper = keepers.find((each) => each.application === diff.applications.after.get(owner.application));
      if (!keeper) continue;
      return [
        {
          applications: { before: owner.application, after: application },
          resources: { before: owner.resource, after },
          unedited: sameValue(owner.resource.value, after.value) ? 'sync' : undefined,
          keeper,
        },
      ];
    }
    return [];
  });
  return (await Promise.all(updates)).flat();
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
