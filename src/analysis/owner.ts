import type { Application } from '../fleet/model.ts';
import { describeSet } from './sets/sets.ts';

/** Who wrote an Application's text, for messages and identities: `ApplicationSet shop` or `Application web`. */
export function ownerOf({ set, name }: Application): string {
  return set ? describeSet(set) : `Application ${name}`;
}
