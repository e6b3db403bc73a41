import type { Finding } from '../findings/finding.ts';
import { isQuotableLine } from '../kube/secrets.ts';
import { linesOf } from '../text.ts';
import { applyEdits } from '../yaml/edit.ts';
import type { LinkedResult } from './linked-result.ts';
import type { PatchLines } from './patch.ts';

/** The lines of the head that an inline comment stands on. */
export interface Anchor {
  path: string;
  start: number;
  end: number;
  /** They are lines of the base instead, in a file that the change deletes. */
  isDeleted?: true;
  /** What replaces them, when that is the finding's whole fix. */
  suggestion?: readonly string[];
}

/** The patches of a pull request, by path. */
export type Patches = (path: string) => PatchLines;

/** Lines `from` up to but excluding `to`, counted from 0, and what replaces them. */
interface Splice {
  from: number;
  to: number;
  lines: readonly string[];
}

/** Undefined when the diff shows neither the finding's line, nor a related one, nor a deleted file behind it. */
export function anchorOf(finding: Finding, linked: LinkedResult, patches: Patches): Anchor | undefined {
  for (const place of [finding, ...finding.related]) {
    const [path, line] = [linked.places.path(place.file), linked.places.exactLine(place)];
    const there = line === undefined ? undefined : patches(path).get(line);
    if (line === undefined || there === undefined) continue;
    // The numbers can be off when an earlier step has edited the file, or the head could not be fetched.
    if (there.text !== linesOf(linked.result.repo.text(place.file))[place.line - 1]) continue;
    return suggestionFor(finding, linked, patches) ?? { path, start: line, end: line };
  }
  const path = finding.deletedFile && linked.places.path(finding.deletedFile);
  return path && patches(path).removesAll ? { path, start: 1, end: 1, isDeleted: true } : undefined;
}

function suggestionFor({ fix }: Finding, { result, places }: LinkedResult, patches: Patches): Anchor | undefined {
  const file = fix?.edits[0]?.file;
  if (file === undefined || !fix?.edits.every((edit) => edit.file === file)) return undefined;
  const source = result.repo.readable(file);
  if (!source) return undefined;
  const { text } = source;
  const [before, path] = [linesOf(text), places.path(file)];
  const shown = patches(path);
  for (const { from, to, lines } of splices(before, linesOf(applyEdits(text, fix.edits)))) {
    const start = places.exactLine({ file, line: from + 1 });
    // A suggestion quotes lines as they are, and a comment outlives the commit that it quotes.
    const isQuotable = before.slice(from, to).every((_, index) => isQuotableLine(source, from + index));
    if (start === undefined || (lines.length > 0 && !isQuotable)) continue;
    const fits = before.slice(from, to).every((line, index) => {
      const there = shown.get(start + index);
      return there?.text === line && there.hunk === shown.get(start)?.hunk;
    });
    if (fits) return { path, start, end: start + to - from - 1, suggestion: lines };
  }
  return undefined;
}

/** The smallest ways to turn one text into the other. A suggestion cannot only insert, so it takes in a neighbour. */
function splices(before: readonly string[], after: readonly string[]): Splice[] {
  const shorter = Math.min(before.length, after.length);
  let [from, kept] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  const to = before.length - kept;
  const lines = after.slice(from, after.length - kept);
  if (from < to) return [{ from, to, lines }];
  const [above, below] = [before[from - 1], before[from]];
  return [
    ...(above === undefined ? [] : [{ from: from - 1, to, lines: [above, ...lines] }]),
    ...(below === undefined ? [] : [{ from, to: to + 1, lines: [...lines, below] }]),
  ];
}
