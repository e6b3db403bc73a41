import { linesOf } from '../text.ts';

/** The lines of the head that a file's patch shows, by number. Only these can take a comment. */
export type Shown = ReadonlyMap<number, { text: string; hunk: number }>;

/** GitHub gives no patch for a large or binary file. */
export function readPatch(patch: string | undefined): Shown {
  const shown = new Map<number, { text: string; hunk: number }>();
  let [hunk, next] = [0, 0];
  for (const line of linesOf(patch ?? '')) {
    const start = /^@@ -[\d,]+ \+(\d+)/.exec(line)?.[1];
    if (start !== undefined) [hunk, next] = [hunk + 1, Number(start)];
    else if (/^[ +]/.test(line)) shown.set(next++, { text: line.slice(1).replace(/\r$/, ''), hunk });
  }
  return shown;
}
