import { once } from '../memo.ts';
import { compareVersions } from '../text.ts';
import { at, isObject, type Json, type JsonObject, type KeyPath } from '../yaml/value.ts';
import { type ArgoKind, isDistinctive, type Shape, type Struct, schemas } from './schema.ts';
import { fieldFor } from './schema-decode.ts';

/** A map on the way to a field, with what it should be. */
interface Level {
  struct: Struct;
  value: JsonObject;
  path: KeyPath;
}

export type Violation =
  | { type: 'wrong-type'; path: KeyPath; value: Json; expected: Shape }
  | { type: 'missing'; path: KeyPath }
  | { type: 'too-new'; path: KeyPath; since: string; version: string }
  /** `home` is the nearest map that has a field of this name, as in `spec.sources[].helm`. */
  | { type: 'unknown'; path: KeyPath; parent: Level; home: string | undefined };

/** Where an object departs from its kind's schema. `version` is the `argocdVersion` setting. */
export function schemaViolations(kind: ArgoKind, value: JsonObject, version?: string): Violation[] {
  return [...check(value, schemas[kind], [], [], version)];
}

const patchViolationsByValue = new WeakMap<JsonObject, Violation[]>();

/** Where a part of an Application departs from the schema. A field in the wrong case is unknown, but is looked into. */
export function patchViolations(patch: JsonObject): Violation[] {
  const within = (violation: Violation): Violation[] => {
    if (violation.type !== 'unknown') return violation.type === 'missing' ? [] : [violation];
    const { struct, value } = violation.parent;
    const key = String(violation.path.at(-1));
    const field = struct.fields.get(fieldFor(struct, key) ?? '');
    const inner = field ? [...check(at(value, key) ?? null, field.shape, violation.path, [violation.parent])] : [];
    return [violation, ...inner.flatMap(within)];
  };
  return once(patchViolationsByValue, patch, () => schemaViolations('Application', patch).flatMap(within));
}

function* check(
  value: Json,
  shape: Shape,
  path: KeyPath,
  levels: readonly Level[],
  version?: string,
): Generator<Violation> {
  if (!fits(value, shape)) {
    yield { type: 'wrong-type', path, value, expected: shape };
  } else if (shape.type === 'list' && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* check(item, shape.of, [...path, index], levels, version);
  } else if (shape.type === 'map' && isObject(value)) {
    for (const [key, item] of Object.entries(value)) {
      if (item !== null) yield* check(item, shape.of, [...path, key], levels, version);
    }
  } else if (shape.type === 'struct' && isObject(value)) {
    yield* checkFields({ struct: shape, value, path }, levels, version);
  }
}

/** The API server takes a known field that is null for an absent one. */
function* checkFields(parent: Level, above: readonly Level[], version?: string): Generator<Violation> {
  const levels = [parent, ...above];
  for (const [name, item] of Object.entries(parent.value)) {
    const [field, path] = [parent.struct.fields.get(name), [...parent.path, name]];
    if (!field) yield { type: 'unknown', path, parent, home: homeOf(name, levels) };
    else if (version && field.since && compareVersions(version, field.since) < 0)
      yield { type: 'too-new', path, since: field.since, version };
    else if (item !== null) yield* check(item, field.shape, path, levels, version);
  }
  for (const [name, { required }] of parent.struct.fields) {
    if (required && (at(parent.value, name) ?? null) === null) yield { type: 'missing', path: [...parent.path, name] };
  }
}

function fits(value: Json, shape: Shape): boolean {
  switch (shape.type) {
    case 'any':
      return true;
    case 'string':
    case 'boolean':
      return typeof value === shape.type;
    case 'integer':
      return Number.isInteger(value);
    case 'intOrString':
      return typeof value === 'string' || Number.isInteger(value);
    case 'enum':
      return shape.values.some((word) => word === value);
    case 'list':
      return Array.isArray(value);
    default:
      return isObject(value);
  }
}

/** From a template's `syncPolicy` to the set's own is four steps; anything further is likelier to be a coincidence. */
const mostSteps = 4;

interface Home {
  text: string;
  struct: Struct;
  /** Undefined when the object does not have this map. */
  value: Json | undefined;
  down: number;
  /** The map is required and absent, as when the line with its key was deleted. */
  isMissing?: boolean;
}

function homeOf(name: string, levels: readonly Level[]): string | undefined {
  const homes = levels.slice(0, mostSteps + 1).flatMap(({ struct, value, path }, up) => {
    const text = path.map((key) => (typeof key === 'number' ? '[]' : `.${key}`)).join('');
    return [...below({ text, struct, value, down: 0 }, mostSteps - up)]
      .filter((home) => isPlausible(name, home, up))
      .map((home) => ({
        text: home.text.slice(1),
        cost: home.isMissing ? 0 : up + home.down + (home.value === undefined ? 0.5 : 0),
      }));
  });
  return homes.sort((a, b) => a.cost - b.cost)[0]?.text;
}

function* below(home: Home, steps: number): Generator<Home> {
  yield home;
  if (home.down === steps) return;
  for (const [name, { shape, required }] of home.struct.fields) {
    const [struct, value] =
      shape.type === 'list' ? [shape.of, at(home.value, name, 0)] : [shape, at(home.value, name) ?? undefined];
    const text = `${home.text}.${name}${shape.type === 'list' ? '[]' : ''}`;
    const isMissing = required && shape.type === 'struct' && home.value !== undefined && value === undefined;
    if (struct.type === 'struct') yield* below({ text, struct, value, down: home.down + 1, isMissing }, steps);
  }
}

/** A common name such as `insecure` in a new place may be a field of a newer Argo CD, so it needs more evidence. */
function isPlausible(name: string, { struct, value, down, isMissing }: Home, up: number): boolean {
  const field = struct.fields.get(name);
  if (!field || (field.required && at(value, name) !== undefined)) return false;
  return value !== undefined || isMissing || up + down === 1 || isDistinctive(name);
}

/** Whether a kind has a field at this path. */
export function hasField(kind: ArgoKind, path: KeyPath): boolean {
  let shape: Shape | undefined = schemas[kind];
  for (const key of path) {
    if (shape?.type === 'list') shape = shape.of;
    else shape = shape?.type === 'struct' ? shape.fields.get(String(key))?.shape : undefined;
  }
  return shape !== undefined;
}
