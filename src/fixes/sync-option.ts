import { harmOfRespect, isCertain } from '../analysis/ignore/harm.ts';
import { respect } from '../analysis/ignore/respect.ts';
import type { Fix } from '../findings/rule.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import { addSyncOption } from './edits.ts';

/** They make a sync replace objects, or delete them and create them anew. A person turns that on. */
export function isDestructive(option: string): boolean {
  return option === 'Replace=true' || option === 'Force=true';
}

/** Whether an option that somebody asked for, by misspelling it or in the settings, may be turned on unattended. */
export async function mayTurnOn(fleet: Fleet, application: Application, option: string): Promise<boolean> {
  return option === respect ? !isCertain(await harmOfRespect(fleet, application)) : !isDestructive(option);
}

export function syncOptionFix(application: Application, option: string): Fix | undefined {
  const edits = addSyncOption(application, option);
  return edits && { description: `add ${option}`, edits };
}
