import { at, isObject, type Json, type KeyPath, sameValue } from '../yaml/value.ts';

/** How many scalars two values have in common, at the same keys. */
function overlap(a: Json | undefined, b: Json | undefined): number {
  if (Array.isArray(a) && Array.isArray(b))
    return a.reduce<number>((sum, item, index) => sum + overlap(item, b[index]), 0);
  if (!isObject(a) || !isObject(b)) return a === b ? 1 : 0;
  return Object.entries(a).reduce((sum, [key, value]) => sum + overlap(value, at(b, key)), 0);
}

/** Where the item `index` of a rendered list stands in a written one, which may have other items, or another order. */
function matchItem(rendered: readonly Json[], index: number, written: readonly Json[]): number | undefined {
  const item = rendered[index];
  if (sameValue(item, written[index])) return index;
  const equal = written.findIndex((candidate) => sameValue(candidate, item));
  if (equal >= 0) return equal;
  const name = at(item, 'name');
  const scores = written.map((candidate, position) => {
    const other = at(candidate, 'name');
    if (name !== undefined && other !== undefined) return name === other ? Infinity : 0;
    if (rendered.some((taken) => sameValue(taken, candidate))) return 0;
    return overlap(candidate, item) + (position === index && written.length === rendered.length ? 0.5 : 0);
  });
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  return best > 0 ? scores.indexOf(best) : undefined;
}

/** As much of a path in a rendered value as exists in a written one, with the indexes of the latter. */
export function alignPath(rendered: Json | undefined, written: Json | undefined, path: KeyPath): KeyPath {
  const [key, ...rest] = path;
  if (key === undefined) return [];
  // The path goes on into YAML that the string holds.
  if (typeof written === 'string') return written === rendered ? path : [];
  const isItem = Array.isArray(rendered) && Array.isArray(written) && typeof key === 'number';
  const own = isItem ? matchItem(rendered, key, written) : key;
  if (own === undefined || at(written, own) === undefined) return [];
  return [own, ...alignPath(at(rendered, key), at(written, own), rest)];
}

/** The part of a path that ends at a value, without the keys that go on into a string or lead nowhere. */
export function reachable(value: Json, path: KeyPath): KeyPath {
  const end = path.findIndex((_, index) => at(value, ...path.slice(0, index + 1)) === undefined);
  return end < 0 ? path : path.slice(0, end);
}
