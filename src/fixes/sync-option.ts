import { serverSideApply } from '../analysis/drift/mode.ts';
import { harmOfRespect, isCertain } from '../analysis/ignore/harm.ts';
import { respect } from '../analysis/ignore/respect.ts';
import type { Fix } from '../findings/match.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { addSyncOption } from './edits.ts';
import { suitsApplication, suitsResource } from './server-side.ts';

/** They make a sync replace objects, or delete them and create them anew. A person turns that on. */
function isDestructive(option: string): boolean {
  return option === 'Replace=true' || option === 'Force=true';
}

/** Whether an option that is needed, or that somebody asked for, may be turned on unattended. */
export async function mayTurnOn(fleet: Fleet, application: Application, option: string): Promise<boolean> {
  if (option === respect) return !isCertain(await harmOfRespect(fleet, application));
  return option === serverSideApply ? suitsApplication(fleet, application) : !isDestructive(option);
}

/** The same for an option in the annotation of one resource. No Application deploys a resource of a root. */
export async function mayTurnOnFor(
  fleet: Fleet,
  application: Application | undefined,
  resource: Resource,
  option: string,
): Promise<boolean> {
  if (option !== serverSideApply) return !isDestructive(option);
  return !application || suitsResource(fleet, application, resource);
}

export function syncOptionFix(application: Application, option: string): Fix | undefined {
  const edits = addSyncOption(application, option);
  return edits && { description: `add ${option}`, edits };
}
