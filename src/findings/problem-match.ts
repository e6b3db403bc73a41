import type { FleetProblem } from '../fleet/problems.ts';
import type { Match } from './rule.ts';

/** A problem is known by its message, less the numbers and folders in it, which move with lines and renames. */
export function problemMatch({ place, message, help, applications }: FleetProblem): Match {
  const words = message.split(' ').map((word) => word.slice(word.lastIndexOf('/') + 1).replace(/\d+/g, ''));
  return { place, message, help, applications, identity: [words.join(' ')] };
}
