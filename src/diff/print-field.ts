import { structuredPatch } from 'diff';
import { mask, masked } from '../kube/secrets.ts';
import { once } from '../memo.ts';
import { at, type Json, type JsonObject, type KeyPath, listAt, sameValue } from '../yaml/value.ts';
import { itemKeys } from './item-keys.ts';
import type { FieldChange } from './model.ts';
import type { PrintableField } from './printable.ts';

/** Past this many edited lines a text counts as rewritten, and its lines are compared without their order. */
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
    const lines = before && after && changedLines(before, after);
    return { type, path, before: before?.shown, after: after?.shown, ...(isMasked && { masked: true }), lines };
  });
}

interface Side {
  real: Json | undefined;
  shown: Json;
  isMasked: boolean;
}

function sideOf(object: JsonObject, path: KeyPath, type: FieldChange['type']): Side {
  const safe = masked(object);
  const [real, shown = mask] = [at(object, ...path), at(safe, ...path)];
  if (type !== 'reordered') return { real, shown, isMasked: !sameValue(shown, real) };
  return { real, shown: itemKeys(object, path, listAt(safe, ...path)) ?? mask, isMasked: false };
}

/**
 * A line of context on each side of an edit, and `  …` between edits that lie apart. The real lines are compared and
 * the masked ones shown, so an edited password is a line that changes.
 */
function changedLines(before: Side, after: Side): string[] | undefined {
  const [old, now] = [textOf(before), textOf(after)];
  if (!old || !now || ![old, now].some(({ real }) => real.trimEnd().includes('\n'))) return undefined;
  const patch = structuredPatch('', '', old.real, now.real, '', '', { context: 1, maxEditLength: mostEdits });
  if (!patch) return rewrittenLines(old, now);
  return patch.hunks.flatMap(({ lines, oldStart, newStart }, index) => {
    let [oldIndex, newIndex] = [oldStart - 1, newStart - 1];
    const shown = lines.flatMap((line) => {
      if (line.startsWith('-')) return `- ${old.lines[oldIndex++]}`;
      if (line.startsWith('+')) return `+ ${now.lines[newIndex++]}`;
      if (!line.startsWith(' ')) return [];
      const [was, is] = [old.lines[oldIndex++], now.lines[newIndex++]];
      return `  ${was === line.slice(1) ? is : was}`;
    });
    return index > 0 ? ['  …', ...shown] : shown;
  });
}

/** The lines that only the old text has, and then those that only the new one has. */
function rewrittenLines(old: Text, now: Text): string[] | undefined {
  const onlyIn = (own: Text, other: Text, sign: string) => {
    const unmatched = new Map<string, number>();
    for (const line of other.real.split('\n')) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
    return own.real.split('\n').flatMap((line, index) => {
      const twins = unmatched.get(line) ?? 0;
      unmatched.set(line, twins - 1);
      return twins > 0 ? [] : `${sign} ${own.lines[index] ?? mask}`;
    });
  };
  const lines = [...onlyIn(old, now, '-'), ...onlyIn(now, old, '+')];
  return lines.length > 0 ? lines : undefined;
}

interface Text {
  real: string;
  /** As they may be shown. */
  lines: string[];
}

/** Undefined for what is no text, or is masked whole. */
function textOf({ real, shown }: Side): Text | undefined {
  return typeof real === 'string' && typeof shown === 'string' && shown !== mask
    ? { real, lines: shown.split('\n') }
    : undefined;
}
