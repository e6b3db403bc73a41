import { type Assumption, type AssumptionKind, restsOn } from '../argo/assumption.ts';

interface Resting {
  assumptions: readonly Assumption[];
}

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

export function isStandInRow(row: Resting): boolean {
  return restsOn(row, 'stand-in');
}

/** Whether even the known values of a row or draft may be wrong. */
export function isGuess(row: Resting): boolean {
  return restsOn(row, ...guesses);
}

/** One of each kind. Rows are many, so they share their lists where they can. */
export function joinAssumptions(first: readonly Assumption[], second: readonly Assumption[]): readonly Assumption[] {
  if (first.length === 0) return second;
  const added = second.filter(({ kind }) => !first.some((other) => other.kind === kind));
  return added.length === 0 ? first : [...first, ...added];
}

export function assuming<T extends Resting>(row: T, ...added: Assumption[]): T {
  return { ...row, assumptions: joinAssumptions(row.assumptions, added) };
}

/**
 * What a fault rests on that shows in some of a set's `total` rows or drafts: nothing if it shows in one that is no
 * guess, or whichever rows of a merge meet. Otherwise what the surest of them rests on.
 */
export function assumptionsOfFailure(faulty: readonly Resting[], total: number): readonly Assumption[] {
  const isMergeOnly = ({ assumptions }: Resting) =>
    assumptions.every(({ kind }) => kind === 'guessed-merge' || !guesses.includes(kind));
  if (!faulty.every(isGuess) || (faulty.length === total && faulty.some(isMergeOnly))) return [];
  const weakness = (row: Resting) =>
    2 * guesses.findLastIndex((kind) => restsOn(row, kind)) + Number(isStandInRow(row));
  return faulty.reduce((best, row) => (weakness(row) < weakness(best) ? row : best)).assumptions;
}
