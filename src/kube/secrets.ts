import { once } from '../memo.ts';
import {
  at,
  formatPath,
  isObject,
  type Json,
  type JsonObject,
  type KeyPath,
  listAt,
  objectAt,
  put,
} from '../yaml/value.ts';
import { wordsWithoutPasswords } from './secrecy/commands.ts';
import { hides, mask, type Secrecy, type SiblingLookup, secrecyOf, secrecyOfItem } from './secrecy/fields.ts';
import { hasPrivateKeyAsKey, maskedKey } from './secrecy/keys.ts';
import { withoutCredentials } from './secrecy/shapes.ts';
import { maskedText } from './secrecy/text.ts';

// All that is printed from a repository passes through this module. docs/security.md states the policy.
export { InputText, maskedFailure } from './secrecy/messages.ts';
export { isPlainLine, isQuotableLine } from './secrecy/source-lines.ts';
export { mask, maskedText, withoutCredentials };

export function isSecret(value: JsonObject): boolean {
  return value.kind === 'Secret';
}

const maskedByValue = new WeakMap<JsonObject, JsonObject>();

/** The object as it may be shown: every key and value that is no secret. A part with none is the same object. */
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

/** A path of the object as it may be shown, since a key can hold a secret too. */
export function maskedPath(object: JsonObject, path: KeyPath): KeyPath {
  // The cluster has the keys of `stringData` under `data`.
  const data = isSecret(object) && { ...objectAt(object, 'data'), ...objectAt(object, 'stringData') };
  let [value, secrecy]: [Json | undefined, Secrecy] = [data ? { ...object, data } : object, 'open'];
  return path.map((key) => {
    const map = value;
    value = at(map, key);
    if (typeof key === 'number' || !isObject(map)) return key;
    secrecy = secrecyOf(key, neighboursIn(map), secrecy);
    return maskedKey(key, map, secrecy, hasPrivateKeyAsKey(map));
  });
}

/** The same, for a sentence. */
export function describePath(object: JsonObject, path: KeyPath): string {
  return formatPath(maskedPath(object, path));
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

/** `command` holds the words that go before those of a list. */
function maskedValue(value: Json, secrecy: Secrecy, command: readonly Json[] = []): Json {
  if (value === null) return value;
  if (isObject(value)) return maskedMap(value, secrecy);
  if (Array.isArray(value)) return maskedList(value, secrecy, command);
  if (hides(secrecy, String(value))) return mask;
  if (typeof value !== 'string') return value;
  return secrecy === 'public' ? withoutCredentials(value) : maskedString(value);
}

function maskedList(list: Json[], outer: Secrecy, command: readonly Json[]): Json[] {
  const written = [...command, ...list].map((item) => (typeof item === 'object' ? '' : String(item)));
  const words = outer === 'public' || written.length < 2 ? written : wordsWithoutPasswords(written);
  const items = list.map((item, index) => {
    const position = command.length + index;
    const shown = words[position] === written[position] ? item : (words[position] ?? mask);
    return maskedValue(shown, secrecyOfItem(textOf(item), textOf(list[index - 1]), outer));
  });
  return items.every((item, index) => Object.is(item, list[index])) ? list : items;
}

function maskedMap(map: JsonObject, outer: Secrecy): JsonObject {
  const [beside, holdsPrivateKey] = [neighboursIn(map), hasPrivateKeyAsKey(map)];
  const fields: JsonObject = {};
  let maskedKeys = 0;
  for (const [key, field] of Object.entries(map)) {
    const secrecy = secrecyOf(key, beside, outer);
    const shown = maskedKey(key, map, secrecy, holdsPrivateKey);
    const value = maskedValue(field, secrecy, key === 'args' ? listAt(map, 'command') : []);
    if (shown === key) put(fields, key, value);
    else put(fields, ++maskedKeys > 1 ? `${shown} ${maskedKeys}` : shown, field === null ? null : mask);
  }
  return Object.keys(map).every((key) => Object.is(fields[key], map[key])) ? map : fields;
}

function neighboursIn(map: JsonObject): SiblingLookup {
  return (...path) => textOf(at(map, ...path));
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
