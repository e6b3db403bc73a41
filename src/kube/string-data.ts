import { once } from '../memo.ts';
import { at, isObject, type Json, type JsonObject, type KeyPath, mapValues, objectAt } from '../yaml/value.ts';
import { isSecret } from './secrets.ts';

const foldedByValue = new WeakMap<JsonObject, JsonObject>();

/** The controller encodes a Secret's `stringData` into `data` before any rule runs. */
export function folded(value: JsonObject): JsonObject {
  if (!isSecret(value) || !isObject(value.stringData)) return value;
  const { stringData, ...rest } = value;
  const encode = (text: Json) => Buffer.from(String(typeof text === 'object' ? '' : text)).toString('base64');
  return once(foldedByValue, value, () => ({
    ...rest,
    data: { ...objectAt(value, 'data'), ...mapValues(stringData, encode) },
  }));
}

/** Where a rule finds a field of the object as written. */
export function foldedPath(value: JsonObject, path: KeyPath): KeyPath {
  return isSecret(value) && path[0] === 'stringData' ? ['data', ...path.slice(1)] : path;
}

/** The fields of the object as written that make up a field of the folded one. */
export function writtenPaths(value: JsonObject, path: KeyPath): KeyPath[] {
  if (path[0] !== 'data' || folded(value) === value) return [path];
  return [path, ['stringData', ...path.slice(1)]].filter((written) => at(value, ...written) !== undefined);
}
