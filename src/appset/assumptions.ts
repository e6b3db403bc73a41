import { type Assumption, type AssumptionKind, type Doubtable, restsOn } from '../argo/assumption.ts';

/**
 * Under these even the known values of a row may be wrong. Under `stand-in` alone, what is known is right.
 * The weakest claim comes last.
 */
const guesses: readonly AssumptionKind[] = [
  'other-revision',
  'inferred-url',
  'fitted-path',
  'in-cluster-secret',
  'guessed-merge',
  'guessed-branch',
];

export const remedies = {
  listClusters: 'List the clusters in the clusters setting.',
  askArgo: 'Check this set with argocd appset generate.',
  confirmUrl: 'If that address does mean this repository, add it to the repoUrls setting.',
  checkRevision: 'Check the revision that the generator names.',
};

export function isStandInRow(row: Doubtable): boolean {
  return restsOn(row, 'stand-in');
}

/** Whether even the known values of a row or draft may be wrong. */
export function isGuess(row: Doubtable): boolean {
  return restsOn(row, ...guesses);
}

/** One of each kind. Rows are many, so they share their lists where they can. */
export function joinAssumptions(first: readonly Assumption[], second: readonly Assumption[]): readonly Assumption[] {
  if (first.length === 0) return second;
  const added = second.filter(({ kind }) => !first.some((other) => other.kind === kind));
  return added.length === 0 ? first : [...first, ...added];
}

export function assuming<T extends Doubtable>(row: T, ...added: Assumption[]): T {
  return { ...row, assumptions: joinAssumptions(row.assumptions, added) };
}

/**
 * What a fault rests on that shows in some of a set's `total` rows or drafts: nothing if it shows in one that is no
 * guess, or whichever rows of a merge meet. Otherwise what the surest of them rests on.
 */
export function assumptionsOfFailure(faulty: readonly Doubtable[], total: number): readonly Assumption[] {
  const isMergeOnly = ({ assumptions }: Doubtable) =>
    assumptions.every(({ kind }) => kind === 'guessed-merge' || !guesses.includes(kind));
  if (!faulty.every(isGuess) || (faulty.length === total && faulty.some(isMergeOnly))) return [];
  return surestFirst(faulty)[0]?.assumptions ?? [];
}

/** From what is most likely to be as it stands here to what is least. Equals keep their order. */
export function surestFirst<T extends Doubtable>(items: readonly T[]): T[] {
  const weakness = (item: Doubtable) =>
    2 * guesses.findLastIndex((kind) => restsOn(item, kind)) + Number(isStandInRow(item));
  return items.toSorted((a, b) => weakness(a) - weakness(b) || a.assumptions.length - b.assumptions.length);
}
