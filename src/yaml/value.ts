/** Plain data as Kubernetes sees it. Values are shared between their users, so nobody may change one. */
export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** The way from the top of a value to one of its fields: map keys and list indexes. */
export type KeyPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path, through own properties only; undefined when the path leads nowhere. */
export function at(value: Json | undefined, ...path: KeyPath): Json | undefined {
  return follow(value, path);
}

function follow(value: Json | undefined, path: KeyPath): Json | undefined {
  let current = value;
  for (let depth = 0; depth < path.length; depth++) {
    const key = path[depth] ?? '';
    if (typeof current !== 'object' || current === null) return undefined;
    if (Array.isArray(current)) current = typeof key === 'number' ? current[key] : undefined;
    else current = Object.hasOwn(current, key) ? current[key] : undefined;
  }
  return current;
}

/** The string at a path; empty when there is none, which is how Go reads an absent field. */
export function stringAt(value: Json | undefined, ...path: KeyPath): string {
  const found = follow(value, path);
  return typeof found === 'string' ? found : '';
}

export function listAt(value: Json | undefined, ...path: KeyPath): readonly Json[] {
  const found = follow(value, path);
  return Array.isArray(found) ? found : [];
}

export function stringsAt(value: Json | undefined, ...path: KeyPath): string[] {
  return listAt(value, ...path).filter((item) => typeof item === 'string');
}

export function objectAt(value: Json | undefined, ...path: KeyPath): JsonObject {
  const found = follow(value, path);
  return isObject(found) ? found : {};
}

/** Assigns a key of an object under construction. Plain assignment would treat `__proto__` specially. */
export function put<T>(object: Record<string, T>, key: string, value: T): void {
  if (key === '__proto__')
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  else object[key] = value;
}

/** JSON with sorted keys: equal values give equal text. */
export function canonical(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const fields = Object.keys(value).sort();
  return `{${fields.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(',')}}`;
}

/** RFC 7386: maps merge, null deletes, anything else replaces. */
export function mergePatch(target: Json | undefined, patch: Json): Json {
  if (!isObject(patch)) return patch;
  const merged = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else put(merged, key, mergePatch(at(merged, key), value));
  }
  return merged;
}

/** A path for a message: `spec.containers[0].image`. */
export function formatPath(path: KeyPath): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

export function sameValue(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameValue(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameValue(a[key], b[key]))
  );
}

/** The items of a list or the fields of a map; none of anything else. */
export function entriesIn(value: Json | undefined): [string | number, Json][] {
  return Array.isArray(value) ? [...value.entries()] : Object.entries(objectAt(value));
}

/** Every key of a map and of the maps in it, each before those below it. A list counts as one value. */
export function nestedKeysOf(map: Json | undefined, above: readonly string[] = []): { path: string[]; value: Json }[] {
  return Object.entries(objectAt(map)).flatMap(([key, value]) => {
    const path = [...above, key];
    return [{ path, value }, ...nestedKeysOf(value, path)];
  });
}

export function mapValues<T>(object: JsonObject, change: (value: Json, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

export function mapTexts(value: Json, change: (text: string) => string): Json {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  return isObject(value) ? mapValues(value, (field) => mapTexts(field, change)) : value;
}

/** Where a value stands within another. Each path starts with `path`. */
export function pathsTo(value: Json | undefined, wanted: Json | undefined, path: KeyPath = []): KeyPath[] {
  if (typeof value !== 'object' || value === null) return value === wanted ? [path] : [];
  const children = entriesIn(value);
  const alike = typeof wanted === 'object' && wanted !== null && Object.keys(wanted).length === children.length;
  if (alike && sameValue(value, wanted)) return [path];
  return children.flatMap(([key, child]) => pathsTo(child, wanted, [...path, key]));
}

export function startsWith(path: KeyPath, prefix: KeyPath): boolean {
  return prefix.length <= path.length && prefix.every((key, index) => path[index] === key);
}

/** Go's zero value, or a list or a map of length 0. What a map holds does not count: `{a: false}` is not zero. */
export function isZero(value: Json | undefined): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** The maps that hold the value at this path, and nothing else. */
export function nestedAt(path: KeyPath, value: Json): Json {
  return path.reduceRight<Json>((inner, key) => ({ [key]: inner }), value);
}
