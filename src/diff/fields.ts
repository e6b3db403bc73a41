import { editLines, previewLines } from '../ignore/index.ts';
import { once } from '../memo.ts';
import { at, canonical, isObject, type Json, type JsonObject, type KeyPath, stringAt } from '../yaml/value.ts';
import { pairUp } from './pairing.ts';

/** A field that differs between two versions of an object. List items move, so it has a path in each. */
export interface Edit {
  type: 'added' | 'changed' | 'removed';
  /** For an added or removed list item, the side that lacks it has the path of the list. */
  before: KeyPath;
  after: KeyPath;
}

const known = new WeakMap<JsonObject, WeakMap<JsonObject, Edit[]>>();

export function editsBetween(before: JsonObject, after: JsonObject): readonly Edit[] {
  const byBefore = once(known, after, () => new WeakMap());
  return once(byBefore, before, () => fieldEdits(before, after, { before: [], after: [] }));
}

type Paths = Omit<Edit, 'type'>;

function fieldEdits(old: Json | undefined, now: Json | undefined, paths: Paths): Edit[] {
  if (old === now) return [];
  if (Array.isArray(old) && Array.isArray(now)) return listEdits(old, now, paths);
  const isMap = (value: Json | undefined) => value === undefined || isObject(value);
  const keys = new Set([old, now].flatMap((value) => (isObject(value) ? Object.keys(value) : [])));
  if (isMap(old) && isMap(now) && (keys.size > 0 || (old && now))) {
    return [...keys].flatMap((key) =>
      fieldEdits(at(old, key), at(now, key), { before: [...paths.before, key], after: [...paths.after, key] }),
    );
  }
  return [{ type: old === undefined ? 'added' : now === undefined ? 'removed' : 'changed', ...paths }];
}

/** Items are the same by name, or else by content, or else by position. */
function listEdits(old: readonly Json[], now: readonly Json[], paths: Paths): Edit[] {
  const numbered = (list: readonly Json[]) =>
    list.map((value, index) => ({ value, index, name: stringAt(value, 'name') }));
  const { before, added, removed } = pairUp(numbered(old), numbered(now), [
    ({ name, value }) => (name ? [name] : canonical(value)),
    ({ name, index }) => [name, index],
  ]);
  const kept = [...before].sort(([a], [b]) => a.index - b.index);
  const isReordered = kept.some(([, item], position) => item.index < (kept[position - 1]?.[1].index ?? 0));
  if (isReordered) return [{ type: 'changed', ...paths }];
  return [
    ...kept.flatMap(([item, was]) =>
      fieldEdits(was.value, item.value, { before: [...paths.before, was.index], after: [...paths.after, item.index] }),
    ),
    ...added.map(({ index }): Edit => ({ type: 'added', before: paths.before, after: [...paths.after, index] })),
    ...removed.map(({ index }): Edit => ({ type: 'removed', before: [...paths.before, index], after: paths.after })),
  ];
}

/** The edits as the lines of a diff. Secret values are masked. */
export function linesOf(before: JsonObject, after: JsonObject, edits: readonly Edit[]): string[] {
  const isInPlace = (edit: Edit) => JSON.stringify(edit.before) === JSON.stringify(edit.after);
  const moved = edits.filter((edit) => !isInPlace(edit));
  return [
    ...editLines(
      before,
      after,
      edits.filter(isInPlace).map((edit) => edit.after),
    ),
    ...previewLines(
      before,
      moved.filter(({ type }) => type !== 'added').map((edit) => edit.before),
    ),
    ...editLines(
      {},
      after,
      moved.filter(({ type }) => type !== 'removed').map((edit) => edit.after),
    ),
  ];
}
