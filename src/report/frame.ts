import { isPlainLine } from '../kube/secrets.ts';
import { once } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import type { Place, TextFile } from '../yaml/origin.ts';

/** A line of source and the part of it to underline. */
export interface Frame {
  text: string;
  start: number;
  length: number;
}

const width = 110;

const linesByFile = new WeakMap<TextFile, string[]>();

/** The line at a place, without its neighbours. There is none where it might hold a secret: logs outlive commits. */
export function frameAt(repo: Repo, { file: path, line, column }: Place): Frame | undefined {
  const file = repo.readable(path);
  if (!file) return undefined;
  const lines = once(linesByFile, file, () => file.text.split('\n'));
  const text = lines[line - 1]?.replaceAll('\t', ' ').trimEnd();
  if (!text || !isPlainLine(file, line - 1)) return undefined;
  const start = Math.min(column, text.length) - 1;
  const from = text.length > width && start > width / 2 ? start - width / 2 : 0;
  const shown = `${from > 0 ? '…' : ''}${text.slice(from, from + width)}${text.length > from + width ? '…' : ''}`;
  const shift = Math.max(0, from - 1);
  return { text: shown, start: start - shift, length: shown.length - start + shift };
}
