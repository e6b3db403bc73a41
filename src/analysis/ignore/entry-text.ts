import { jqField, jqLiteral, jqPath } from '../../ignore/jq-text.ts';
import { mergeKeysAt } from '../../kube/kinds.ts';
import type { Resource } from '../../kube/resource.ts';
import { masked } from '../../kube/secrets.ts';
import { foldedPath } from '../../kube/string-data.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { flowText } from '../../yaml/edit-style.ts';
import { formatPointer } from '../../yaml/pointer.ts';
import { at, type KeyPath, startsWith } from '../../yaml/value.ts';

/** An entry of `ignoreDifferences`, on one line, that hides these fields of this resource and no others. */
export function ignoreEntryFor(resource: Resource, written: readonly KeyPath[]): string {
  const { group, kind, name } = resource;
  const paths = written.map((path) => foldedPath(resource.value, path));
  const isInList = (path: KeyPath) => path.some((key) => typeof key === 'number');
  const expressions = paths
    .filter(isInList)
    .map((path) => jqPath(path, (item) => keyTest(resource, item, paths) ?? Number(item.at(-1))));
  const steps = stepLists(paths.filter((path) => !isInList(path)).map(formatPointer), expressions);
  return flowText({ ...(group && { group }), kind, ...(name && { name }), ...steps }, undefined);
}

/** The two lists of an entry, each step once. An empty list is left out. */
export function stepLists(pointers: readonly string[], expressions: readonly string[]): Record<string, string[]> {
  return {
    ...(pointers.length > 0 && { jsonPointers: [...new Set(pointers)] }),
    ...(expressions.length > 0 && { jqPathExpressions: [...new Set(expressions)] }),
  };
}

/**
 * The jq condition that picks a list item by its key or name, since positions shift. Undefined when it has none, or when
 * that is a secret, is not known, or is itself among the `hidden` fields.
 */
export function keyTest(
  { group, kind, value }: Resource,
  item: KeyPath,
  hidden: readonly KeyPath[],
): string | undefined {
  const [field = 'name'] = mergeKeysAt(group, kind, item.slice(0, -1));
  const path = [...item, field];
  const key = at(value, ...path);
  if (!key || key !== at(masked(value), ...path) || hasUnknown(key)) return undefined;
  return hidden.some((each) => startsWith(each, path)) ? undefined : `${jqField([field])} == ${jqLiteral(key)}`;
}
