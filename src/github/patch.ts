import { parsePatch, type StructuredPatchHunk } from 'diff';

/** The lines of the head that a file's patch shows, by number. Only these can take a comment. */
export type PatchLines = ReadonlyMap<number, { text: string; hunk: number }>;

/** GitHub gives no patch for a large or binary file. */
export function readPatch(patch = ''): PatchLines {
  return new Map(
    hunksOf(patch).flatMap(({ newStart, lines }, hunk) =>
      lines
        .filter((line) => /^[ +]/.test(line))
        .map((line, offset) => [newStart + offset, { text: line.slice(1).replace(/\r$/, ''), hunk }] as const),
    ),
  );
}

/** A patch that is cut short costs its file the inline comments, and not the whole review. */
function hunksOf(patch: string): StructuredPatchHunk[] {
  try {
    return parsePatch(patch).flatMap(({ hunks }) => hunks);
  } catch {
    return [];
  }
}
