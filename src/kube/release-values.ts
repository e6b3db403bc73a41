import { at, entriesIn, type Json, type KeyPath } from '../yaml/value.ts';

/** The kind of the made-up resource that stands for the values of a chart which was not fetched. */
export const valuesKind = 'Helm release';

/** The texts of the values, less those of parts that are switched off and of whole manifests. */
export function* textsIn(value: Json, path: KeyPath): Iterable<{ path: KeyPath; text: string }> {
  if (typeof value === 'string') yield { path, text: value };
  else if (at(value, 'enabled') !== false && !hasApiVersion(value))
    for (const [key, item] of entriesIn(value)) yield* textsIn(item, [...path, key]);
}

/** A file of settings, such as Grafana's, may have a number for its `apiVersion`. */
export function hasApiVersion(value: Json): boolean {
  return typeof at(value, 'apiVersion') === 'string';
}
