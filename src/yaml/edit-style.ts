import { Scalar } from 'yaml';
import { once } from '../memo.ts';
import type { TextFile } from './origin.ts';
import { resolvePlain } from './scalar.ts';
import { countUpTo } from './sorted.ts';
import type { Json, JsonObject } from './value.ts';

/** How far a map and a list stand in from the key that holds them. */
export interface Indents {
  map: number;
  list: number;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line break that follows, or of the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  if (end < 0) return text.length;
  return text[end - 1] === '\r' ? end - 1 : end;
}

/** The line break in use at an offset: a file may mix them. */
export function lineBreakAt(text: string, offset: number): string {
  const next = text.indexOf('\n', offset);
  return text[(next < 0 ? text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n';
}

export function indentationAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

/** For each line that begins a map or a list below a key, its offset and how far it stands in. */
type Habits = Record<keyof Indents, { offsets: number[]; steps: number[] }>;

const habitsByFile = new WeakMap<TextFile, Habits>();

/** The habits of the file: those of the nearest lines before the offset, or failing that after it. */
export function indentsNear(file: TextFile, offset: number): Indents {
  const habits = once(habitsByFile, file, () => habitsIn(file.text));
  const [map, list] = [habits.map, habits.list].map(
    ({ offsets, steps }) => steps[Math.max(0, countUpTo(offsets, offset) - 1)],
  );
  return { map: map ?? 2, list: list ?? map ?? 2 };
}

function habitsIn(text: string): Habits {
  const habits: Habits = { map: { offsets: [], steps: [] }, list: { offsets: [], steps: [] } };
  let keyColumn: number | undefined;
  for (const { 0: line, index } of text.matchAll(/^.+/gm)) {
    const content = line.trim();
    if (content === '' || content.startsWith('#')) continue;
    const kind = /^-(\s|$)/.test(content) ? 'list' : 'map';
    const step = line.search(/\S/) - (keyColumn ?? Infinity);
    if (step >= (kind === 'list' ? 0 : 1)) {
      habits[kind].offsets.push(index);
      habits[kind].steps.push(step);
    }
    keyColumn = content.endsWith(':') ? line.search(/[^\s-]/) : undefined;
  }
  return habits;
}

/** Text as a scalar in the given style, or in the nearest style that can hold it. */
export function scalarText(text: string, style: Scalar.Type | undefined, flow: boolean): string {
  if (style === Scalar.QUOTE_DOUBLE || /[^ -~]/.test(text)) return JSON.stringify(text);
  return style !== Scalar.QUOTE_SINGLE && canBePlain(text, flow) ? text : `'${text.replaceAll("'", "''")}'`;
}

function canBePlain(text: string, flow: boolean): boolean {
  if (resolvePlain(text) !== text || !/^[\w./(]/.test(text) || /: | #|[: ]$|^\.(inf|nan|\.\.)/i.test(text))
    return false;
  return !(flow && /[,[\]{}?:]/.test(text));
}

/** On one line. `style` is that of keys and values alike, so double quotes give JSON. */
export function flowText(value: Json, style: Scalar.Type | undefined): string {
  if (typeof value === 'string') return scalarText(value, style, true);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, style)).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, field]) => `${flowText(key, style)}: ${flowText(field, style)}`);
  return `{${pairs.join(', ')}}`;
}

/** An empty map or list has no lines of its own. */
function isBlock(value: Json): value is Json[] | JsonObject {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

function inlineText(value: Json, style: Scalar.Type | undefined): string {
  return typeof value === 'string' ? scalarText(value, style, false) : flowText(value, style);
}

export function blockLines(value: Json, indents: Indents, style?: Scalar.Type): string[] {
  if (!isBlock(value)) return [inlineText(value, style)];
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      blockLines(item, indents, style).map((line, index) => (index === 0 ? '- ' : '  ') + line),
    );
  }
  return Object.entries(value).flatMap(([key, field]) => {
    const [rest, ...below] = blockValue(field, indents, style);
    return [`${scalarText(key, undefined, false)}:${rest}`, ...below];
  });
}

/** What follows a key's colon: the rest of its line, then the lines below it. */
export function blockValue(value: Json, indents: Indents, style?: Scalar.Type): [string, ...string[]] {
  if (!isBlock(value)) return [` ${inlineText(value, style)}`];
  const indent = ' '.repeat(Array.isArray(value) ? indents.list : indents.map);
  return ['', ...blockLines(value, indents, style).map((line) => indent + line)];
}
