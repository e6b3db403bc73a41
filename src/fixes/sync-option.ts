import { harmOfRespect, isCertain } from '../analysis/ignore/harm.ts';
import { respect } from '../analysis/ignore/respect.ts';
import { sharersOf } from '../analysis/sharers.ts';
import { invalidFieldsOnCluster } from '../analysis/validation.ts';
import { syncOptionsPath } from '../argo/application.ts';
import type { Fix } from '../findings/rule.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { addSyncOption } from './edits.ts';

/** They make a sync replace objects, or delete them and create them anew. A person turns that on. */
function isDestructive(option: string): boolean {
  return option === 'Replace=true' || option === 'Force=true';
}

/** Whether an option that is needed, or that somebody asked for, may be turned on unattended. */
export async function mayTurnOn(fleet: Fleet, application: Application, option: string): Promise<boolean> {
  if (option === respect) return !isCertain(await harmOfRespect(fleet, application));
  if (option !== 'ServerSideApply=true') return !isDestructive(option);
  const sharers = sharersOf(fleet, application, syncOptionsPath);
  return !once(refusalsBySharers, sharers, () =>
    sharers.some((sharer) => sharer.resources.some((resource) => needsClientSide(fleet, sharer, resource))),
  );
}

/** The same for an option in the annotation of one resource. No Application deploys a resource of a root. */
export function mayTurnOnFor(
  fleet: Fleet,
  application: Application | undefined,
  resource: Resource,
  option: string,
): boolean {
  if (option !== 'ServerSideApply=true') return !isDestructive(option);
  return !application || !needsClientSide(fleet, application, resource);
}

const refusalsBySharers = new WeakMap<readonly Application[], boolean>();

/** Client-side apply lets some mistakes pass, such as an unknown field, that server-side apply refuses. */
function needsClientSide(fleet: Fleet, application: Application, resource: Resource): boolean {
  return invalidFieldsOnCluster(resource, application, fleet).invalidFields.some(
    ({ clientSide = 'refused', serverSide = 'refused' }) => serverSide === 'refused' && clientSide !== 'refused',
  );
}

export function syncOptionFix(application: Application, option: string): Fix | undefined {
  const edits = addSyncOption(application, option);
  return edits && { description: `add ${option}`, edits };
}
