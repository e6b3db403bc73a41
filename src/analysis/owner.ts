import type { PlannedApplication } from '../fleet/model.ts';
import { describeSet } from './sets/sets.ts';

/** Who wrote an Application's text, for messages and identities: `ApplicationSet shop` or `Application web`. */
export function ownerOf({ set, name }: PlannedApplication): string {
  return set ? describeSet(set) : `Application ${name}`;
}

/** For a report's `applications`. The template of a set that generates nothing is no Application. */
export function reachOf(application: PlannedApplication): PlannedApplication[] {
  return application.set?.applications.length === 0 ? [] : [application];
}
