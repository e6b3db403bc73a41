import { mergeKeysAt } from '../kube/kinds.ts';
import { identify } from '../kube/resource.ts';
import { at, type Json, type JsonObject, type KeyPath } from '../yaml/value.ts';

/**
 * What tells each item of a list from the others: its merge keys, or else its name. Undefined when some item lacks
 * that or two share it.
 */
export function itemKeys(object: JsonObject, path: KeyPath, list: readonly Json[]): string[] | undefined {
  const { group, kind } = identify(object);
  const mergeKeys = mergeKeysAt(group, kind, path);
  const keys = list.map((item) => {
    const parts =
      mergeKeys.length > 0
        ? mergeKeys.map((key) => (key === 'protocol' && at(item, key) === 'TCP' ? undefined : at(item, key)))
        : [at(item, 'name') ?? at(item, 'metadata', 'name')];
    return parts.filter((part) => typeof part === 'string' || typeof part === 'number').join('/');
  });
  return !keys.includes('') && new Set(keys).size === list.length ? keys : undefined;
}
