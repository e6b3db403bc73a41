import { isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { append } from '../../lists.ts';
import { once } from '../../memo.ts';
import { documentOrigin } from '../../yaml/locate.ts';
import type { Spot, TextFile } from '../../yaml/origin.ts';
import { splitDocuments } from '../../yaml/parse.ts';
import { fitsTree } from '../../yaml/size.ts';
import { syntaxTree } from '../../yaml/syntax.ts';
import { at, isObject, type Json, type KeyPath, listAt, stringAt } from '../../yaml/value.ts';
import { textOf } from '../fields.ts';

/** Stands for the output of an action. */
const hole = '¤';

/** One YAML document of a template, with its actions blanked and every offset kept. */
export interface Sketch {
  file: TextFile;
  start: number;
  text: string;
  root: ParsedNode | null;
  offset(position: number): number;
}

/** A template's sketches, by the `metadata.name` that they spell out; under `''` when an action has a part in it. */
const sketchesByFile = new WeakMap<TextFile, Map<string, Sketch[]>>();

/** The document of a template that most likely gave this object. */
export function sketchFor(file: TextFile, rendered: Json): Sketch | undefined {
  const byName = once(sketchesByFile, file, () => {
    const sketches = new Map<string, Sketch[]>();
    for (const sketch of sketchesOf(file)) append(sketches, literalName(sketch), sketch);
    return sketches;
  });
  // A template may spell out thousands of objects, so where some bear this name, those that bear another are not tried.
  const name = stringAt(rendered, 'metadata', 'name');
  const names = name && byName.has(name) ? [name, ''] : [...byName.keys()];
  const candidates = names.flatMap((each) => byName.get(each) ?? []).sort((a, b) => a.start - b.start);
  return bestOf(candidates, ({ root }) => fit(root, rendered));
}

function sketchesOf(file: TextFile): Sketch[] {
  if (!fitsTree(file.text)) return [];
  return splitDocuments(blankActions(file.text)).flatMap(({ start, text }) => {
    const { document, offset } = syntaxTree(text);
    return isMap(document.contents) ? [{ file, start, text, root: document.contents, offset }] : [];
  });
}

function literalName({ root }: Sketch): string {
  const below = (node: ParsedNode | null, key: string) =>
    isMap(node) ? node.items.filter((pair) => keyOf(pair.key) === key).map(({ value }) => value) : [];
  const [name = '', ...others] = below(root, 'metadata')
    .flatMap((metadata) => below(metadata, 'name'))
    .map(keyOf);
  return others.length === 0 && /^[\w.:-]+$/.test(name) ? name : '';
}

const silent = /^\{\{-?\s*(\/\*|(if|else|end|range|with|define|block)\b|\$\w*\s*:?=)|\bnindent\b/;

function blankActions(text: string): string {
  let result = '';
  let done = 0;
  for (let start = text.indexOf('{{'); start >= 0; start = text.indexOf('{{', done)) {
    const end = actionEnd(text, start);
    const action = text.slice(start, end);
    const spaces = action.replace(/[^\n]/g, ' ');
    const width = silent.test(action) ? 0 : (action.split('\n', 1)[0]?.length ?? 0);
    result += text.slice(done, start) + hole.repeat(width) + spaces.slice(width);
    done = end;
  }
  // A line of nothing but output holds keys or items that cannot be known here.
  return (result + text.slice(done)).replace(/^[ \t¤]+\r?$/gm, (line) => ' '.repeat(line.length));
}

/** Strings and comments within an action may hold `}}`. */
function actionEnd(text: string, start: number): number {
  const closers: Record<string, string> = { '"': '"', '`': '`', '/*': '*/' };
  let closer = '';
  for (let index = start + 2; index < text.length; index++) {
    if (closer === '"' && text[index] === '\\') index++;
    else if (closer) closer = text.startsWith(closer, index) ? '' : closer;
    else if (text.startsWith('}}', index)) return index + 2;
    else closer = closers[text.charAt(index)] ?? closers[text.slice(index, index + 2)] ?? '';
  }
  return text.length;
}

/** How well a node explains a rendered value: literal text that agrees counts for it, and text that differs against. */
function fit(node: ParsedNode | null, value: Json | undefined): number {
  if (value === undefined) return 0;
  if (isScalar(node)) return typeof value === 'object' ? 0 : textFit(String(node.value ?? ''), textOf(value));
  if (isSeq(node) && Array.isArray(value)) {
    const best = (item: ParsedNode) =>
      value.slice(0, 50).reduce<number>((most, each) => Math.max(most, fit(item, each)), 0);
    return node.items.reduce((sum, item) => sum + best(item), 0);
  }
  if (!isMap(node) || !isObject(value)) return 0;
  return node.items.reduce((sum, pair) => {
    const key = keyOf(pair.key);
    const weight = key === 'name' || key === 'kind' ? 10 : 1;
    return at(value, key) === undefined ? sum : sum + 0.1 + weight * fit(pair.value, at(value, key));
  }, 0);
}

function textFit(written: string, rendered: string): number {
  if (written === rendered) return 2;
  const literals = written.split(/[¤\s]+/).filter(Boolean);
  if (literals.length === 0) return 0.05;
  const found = literals.filter((literal) => rendered.includes(literal));
  // Runs of spaces are where an `if` or the like stood, so not every literal has to appear.
  if (!/¤| {2}|\n/.test(written) || found.length === 0) return -2;
  return Math.min(1.5, 0.5 + found.join('').length / 20) * (found.length / literals.length);
}

function keyOf(node: ParsedNode | null): string {
  return isScalar(node) ? String(node.value) : '';
}

export function bestOf<T>(candidates: readonly T[], score: (candidate: T) => number): T | undefined {
  const scores = candidates.map(score);
  return candidates[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}

/**
 * The place in a template of a field of what it rendered. Of the branches of an `if`, and of list items, the one that
 * fits the value is taken; `occurrence` asks for the first or last of a repeated key instead.
 */
export function locateInSketch(sketch: Sketch, rendered: Json, path: KeyPath, occurrence?: 0 | -1): Spot {
  let [node, text, certain] = [sketch.root, sketch.text, true];
  let value: Json | undefined = rendered;
  const own: (string | number)[] = [];
  for (const key of path) {
    const next: Json | undefined = at(value, key);
    if (isSeq(node) && typeof key === 'number') {
      const item = bestOf([...node.items.slice(key), ...node.items.slice(0, key)], (each) => fit(each, next));
      const score = item ? fit(item, next) : 0;
      // With nothing literal in common, an item that explains another one well is not this one's source.
      const taken = () => listAt(value).some((other) => fit(item ?? null, other) >= score + 1);
      if (!item || score <= 0 || (score < 1 && taken())) break;
      own.push(node.items.indexOf(item));
      node = item;
    } else if (isMap(node)) {
      const pairs = node.items.filter((pair) => keyOf(pair.key) === String(key));
      const pinned = own.length === path.length - 1 && occurrence !== undefined ? pairs.at(occurrence) : undefined;
      const pair = pinned ?? bestOf(pairs, (each) => fit(each.value, next));
      if (!pair) break;
      for (const other of pairs) if (other !== pair) text = renamed(text, sketch.offset(other.key.range[1]));
      certain &&= pairs.length === 1;
      own.push(key);
      node = pair.value;
    } else break;
    value = next;
  }
  const inner = isScalar(node) && typeof value === 'string' ? path.slice(own.length) : [];
  const { written, ...spot } = documentOrigin(sketch.file, sketch.start, text).locate([...own, ...inner]);
  if (!certain || !written?.node) return spot;
  const [start, end] = [written.offset(written.node.range[0]), written.offset(written.node.range[1])];
  const lineEnd = sketch.file.text.indexOf('\n', end - 1);
  const literal = !sketch.file.text.slice(start, lineEnd < 0 ? undefined : Math.max(end, lineEnd)).includes('{{');
  return literal && end > start && isWhole(node, value) ? { ...spot, written } : spot;
}

/** An action just after a map or a list may add to it. */
function isWhole(node: ParsedNode | null, value: Json | undefined): boolean {
  if (isSeq(node)) return Array.isArray(value) && value.length === node.items.length;
  return isMap(node) ? isObject(value) && Object.keys(value).length === node.items.length : typeof value !== 'object';
}

/** Takes the key that ends at `end` out of the way. */
function renamed(text: string, end: number): string {
  const last = /["']/.test(text.charAt(end - 1)) ? end - 2 : end - 1;
  return text.slice(0, last) + hole + text.slice(last + 1);
}
