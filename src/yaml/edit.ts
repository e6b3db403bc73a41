import { isCollection, isMap, isPair, isScalar, isSeq, type Pair, type ParsedNode, Scalar } from 'yaml';
import {
  blockLines,
  blockValue,
  flowText,
  indentationAt,
  indentsNear,
  lineBreakAt,
  lineEnd,
  lineStart,
  scalarText,
} from './edit-style.ts';
import type { Written } from './origin.ts';
import { scalarValue } from './scalar.ts';
import type { Json } from './value.ts';

/** Replaces the text between two offsets of a file. */
export interface TextEdit {
  file: string;
  start: number;
  end: number;
  text: string;
  /** It adds items to the list that starts at this offset. Any number of such edits can go in one place. */
  list?: number;
}

type Entry = Pair<ParsedNode, ParsedNode | null>;

/** The edits must be of this text, and must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** Edits that merely touch clash too, since both may add the same key. */
export function clash(a: TextEdit, b: TextEdit): boolean {
  const shareList = a.list !== undefined && a.list === b.list;
  return a.file === b.file && a.start <= b.end && b.start <= a.end && !shareList;
}

/** The edits, with those that touch made into one, in the order given. Undefined when two overlap. */
export function joinEdits(edits: readonly TextEdit[]): TextEdit[] | undefined {
  const joined: TextEdit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    const previous = joined.findLast(({ file }) => file === edit.file);
    if (!previous || previous.end < edit.start) joined.push({ ...edit });
    else if (previous.end > edit.start) return undefined;
    else Object.assign(previous, { end: edit.end, text: previous.text + edit.text, list: undefined });
  }
  return joined;
}

/** Gives a scalar another text, in the same quotes where they can hold it. */
export function replaceScalar(written: Written, next: string): TextEdit | undefined {
  const { node, file, offset } = written;
  if (!isScalar(node) || node.anchor) return undefined;
  const [start, end] = [offset(node.range[0]), offset(node.range[1])];
  if (isBlockScalar(node)) return replaceWords(written, lineEnd(file.text, start), end, String(node.value), next);
  if (start === end) return undefined;
  // Only outside brackets can unquoted text hold these characters.
  const mayBeFlow = !/[,[\]{}]/.test(String(node.value));
  return {
    file: file.path,
    start,
    end,
    text: scalarText(next, isJson(written) ? Scalar.QUOTE_DOUBLE : node.type, mayBeFlow),
  };
}

/** A block scalar keeps its line breaks, so only its words can change. */
function replaceWords({ file }: Written, start: number, end: number, old: string, next: string): TextEdit | undefined {
  if (old.replace(/\S+/g, 'x') !== next.replace(/\S+/g, 'x')) return undefined;
  const words = (next.match(/\S+/g) ?? []).values();
  const body = file.text.slice(start, end);
  const text = body.trim().replace(/\S+/g, (word) => words.next().value ?? word);
  return { file: file.path, start: end - body.trimStart().length, end: start + body.trimEnd().length, text };
}

/** Sets a key that a map lacks, or has as null. A new key follows the key `after`, or else the last. */
export function addKey(written: Written, key: string, value: Json, after?: string): TextEdit | undefined {
  const { node } = written;
  if (!isMap<ParsedNode, ParsedNode | null>(node) || node.anchor) return undefined;
  const named = (name: string | undefined) =>
    node.items.findLast((pair) => isScalar(pair.key) && pair.key.value === name);
  const existing = named(key);
  if (existing) return fillNull(written, existing, value, node.flow === true);
  const previous = named(after) ?? node.items.at(-1);
  if (node.flow) return addToFlow(written, node.items.at(-1), { [key]: value });
  if (!previous) return undefined;
  const start = written.offset(previous.key.range[0]);
  const lines = blockLines({ [key]: value }, indentsNear(written.file, start));
  return addLines(written, previous, lines) ?? addLinesBefore(written, start, lines);
}

export function appendItems(written: Written, values: Json[]): TextEdit | undefined {
  const { node, offset } = written;
  const edit = addItems(written, values);
  // The first item of a flow list brings no comma with it.
  const isRepeatable = edit && edit.start === edit.end && isSeq(node) && node.items.length > 0;
  return isRepeatable ? { ...edit, list: offset(node.range[0]) } : edit;
}

/** Takes an item out of a list: its lines, or in a flow list its text and one comma. */
export function removeItem({ node, file, offset }: Written, index: number): TextEdit | undefined {
  const item = isSeq<ParsedNode>(node) ? node.items[index] : undefined;
  if (!item || !isSeq<ParsedNode>(node) || item.anchor) return undefined;
  const { text, path } = file;
  if (node.flow) {
    const [previous, next] = [node.items[index - 1], node.items[index + 1]];
    const comma = /^\s*,/.exec(text.slice(offset(item.range[1])))?.[0] ?? '';
    const start = offset(previous && !next ? previous.range[1] : item.range[0]);
    return { file: path, start, end: next ? offset(next.range[0]) : offset(item.range[1]) + comma.length, text: '' };
  }
  const start = lineStart(text, offset(item.range[0]));
  if (!/^ *- +$/.test(text.slice(start, offset(item.range[0])))) return undefined;
  const end = lineEnd(text, offset(lastNode(item).range[1]) - 1);
  return { file: path, start, end: Math.min(end + lineBreakAt(text, end).length, text.length), text: '' };
}

function addItems(written: Written, values: Json[]): TextEdit | undefined {
  const { node, file, offset } = written;
  if (!isSeq<ParsedNode>(node) || node.anchor) return undefined;
  const last = node.items.at(-1);
  if (node.flow) return addToFlow(written, last, values);
  if (!last) return undefined;
  const start = offset(last.range[0]);
  const [first = '', ...rest] = blockLines(values, indentsNear(file, start), styleOf(last));
  const gap = /^ *-( +)$/.exec(file.text.slice(lineStart(file.text, start), start))?.[1];
  const keepsGap = gap !== undefined && typeof values[0] === 'string' && last.range[0] < last.range[1];
  return addLines(written, last, [keepsGap ? `-${gap}${first.slice(2)}` : first, ...rest]);
}

function isBlockScalar(node: unknown): boolean {
  return isScalar(node) && (node.type === Scalar.BLOCK_LITERAL || node.type === Scalar.BLOCK_FOLDED);
}

function isJson({ file }: Written): boolean {
  return file.path.endsWith('.json');
}

function styleOf(node: unknown): Scalar.Type | undefined {
  return isScalar(node) ? node.type : undefined;
}

/** The node that ends an item. A block collection's own range also takes in the comments that follow it. */
function lastNode(item: ParsedNode | Entry): ParsedNode {
  if (isPair(item)) return lastNode(item.value ?? item.key);
  const last = isCollection(item) && !item.flow ? item.items.at(-1) : undefined;
  return last ? lastNode(last) : item;
}

function columnOf({ file, node, offset }: Written): number {
  const start = offset(node?.range[0] ?? 0);
  return start - lineStart(file.text, start);
}

function indented(written: Written, at: number, lines: readonly string[]): string {
  const before = lineBreakAt(written.file.text, at) + ' '.repeat(columnOf(written));
  return lines.map((line) => before + line).join('');
}

/** Adds lines to a block collection, below one of its items. */
function addLines(written: Written, item: ParsedNode | Entry, lines: readonly string[]): TextEdit | undefined {
  const { file, offset } = written;
  const last = lastNode(item);
  const end = offset(last.range[1]);
  const block = isBlockScalar(last);
  // A line break after a block scalar that ends the file would become part of its value.
  if (block && file.text[end - 1] !== '\n') return undefined;
  const at = lineEnd(file.text, block ? end - 1 : end);
  return { file: file.path, start: at, end: at, text: indented(written, at, lines) };
}

function addLinesBefore(written: Written, start: number, lines: readonly string[]): TextEdit {
  return { file: written.file.path, start, end: start, text: indented(written, start, [...lines, '']).trimStart() };
}

function fillNull(written: Written, { key, value: node }: Entry, value: Json, flow: boolean): TextEdit | undefined {
  const { file, offset } = written;
  if (!isScalar(node) || scalarValue(node) !== null) return undefined;
  const [start, end] = [offset(key.range[1]), offset(node.range[1])];
  const between = file.text.slice(start, offset(node.range[0]));
  if (between.trim() !== ':') return undefined;
  // An empty value lies after the spaces that set off a comment.
  const valueEnd = node.range[0] === node.range[1] ? start + between.indexOf(':') + 1 : end;
  if (flow) return { file: file.path, start, end: valueEnd, text: `: ${flowText(value, styleOf(key))}` };
  const [rest, ...below] = blockValue(value, indentsNear(file, start));
  const stop = lineEnd(file.text, valueEnd);
  const text = `:${rest}${file.text.slice(valueEnd, stop)}${indented(written, stop, below)}`;
  return { file: file.path, start, end: stop, text };
}

/** Adds the items or pairs of `wrapped` at the end of a flow collection. */
function addToFlow(written: Written, last: ParsedNode | Entry | undefined, wrapped: Json): TextEdit | undefined {
  const { file, node, key, offset } = written;
  const open = offset(node?.range[0] ?? 0);
  if (!/[[{]/.test(file.text.charAt(open))) return undefined;
  const first = isPair(last) ? last.key : last;
  const json = isJson(written);
  const style = json ? Scalar.QUOTE_DOUBLE : (styleOf(first) ?? styleOf(key));
  const inline = flowText(wrapped, style).slice(1, -1);
  if (!last || !first) return { file: file.path, start: open + 1, end: open + 1, text: inline };
  const [start, end] = [offset(first.range[0]), offset(lastNode(last).range[1])];
  const indent = indentationAt(file.text, start);
  if (lineStart(file.text, start) + indent.length < start) {
    return { file: file.path, start: end, end, text: `, ${inline}` };
  }
  const step = indent.slice(indentationAt(file.text, open).length);
  const lines = json && step ? jsonLines(wrapped, step) : [inline];
  const added = lines.map((line) => lineBreakAt(file.text, end) + indent + line).join('');
  const rest = file.text.slice(end, lineEnd(file.text, end));
  const comma = rest.trimStart().startsWith(',');
  if (!/^\s*(#|$)/.test(comma ? rest.replace(',', '') : rest)) {
    return { file: file.path, start: end, end, text: `,${added}` };
  }
  // A comment stays with its item, and a trailing comma stays the habit.
  const stop = end + rest.length;
  if (comma) return { file: file.path, start: stop, end: stop, text: `${added},` };
  return { file: file.path, start: end, end: stop, text: `,${rest}${added}` };
}

function jsonLines(wrapped: Json, step: string): string[] {
  const lines = JSON.stringify(wrapped, null, '\t').split('\n').slice(1, -1);
  return lines.map((line) => line.slice(1).replaceAll('\t', step));
}
