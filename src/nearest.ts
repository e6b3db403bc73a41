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
