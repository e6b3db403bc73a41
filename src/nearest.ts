import { distance } from 'fastest-levenshtein';

/** The candidate that the word is plausibly a misspelling of, whatever its case. The first wins a tie. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const wanted = word.toLowerCase();
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    if (candidate === word) return candidate;
    const edits = editsBetween(wanted, candidate.toLowerCase());
    if (edits <= allowedEdits(Math.max(word.length, candidate.length)) && edits < (best?.edits ?? Infinity)) {
      best = { candidate, edits };
    }
  }
  return best?.candidate;
}

/** Short words are close to each other by chance, so they get less room. */
function allowedEdits(length: number): number {
  return length < 4 ? 0 : length < 8 ? 1 : length < 16 ? 2 : 3;
}

/** Two swapped letters are one slip of the hand, although Levenshtein counts two edits. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join('') === [...b].sort().join('') ? 1 : edits;
}

/**
 * Whether two names of objects differ by one slip of the hand: in a separator, in case, or by one letter of one word. Names
 * come in series, so `db1` and `db2`, `team-a` and `team-b`, or `internal` and `external` do not.
 */
export function isSlip(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 2) return false;
  const [ours = [], theirs = []] = [a, b].map((name) => name.toLowerCase().split(/[-_./]/));
  if (ours.join('') === theirs.join('')) return !/\d/.test(a);
  const differing = ours.flatMap((word, index) => (word === theirs[index] ? [] : [[word, theirs[index] ?? '']]));
  const [[one = '', other = ''] = [], second] = differing;
  if (second || ours.length !== theirs.length || one.replace(/\d/g, '') === other.replace(/\d/g, '')) return false;
  return editsBetween(one, other) === 1 && (Math.max(one.length, other.length) >= 4 || distance(one, other) === 2);
}
