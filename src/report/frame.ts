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

/** Keys under which there are only names and paths, even if those speak of Secrets. */
const harmlessKey = /^[\s"'-]*(ignoreDifferences|syncOptions|resource\.(customizations\.ignore|compareoptions))/;
const secretKind = /\bkind["']?[ \t]*:[ \t]*["']?Secret/;
const secretWord = /secret|passw|pwd|token|credential|auth|private|[a-z_-]key\b|string_?data|:\/\/[^/@\s]{1,200}@/i;
const valuesKey = /\b(values|valuesObject|valuesInline|parameters|env|elements)["']?[ \t]*:/;

const linesByFile = new WeakMap<TextFile, string[]>();

/**
 * The line at a place, without its neighbours. There is none where it might hold a secret: logs outlive commits. This
 * goes by the text, since the file may be a template or may not parse.
 */
export function frameAt(repo: Repo, { file: path, line, column }: Place): Frame | undefined {
  const file = /\.(ya?ml|json|tpl)$/i.test(path) ? repo.readable(path) : undefined;
  if (!file) return undefined;
  const lines = once(linesByFile, file, () => file.text.split('\n'));
  const text = lines[line - 1]?.replaceAll('\t', ' ').trimEnd();
  if (!text || mayBeSecret(path, lines, line - 1)) return undefined;
  const start = Math.min(column, text.length) - 1;
  const from = text.length > width && start > width / 2 ? start - width / 2 : 0;
  const shown = `${from > 0 ? '…' : ''}${text.slice(from, from + width)}${text.length > from + width ? '…' : ''}`;
  const shift = Math.max(0, from - 1);
  return { text: shown, start: start - shift, length: shown.length - start + shift };
}

function mayBeSecret(path: string, lines: readonly string[], index: number): boolean {
  const first = lines.findLastIndex((text, other) => other <= index && text.startsWith('---'));
  const next = lines.findIndex((text, other) => other > index && text.startsWith('---'));
  const trail = trailOf(lines.slice(Math.max(0, first), index + 1));
  if (trail.some((text) => harmlessKey.test(text))) return false;
  const document = lines.slice(Math.max(0, first), next < 0 ? undefined : next);
  return (
    /values[^/]*$/i.test(path) ||
    document.some((text) => secretKind.test(text)) ||
    trail.some((text) => secretWord.test(text) || valuesKey.test(text))
  );
}

/** The last line, and those that enclose it by their indentation. A list item counts as indented past its dash. */
function trailOf(lines: readonly string[]): string[] {
  const trail: string[] = [];
  let depth = Infinity;
  for (const text of lines.toReversed()) {
    const indent = text.search(/\S/) + (text.trimStart().startsWith('- ') ? 1 : 0);
    if (trail.length > 0 && (indent >= depth || /^\s*(#|\{\{|$)/.test(text))) continue;
    trail.push(text);
    depth = indent;
  }
  return trail;
}
