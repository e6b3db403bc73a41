import { type Json, type JsonObject, type KeyPath, listAt, objectAt } from '../../yaml/value.ts';
import type { SecretKey } from './controller.ts';

export const ownName: KeyPath = ['metadata', 'name'];

export function itemPaths(value: JsonObject, ...list: KeyPath): KeyPath[] {
  return listAt(value, ...list).map((_, index) => [...list, index]);
}

/** The keys of these maps. Undefined when there is none: such an object is there for a controller to fill. */
export function keysAt(value: JsonObject, ...maps: KeyPath[]): SecretKey[] | undefined {
  const keys = maps.flatMap((map) =>
    Object.keys(objectAt(value, ...map)).map((key) => ({ value: key, path: [...map, key] })),
  );
  return keys.length > 0 ? keys : undefined;
}

/** A replica count, with the fallback when it is left out. Undefined when it is no number. */
export function countOf(value: Json | undefined, fallback?: number): number | undefined {
  return typeof value === 'number' ? value : (value ?? null) === null ? fallback : undefined;
}
