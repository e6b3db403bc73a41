import { at, type Json, type KeyPath, objectAt, stringAt } from '../yaml/value.ts';
import { controllers } from './controllers/index.ts';
import { parseKind } from './controllers/reading.ts';
import { isClusterScoped } from './kinds.ts';
import type { Reference } from './reference.ts';
import { textsIn } from './release-values.ts';
import type { Resource, ResourceId } from './resource.ts';

const conventions = controllers.flatMap(({ valueKeys = [] }) => valueKeys);

/** Beside `existingSecret`. Many other keys that end in `Key` hold a credential itself. */
const keyOfSecret = /^(existingSecret\w*|user(name)?|\w*[Pp]assword)Key(Name)?$/;

/** Words, as a key has them. Anything else may be the credential in place of its key, and is never quoted. */
const keyWords = /^([a-z._-]+|[A-Z._-]+|[a-z]+([A-Z][a-z]+)+)$/;

const plainName = /^[a-z\d][a-z\d.-]*$/;

/** The objects that the values of a chart name, as far as their keys tell without the chart. */
function namedObjects({ value: values, namespace: own }: Resource) {
  return [...textsIn(values, [])].flatMap(({ path, text }) => {
    const [parent, key] = ['', ...path.filter((each) => typeof each === 'string')].slice(-2);
    const convention = plainName.test(text) && conventions.find((each) => each.key.test(`${parent}.${key}`));
    if (!convention) return [];
    const { group, kind } = parseKind(convention.kind);
    const namespace = isClusterScoped(group, kind)
      ? ''
      : (key === 'name' && stringAt(values, ...path.slice(0, -1), 'namespace')) || overrideAbove(values, path) || own;
    return { use: convention.use, target: { group, kind, namespace, name: text }, path };
  });
}

/** The namespace to which the values send the chart, or the part of it that the path leads into. */
function overrideAbove(values: Json, path: KeyPath): string | undefined {
  return path
    .flatMap((_, length) =>
      ['namespaceOverride', 'forceNamespace'].map((key) => stringAt(values, ...path.slice(0, length), key)),
    )
    .findLast(Boolean);
}

/** Those that the chart uses. */
export function valueReferencesOf(release: Resource): Reference[] {
  return namedObjects(release).flatMap(({ use, target, path }): Reference[] => {
    const [map, key] = [path.slice(0, -1), path.at(-1)];
    const beside = objectAt(release.value, ...map);
    // Such a map may also describe an object for the chart to make.
    if (use === 'made' || (key === 'name' && (beside.create === true || (beside.kind ?? target.kind) !== target.kind)))
      return [];
    const reference = { use, target, path, optional: beside.optional === true };
    const isKey = (field: string) =>
      key === 'name' ? field === 'key' : key === 'existingSecret' && keyOfSecret.test(field);
    const parts = [map, [...map, 'secretKeys']]
      .flatMap((holder) =>
        Object.keys(objectAt(release.value, ...holder))
          .filter(isKey)
          .map((field) => [...holder, field]),
      )
      .filter((field) => keyWords.test(stringAt(release.value, ...field)));
    if (parts.length === 0) return [reference];
    return parts.map((field) => ({
      ...reference,
      part: { type: 'key', value: stringAt(release.value, ...field), path: field },
    }));
  });
}

/** Those that the chart makes, as it is told their names. */
export function valueProvisionsOf(release: Resource): { target: ResourceId; path: KeyPath }[] {
  return namedObjects(release).filter(
    ({ use, path }) => use === 'made' && at(release.value, ...path.slice(0, -1), 'create') !== false,
  );
}
