import { diffFleets } from '../diff/index.ts';
import type { ApplicationRef } from '../findings/finding.ts';
import type { Application, Fleet } from '../fleet/model.ts';

/** One Application, as the base and the head have it. */
export type Pair = Record<'base' | 'head', Application>;

/** The Applications that both sides have. One that deploys the same to the same place under a new name is among them. */
export function lastingPairs(base: Fleet, head: Fleet): Pair[] {
  return diffFleets(base, head).pairs.map(({ before, after }) => ({ base: before, head: after }));
}

/** Turns references to one side's Applications into the positions of their pairs, which both sides share. */
export function numbering(
  pairs: readonly Pair[],
  side: keyof Pair,
): (references: readonly ApplicationRef[]) => number[] {
  const numbers = new Map(pairs.map(({ [side]: { name, root } }, index) => [`${name}\n${root.path}`, index]));
  return (references) =>
    references.flatMap(({ name, root }) => numbers.get(`${name}\n${root}`) ?? []).sort((a, b) => a - b);
}
