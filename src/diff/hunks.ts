import { diffArrays } from 'diff';
import { Memo } from '../memo.ts';
import { linesOf } from '../text.ts';
import type { Place } from '../yaml/origin.ts';
import type { FleetDiff } from './model.ts';

/** Lines that the change replaces by others. Either may be none. */
export interface Hunk {
  file: string;
  /** The first line of each side, or the line that follows where that side has none. */
  baseLine: number;
  headLine: number;
  removed: readonly string[];
  added: readonly string[];
}

/** The files that the change adds, edits or deletes. */
export function editedPaths({ base, head }: Pick<FleetDiff, 'base' | 'head'>): ReadonlySet<string> {
  return head.repo.changedPaths(base.repo);
}

/** Past this many edited lines a file counts as rewritten. */
const mostEdits = 2000;

const known = new Memo<Hunk[]>();

/** None for a file that the change leaves alone or deletes. */
export function hunksOf(diff: Pick<FleetDiff, 'base' | 'head'>, file: string): readonly Hunk[] {
  return known.get(diff, file, () => {
    if (!editedPaths(diff).has(file)) return [];
    const [old, now] = [diff.base.repo.text(file), diff.head.repo.text(file)];
    if (now === '') return [];
    const [removed, added] = [old === '' ? [] : linesOf(old), linesOf(now)];
    const runs = diffArrays(removed, added, { maxEditLength: mostEdits });
    if (!runs) return [{ file, baseLine: 1, headLine: 1, removed, added }];
    const hunks: Hunk[] = [];
    let [baseLine, headLine] = [1, 1];
    for (const [index, run] of runs.entries()) {
      const last = runs[index - 1]?.removed && run.added ? hunks.at(-1) : undefined;
      if (last) last.added = run.value;
      else if (run.added) hunks.push({ file, baseLine, headLine, removed: [], added: run.value });
      else if (run.removed) hunks.push({ file, baseLine, headLine, removed: run.value, added: [] });
      if (!run.added) baseLine += run.count;
      if (!run.removed) headLine += run.count;
    }
    return hunks;
  });
}

/** Whether the change adds this line of the head, or removes lines right next to it. */
export function isEdited(diff: FleetDiff, { file, line }: Pick<Place, 'file' | 'line'>): boolean {
  return hunksOf(diff, file).some(({ headLine, added }) =>
    added.length > 0 ? line >= headLine && line < headLine + added.length : line === headLine - 1 || line === headLine,
  );
}

const headLines = new Memo<string[]>();

/** An added line of the hunk, or else the line above what it removes. */
export function placeIn({ head }: FleetDiff, { file, headLine, added }: Hunk, offset = 0): Place {
  const lines = headLines.get(head, file, () => linesOf(head.repo.text(file).trimEnd()));
  const line = Math.min(added.length > 0 ? headLine + offset : Math.max(headLine - 1, 1), lines.length);
  return { file, line, column: Math.max(lines[line - 1]?.search(/\S/) ?? 0, 0) + 1 };
}
