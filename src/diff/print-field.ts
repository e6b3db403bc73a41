import { structuredPatch } from 'diff';
import { mask, masked } from '../kube/secrets.ts';
import { once } from '../memo.ts';
import { at, type Json, type JsonObject, type KeyPath, listAt, sameValue } from '../yaml/value.ts';
import { itemKeys } from './item-keys.ts';
import type { FieldChange } from './model.ts';
import type { PrintableField } from './printable.ts';

/** Past this many edited lines a text counts as rewritten, and has no `lines`. */
const mostEdits = 1000;

const known = new WeakMap<FieldChange, PrintableField>();

export function printableField(old: JsonObject, now: JsonObject, field: FieldChange): PrintableField {
  return once(known, field, () => {
    const { type, path } = field;
    const [before, after] = [
      type === 'added' ? undefined : sideOf(old, field.before, type),
      type === 'removed' ? undefined : sideOf(now, field.after, type),
    ];
    const isMasked = before?.isMasked || after?.isMasked;
    const lines = isMasked ? undefined : changedLines(before?.shown, after?.shown);
    return { type, path, before: before?.shown, after: after?.shown, ...(isMasked && { masked: true }), lines };
  });
}

function sideOf(object: JsonObject, path: KeyPath, type: FieldChange['type']): { shown: Json; isMasked: boolean } {
  const safe = masked(object);
  const shown = at(safe, ...path) ?? mask;
  if (type === 'reordered') return { shown: itemKeys(object, path, listAt(safe, ...path)) ?? mask, isMasked: false };
  return { shown, isMasked: !sameValue(shown, at(object, ...path)) };
}

/** A line of context on each side of an edit, and `  …` between edits that lie apart. */
function changedLines(before: Json | undefined, after: Json | undefined): string[] | undefined {
  if (typeof before !== 'string' || typeof after !== 'string') return undefined;
  if (![before, after].some((text) => text.trimEnd().includes('\n'))) return undefined;
  const patch = structuredPatch('', '', before, after, '', '', { context: 1, maxEditLength: mostEdits });
  return patch?.hunks.flatMap(({ lines }, index) => [
    ...(index > 0 ? ['  …'] : []),
    ...lines.filter((line) => !line.startsWith('\\')).map((line) => `${line[0]} ${line.slice(1)}`),
  ]);
}
