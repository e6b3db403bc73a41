import { hasUnknown } from '../template/unknown.ts';
import { at, isObject, type Json, type JsonObject, mergePatch, put } from '../yaml/value.ts';
import { type Shape, type Struct, schemas } from './schema.ts';

/**
 * An Application as Go decodes it from JSON with sorted keys: field names count in any case, a later spelling is laid
 * over an earlier one, and unknown fields are dropped.
 */
export function decodeApplication(value: JsonObject): JsonObject {
  return decodeFields(value, schemas.Application);
}

/** The field that a key sets, whatever its case. */
export function fieldFor(struct: Struct, key: string): string | undefined {
  if (struct.fields.has(key)) return key;
  return [...struct.fields.keys()].find((name) => name.toLowerCase() === key.toLowerCase());
}

function decode(value: Json, shape: Shape): Json {
  if (shape.type === 'list' && Array.isArray(value)) return value.map((item) => decode(item, shape.of));
  return shape.type === 'struct' && isObject(value) ? decodeFields(value, shape) : value;
}

function decodeFields(value: JsonObject, struct: Struct): JsonObject {
  const decoded: JsonObject = {};
  const keys = Object.keys(value);
  for (const key of keys) {
    const name = fieldFor(struct, key);
    const field = struct.fields.get(name ?? '');
    if (hasUnknown(key)) put(decoded, key, at(value, key) ?? null);
    if (name === undefined || !field) continue;
    const spellings = keys.filter((other) => fieldFor(struct, other) === name).sort();
    decoded[name] = spellings.map((each) => decode(at(value, each) ?? null, field.shape)).reduce(mergePatch);
  }
  return decoded;
}
