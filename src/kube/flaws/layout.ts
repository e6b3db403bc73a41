import { at, isObject, type KeyPath } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { fieldsOf } from '../fields.ts';
import { isBuiltIn } from '../kinds.ts';
import { valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';
import { describePath } from '../secrets.ts';

/** The keys of a map lose their indentation, so that the map is empty and they stand beside it. */
export function outdentedKeys(resource: Resource, before?: Resource): Flaw[] {
  const { group, kind, value } = resource;
  if (!before || isBuiltIn(group, kind)) return [];
  return fieldsOf(before).flatMap(({ path, value: old }) => {
    const above = path.slice(0, -1);
    // Merging values drops a key that is null.
    if (!isObject(old) || (at(value, ...path) ?? null) !== null || !isWrittenEmpty(resource, path)) return [];
    const moved = Object.keys(old).find(
      (key) => at(value, ...above, key) !== undefined && at(before.value, ...above, key) === undefined,
    );
    if (moved === undefined) return [];
    return {
      path: [...above, moved],
      problem: `has nothing left in ${describePath(before.value, path)}, and ${describePath(value, [...above, moved])} beside it.`,
      help: 'Indent it again, or remove the empty key.',
    };
  });
}

function isWrittenEmpty({ origin }: Resource, path: KeyPath): boolean {
  return origin.locate(path).depth === path.length;
}

/** Only `--set` splits a name at its dots. */
export function dottedKeys({ kind, value }: Resource): Flaw[] {
  return Object.keys(kind === valuesKind ? value : {})
    .filter((key) => /^[a-z]\w*(\.[a-z]\w*)+$/i.test(key) && !/\.(ini|ya?ml|json|toml|conf|cfg|properties)$/.test(key))
    .filter(
      (key) => key.split('.').length > 2 || /\.(enabled|type|tag)$/.test(key) || (key.split('.')[0] ?? '') in value,
    )
    .slice(0, 1)
    .map((key) => ({
      path: [key],
      problem: `has the key ${key}, which Helm does not split at its dots. The chart will not find that value.`,
      help: 'Write one key on each line, nested.',
      isOfWhole: true,
    }));
}
