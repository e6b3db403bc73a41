import { parsePatch, type StructuredPatchHunk } from 'diff';

/** The lines of the head that a file's patch shows, by number. Only these can take a comment. */
export interface PatchLines extends ReadonlyMap<number, { text: string; hunk: number }> {
  /** It removes every line of the file. Those can take a comment on the base's side. */
  removesAll?: boolean;
}

/** GitHub gives no patch for a large or binary file. */
export function readPatch(patch = ''): PatchLines {
  const hunks = hunksOf(patch);
  const shown = new Map(
    hunks.flatMap(({ newStart, lines }, hunk) =>
      lines
        .filter((line) => /^[ +]/.test(line))
        .map((line, offset) => [newStart + offset, { text: line.slice(1).replace(/\r$/, ''), hunk }] as const),
    ),
  );
  return hunks.length > 0 && shown.size === 0 ? Object.assign(shown, { removesAll: true }) : shown;
}

/** A patch that is cut short costs its file the inline comments, and not the whole review. */
function hunksOf(patch: string): StructuredPatchHunk[] {
  try {
    return parsePatch(patch).flatMap(({ hunks }) => hunks);
  } catch {
    return [];
  }
}
