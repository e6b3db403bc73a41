import { put } from '../yaml/value.ts';
import { checkDepth } from './budget.ts';
import { compareText } from './text.ts';
import { openKey } from './unknown.ts';
import { Version } from './version.ts';

/**
 * A Go value. `number` is float64 and `bigint` is int, so JSON data is used as it is. `null` is a nil interface and
 * `undefined` is no value at all: a field of the first is an error, and a field of the second is again no value.
 */
export type Value = undefined | null | boolean | number | bigint | SizedInt | string | Version | Value[] | Dict;
export interface Dict {
  [key: string]: Value;
}

/** An integer of another type than int. Go does not convert between them, so `until (add 1 2)` is an error. */
export class SizedInt {
  readonly type: 'int64' | 'uint64' | 'uint8';
  readonly value: bigint;

  constructor(type: SizedInt['type'], value: bigint) {
    this.type = type;
    this.value = value;
  }
}

export function int64(value: bigint): SizedInt {
  return new SizedInt('int64', BigInt.asIntN(64, value));
}

export function integerOf(value: Value): bigint | undefined {
  if (typeof value === 'bigint') return value;
  return value instanceof SizedInt ? value.value : undefined;
}

export function isNil(value: Value): value is null | undefined {
  return value === null || value === undefined;
}

export function isDict(value: Value): value is Dict {
  if (typeof value !== 'object' || value === null) return false;
  return !(Array.isArray(value) || value instanceof SizedInt || value instanceof Version);
}

/** Lists and maps hold `interface {}` unless they are named here. */
const elementTypes = new WeakMap<object, string>();

export function holding<T extends object>(elementType: string, container: T): T {
  elementTypes.set(container, elementType);
  return container;
}

function elementTypeOf(container: object): string {
  return elementTypes.get(container) ?? 'interface {}';
}

/** Marks this very object, not its copies, as Go's `map[string]string`. */
export function stringMap<T extends object>(map: T): T {
  return holding('string', map);
}

/** Marks this very list, not its copies, as Go's `[]string`. */
export function stringList(list: string[]): string[] {
  return holding('string', list);
}

/** Gives a copy of a map or list the Go type of its original. */
export function typedLike<T extends object>(original: object, copy: T): T {
  return holding(elementTypeOf(original), copy);
}

/** What Go gives for a key that the map lacks. */
export function zeroElement(dict: Dict): Value {
  return elementTypeOf(dict) === 'string' ? '' : null;
}

/** Go's `%T`. */
export function typeOf(value: Value): string {
  if (isNil(value)) return '<nil>';
  if (value instanceof Version) return '*semver.Version';
  if (Array.isArray(value)) return `[]${elementTypeOf(value)}`;
  return isDict(value) ? `map[string]${elementTypeOf(value)}` : kindOf(value);
}

export function kindOf(value: Value): string {
  if (isNil(value)) return 'invalid';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'number') return 'float64';
  if (typeof value === 'bigint') return 'int';
  if (value instanceof SizedInt) return value.type;
  if (value instanceof Version) return 'ptr';
  return Array.isArray(value) ? 'slice' : 'map';
}

export function has(dict: Dict, key: string): boolean {
  return key !== openKey && Object.hasOwn(dict, key);
}

/** In the order in which Go prints and ranges over them. */
export function keysOf(dict: Dict): string[] {
  return Object.keys(dict)
    .filter((key) => key !== openKey)
    .sort(compareText);
}

export function deepCopy(value: Value, depth = 0): Value {
  checkDepth(depth);
  if (Array.isArray(value))
    return typedLike(
      value,
      value.map((item) => deepCopy(item, depth + 1)),
    );
  if (!isDict(value)) return value;
  const copy: Dict = {};
  for (const [key, field] of Object.entries(value)) put(copy, key, deepCopy(field, depth + 1));
  return typedLike(value, copy);
}
