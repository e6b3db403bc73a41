import { jsonEscape } from '../text.ts';
import { joinWithin } from './budget.ts';
import { refuse } from './errors.ts';
import { integerOf, isDict, isNil, keysOf, type Value } from './values.ts';

interface Style {
  /** Leaves `<`, `>` and `&` as they are. */
  raw?: boolean;
  /** Starts each line of indented output; absent for compact output. */
  newline?: string;
}

/** What Go's encoding/json writes. */
export function writeJson(value: Value, style: Style): string {
  if (isNil(value)) return 'null';
  if (typeof value === 'number') return writeNumber(value);
  if (typeof value === 'boolean' || integerOf(value) !== undefined) return String(integerOf(value) ?? value);

  const { newline = '' } = style;
  const inner = { ...style, newline: newline && `${newline}  ` };
  const lines = <T>(items: T[], line: (item: T) => string) =>
    items.length === 0 ? '' : inner.newline + joinWithin(items, `,${inner.newline}`, line) + newline;
  if (Array.isArray(value)) return `[${lines(value, (item) => writeJson(item, inner))}]`;
  if (isDict(value)) {
    const colon = newline ? ': ' : ':';
    return `{${lines(keysOf(value), (key) => writeJson(key, inner) + colon + writeJson(value[key], inner))}}`;
  }
  const special = style.raw ? /[\u2028\u2029]/g : /[<>&\u2028\u2029]/g;
  return JSON.stringify(String(value)).replace(special, jsonEscape);
}

export function writeNumber(value: number): string {
  if (!Number.isFinite(value)) refuse(`json: unsupported value: ${value}`);
  return Object.is(value, -0) ? '-0' : String(value);
}
