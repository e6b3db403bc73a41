import type { Json, JsonObject, KeyPath } from '../yaml/value.ts';

export type ValueType =
  | 'object'
  | 'array'
  | 'string'
  | 'integer'
  | 'number'
  | 'boolean'
  | 'int-or-string'
  | 'quantity'
  | 'time'
  | 'base64'
  | 'any';

/** What a field may hold, whether the field table or a CRD says so. */
export interface Schema {
  type: ValueType;
  /** Of an object that Kubernetes itself defines: `core.v1.PodSpec`. */
  name?: string;
  /** Of an object with named fields. They are read when first asked for, since schemas are large and can be circular. */
  fields?(): ReadonlyMap<string, Schema>;
  /** The items of a list; of an object, whatever is not among its `fields`. */
  items?: Schema;
  /** The fields that tell the items of a list apart, the most telling first. */
  keys?: readonly string[];
  /** Server-side apply takes the list for a set of scalars. */
  isSet?: boolean;
  /** A strategic merge patch changes the list item by item. */
  isMerged?: boolean;
  enum?: readonly Json[];
  /** For each value of a built-in `enum`, the Kubernetes that added it, if a recent one did. */
  enumSince?: ReadonlyMap<string, string | undefined>;
  /** The versions of Kubernetes that have the field, when some lack it. */
  versions?: readonly string[];
  /** The part of a CRD's OpenAPI schema that this was read from, with its bounds, pattern, default and required fields. */
  openApi?: JsonObject;
  /** Server-side apply lets an unknown field pass here, to be dropped. */
  isLoose?: boolean;
}

/** Undefined when the schema has no such field, or says nothing about it. */
export function schemaAt(schema: Schema | undefined, path: KeyPath): Schema | undefined {
  return path.reduce((owner, key) => {
    if ((typeof key === 'number') !== (owner?.type === 'array')) return undefined;
    return owner?.fields?.().get(String(key)) ?? owner?.items;
  }, schema);
}
