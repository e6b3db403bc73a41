import { diffArrays } from 'diff';
import { isSecret, maskedPath, maskedText } from '../kube/secrets.ts';
import { folded } from '../kube/string-data.ts';
import { once } from '../memo.ts';
import { at, canonical, isObject, type Json, type JsonObject } from '../yaml/value.ts';
import { itemKeys } from './item-keys.ts';
import type { FieldChange, Pair } from './model.ts';

type Paths = Omit<FieldChange, 'type'>;

/** The indexes of one list item on the sides that have it. */
type Slot = Partial<Pair<number>>;

/** Aligning takes time in the square of the edits. A list with more of them is compared by position. */
const mostAlignedEdits = 200;

const known = new WeakMap<JsonObject, WeakMap<JsonObject, FieldChange[]>>();

/** Layout and key order are no difference, nor is a null against an absent field. */
export function changedFields(before: JsonObject, after: JsonObject): readonly FieldChange[] {
  if (before === after) return [];
  const byBefore = once(known, after, () => new WeakMap());
  return once(byBefore, before, () => {
    const fields = compare({ before, after }, before, after, { before: [], after: [], path: '' });
    return isSecret(after) ? fields.filter((field) => !isReencoded(before, after, field)) : fields;
  });
}

/** A Secret's key that moves between `stringData` and `data` with the same content. */
function isReencoded(before: JsonObject, after: JsonObject, { after: [section, key] }: FieldChange): boolean {
  if (key === undefined || (section !== 'data' && section !== 'stringData')) return false;
  return at(folded(before), 'data', key) === at(folded(after), 'data', key);
}

function compare(objects: Pair<JsonObject>, was: Json | undefined, is: Json | undefined, paths: Paths): FieldChange[] {
  const [old, now] = [was ?? undefined, is ?? undefined];
  if (old === now) return [];
  if (Array.isArray(old) && Array.isArray(now)) return compareLists(objects, old, now, paths);
  const only = old === undefined ? now : now === undefined ? old : undefined;
  if (Array.isArray(only) && only.length > 0 && itemKeys(objects.after, paths.after, only))
    return compareLists(objects, old ? only : [], now ? only : [], paths);
  const keys = new Set([old, now].flatMap((value) => (isObject(value) ? Object.keys(value) : [])));
  if ((isObject(old) && isObject(now)) || (isObject(only) && keys.size > 0)) {
    return [...keys].flatMap((key) => {
      if (at(old, key) === at(now, key)) return [];
      const inner = { before: [...paths.before, key], after: [...paths.after, key] };
      const side = at(now, key) === undefined ? 'before' : 'after';
      const shown = String(maskedPath(objects[side], inner[side]).at(-1));
      return compare(objects, at(old, key), at(now, key), {
        ...inner,
        path: paths.path ? `${paths.path}.${shown}` : shown,
      });
    });
  }
  return [{ type: old === undefined ? 'added' : now === undefined ? 'removed' : 'changed', ...paths }];
}

function compareLists(objects: Pair<JsonObject>, old: Json[], now: Json[], paths: Paths): FieldChange[] {
  const [oldKeys, keys] = [itemKeys(objects.after, paths.before, old), itemKeys(objects.after, paths.after, now)];
  const slots = oldKeys && keys ? byKey(oldKeys, keys) : aligned(old, now);
  const kept = slots.flatMap(({ before, after }) => (before === undefined || after === undefined ? [] : [before]));
  const isReordered = kept.some((index, position) => index < (kept[position - 1] ?? 0));
  const items = slots.flatMap(({ before, after }): FieldChange[] => {
    const key = after === undefined ? oldKeys?.[before ?? 0] : keys?.[after];
    const label = key === undefined ? (after ?? before) : maskedText(key);
    const item = {
      before: before === undefined ? paths.before : [...paths.before, before],
      after: after === undefined ? paths.after : [...paths.after, after],
      path: `${paths.path}[${label}]`,
    };
    if (before === undefined) return [{ type: 'added', ...item }];
    return after === undefined ? [{ type: 'removed', ...item }] : compare(objects, old[before], now[after], item);
  });
  return isReordered ? [{ type: 'reordered', ...paths }, ...items] : items;
}

function byKey(oldKeys: readonly string[], keys: readonly string[]): Slot[] {
  const waiting = new Map(oldKeys.map((key, index) => [key, index]));
  const slots = keys.map((key, after) => ({ before: waiting.get(key), after }));
  for (const key of keys) waiting.delete(key);
  return [...slots, ...[...waiting.values()].map((before) => ({ before }))];
}

/** The items that differ, once the equal ones are lined up. Those that take each other's place are one edited item. */
function aligned(old: readonly Json[], now: readonly Json[]): Slot[] {
  const runs = diffArrays(old.map(canonical), now.map(canonical), { maxEditLength: mostAlignedEdits }) ?? [
    { count: old.length, removed: true, added: false },
    { count: now.length, removed: false, added: true },
  ];
  const slots: Slot[] = [];
  let [before, after] = [0, 0];
  let vacant: Slot[] = [];
  for (const { count, added, removed } of runs) {
    if (!added && !removed) [before, after, vacant] = [before + count, after + count, []];
    for (let item = 0; item < count && (added || removed); item++) {
      const slot = (added && vacant.shift()) || {};
      if (slot.before === undefined) slots.push(slot);
      if (added) slot.after = after++;
      else vacant.push(Object.assign(slot, { before: before++ }));
    }
  }
  return slots;
}
