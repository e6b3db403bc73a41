import { at, type Json, type JsonObject, type KeyPath } from '../yaml/value.ts';

/** What tells each item of a list from the others; undefined when some item lacks it or two share it. */
export function itemKeys(_object: JsonObject, _path: KeyPath, list: readonly Json[]): string[] | undefined {
  const keys = list.map((item) => at(item, 'name')).filter((key) => typeof key === 'string');
  return new Set(keys).size === list.length ? keys : undefined;
}
