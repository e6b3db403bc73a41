import { isMap, isScalar, type ParsedNode } from 'yaml';
import type { TextEdit } from '../yaml/edit.ts';
import { lineBreakAt, lineEnd, lineStart } from '../yaml/edit-style.ts';
import type { Located, Written } from '../yaml/origin.ts';
import { at, type Json, type KeyPath, objectAt } from '../yaml/value.ts';
import { addField, replaceText, writtenAt } from './edits.ts';

/** Edits that give a field this value, where it is text, null or left out. */
export function setField({ value, origin }: Located, path: KeyPath, next: Json): TextEdit[] | undefined {
  const old = at(value, ...path);
  if (typeof old === 'string' && typeof next === 'string') return replaceText(origin, path, old, next);
  return addField(origin, path.slice(0, -1), String(path.at(-1)), next);
}

/** Edits that take a key out of its map. None for the only key, which would leave null in the map's place. */
export function removeField({ value, origin }: Located, path: KeyPath): TextEdit[] | undefined {
  const written = writtenAt(origin, path);
  if (!written?.key || written.node?.anchor || Object.keys(objectAt(value, ...path.slice(0, -1))).length < 2)
    return undefined;
  const parent = writtenAt(origin, path.slice(0, -1));
  const range =
    (parent?.file === written.file && rangeAmongPairs(parent, path.at(-1))) || linesOf(written, written.key);
  return range && [{ file: written.file.path, ...range, text: '' }];
}

type Range = Pick<TextEdit, 'start' | 'end'>;

/** For a pair that has no lines of its own: in braces, or first in a list item. */
function rangeAmongPairs({ file, node, offset }: Written, key: string | number | undefined): Range | undefined {
  if (!isMap<ParsedNode, ParsedNode | null>(node)) return undefined;
  const index = node.items.findIndex((pair) => isScalar(pair.key) && pair.key.value === key);
  const [previous, pair, next] = [node.items[index - 1], node.items[index], node.items[index + 1]];
  if (!pair) return undefined;
  const start = offset(pair.key.range[0]);
  if (!node.flow && file.text.slice(lineStart(file.text, start), start).trim() === '') return undefined;
  if (next) return { start, end: offset(next.key.range[0]) };
  return previous?.value && pair.value
    ? { start: offset(previous.value.range[1]), end: offset(pair.value.range[1]) }
    : undefined;
}

/** The line of the key, and those of its value. */
function linesOf({ file: { text }, node, offset }: Written, key: ParsedNode): Range | undefined {
  const start = lineStart(text, offset(key.range[0]));
  // The range of a block takes in the comments that follow it.
  const own = text.slice(start, offset((node ?? key).range[1])).replace(/(\n[ \t]*(#.*)?\r?)+$/, '');
  const end = lineEnd(text, start + own.trimEnd().length - 1);
  const isAlone =
    text.slice(start, offset(key.range[0])).trim() === '' && /^\s*(#.*)?$/.test(text.slice(start + own.length, end));
  if (!isAlone || own.includes('{{') || /,\s*$/.test(text.slice(Math.max(0, start - 9), start))) return undefined;
  return { start, end: Math.min(end + lineBreakAt(text, end).length, text.length) };
}
