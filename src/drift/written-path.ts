import { itemKeys } from '../diff/item-keys.ts';
import { writtenPaths } from '../kube/string-data.ts';
import { type KeyPath, listAt, sameValue } from '../yaml/value.ts';
import type { ObjectComparison } from './comparison.ts';

/** A path of the target as a path of the manifest, whose lists may lack items. It ends at a list that lacks its item. */
export function writtenPath({ target, written }: ObjectComparison, path: KeyPath): KeyPath {
  const found: (string | number)[] = [];
  for (const [depth, key] of path.entries()) {
    if (typeof key === 'string') {
      found.push(key);
      continue;
    }
    const list = path.slice(0, depth);
    const [items, writtenItems] = [listAt(target, ...list), listAt(written, ...found)];
    const [keys, writtenKeys] = [itemKeys(target, list, items), itemKeys(target, list, writtenItems)];
    const unkeyed =
      items.length === writtenItems.length ? key : writtenItems.findIndex((item) => sameValue(item, items[key]));
    const index = keys && writtenKeys ? writtenKeys.indexOf(keys[key] ?? '') : unkeyed;
    if (index < 0) break;
    found.push(index);
  }
  return writtenPaths(written, found).at(-1) ?? found;
}
