import { once } from '../memo.ts';
import { at, isObject, type Json, type JsonObject, type KeyPath, mapValues } from '../yaml/value.ts';
import { hides, mask, type Neighbours, type Secrecy, secrecyOf, secrecyOfItem } from './secrecy/fields.ts';
import { withoutCredentials } from './secrecy/shapes.ts';
import { maskedText } from './secrecy/text.ts';

// All that is printed from a repository passes through this module. docs/security.md states the policy.
export { InputText, maskedFailure } from './secrecy/messages.ts';
export { isPlainLine, isQuotableLine } from './secrecy/source-lines.ts';
export { mask, withoutCredentials };

export function isSecret(value: JsonObject): boolean {
  return value.kind === 'Secret';
}

const maskedByValue = new WeakMap<JsonObject, JsonObject>();

/** The object as it may be shown: every key, and every value that is no secret. A part with none is the same object. */
export function masked(value: JsonObject): JsonObject {
  return once(maskedByValue, value, () => maskedMap(value, 'open'));
}

export function holdsSecret(value: JsonObject): boolean {
  return masked(value) !== value;
}

/** A field for a sentence: only one that is short, has no spaces and is no secret. */
export function quotableAt(value: JsonObject, path: KeyPath): string | undefined {
  const field = at(value, ...path);
  if (field === undefined || typeof field === 'object' || field !== at(masked(value), ...path)) return undefined;
  return /^\S{1,80}$/.exec(String(field) || '""')?.[0];
}

/** A value of which only the path is known. What a `name` or a `kind` beside it might make a secret counts as one. */
export function maskedAt(path: KeyPath, value: Json): Json {
  const secrecy = path.reduce<Secrecy>((outer, key, index) => {
    if (typeof key === 'number') return outer;
    const dependsOnNeighbours = key === 'value' || key === 'patch' || (key === 'data' && index > 0);
    return dependsOnNeighbours && outer !== 'public' ? 'secret' : secrecyOf(key, () => undefined, outer);
  }, 'open');
  return maskedValue(value, secrecy);
}

function maskedValue(value: Json, secrecy: Secrecy): Json {
  if (value === null) return value;
  if (isObject(value)) return maskedMap(value, secrecy);
  if (Array.isArray(value)) {
    const items = value.map((item, index) =>
      maskedValue(item, secrecyOfItem(textOf(item), textOf(value[index - 1]), secrecy)),
    );
    return items.every((item, index) => Object.is(item, value[index])) ? value : items;
  }
  if (hides(secrecy, String(value))) return mask;
  if (typeof value !== 'string') return value;
  return secrecy === 'public' ? withoutCredentials(value) : maskedString(value);
}

function maskedMap(value: JsonObject, outer: Secrecy): JsonObject {
  const beside: Neighbours = (...path) => textOf(at(value, ...path));
  const fields = mapValues(value, (field, key) => maskedValue(field, secrecyOf(key, beside, outer)));
  return Object.keys(value).every((key) => Object.is(fields[key], value[key])) ? value : fields;
}

function textOf(value: Json | undefined): string | undefined {
  return value === undefined || typeof value === 'string' ? value : '';
}

/** JSON on one line is masked field by field, since its text would be masked to the end. */
function maskedString(text: string): string {
  const shown = maskedText(text);
  if (shown === text || text.trimEnd().includes('\n') || !/^\s*[{[]/.test(text)) return shown;
  try {
    const value = JSON.parse(text) as Json;
    const safe = maskedValue(value, 'open');
    return safe === value ? text : JSON.stringify(safe);
  } catch {
    return shown;
  }
}
