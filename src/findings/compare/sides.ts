import type { FleetDiff, Pair } from '../../diff/model.ts';
import type { Place } from '../../yaml/origin.ts';
import type { ApplicationRef } from '../finding.ts';
import type { RuleResults } from '../results.ts';

/** Two fleets, and what the rules say of each. */
export interface Comparison {
  diff: FleetDiff;
  results: Pair<RuleResults>;
}

/** One way in which a change makes the check more lenient. */
export interface Loosening {
  message: string;
  place?: Place;
}

/** Turns references to one side's Applications into their positions in `diff.pairs`, which both sides share. */
export function pairNumbers(
  { pairs }: FleetDiff,
  side: keyof Pair<unknown>,
): (references: readonly ApplicationRef[]) => number[] {
  const numbers = new Map(pairs.map(({ [side]: { name, root } }, index) => [`${name}\n${root.path}`, index]));
  return (references) =>
    references.flatMap(({ name, root }) => numbers.get(`${name}\n${root}`) ?? []).sort((a, b) => a - b);
}
