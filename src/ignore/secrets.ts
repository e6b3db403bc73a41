import { at, isObject, type Json, type JsonObject, type KeyPath, objectAt } from '../yaml/value.ts';

const mask = '********';
const lastApplied = 'kubectl.kubernetes.io/last-applied-configuration';

export function isSecret(value: JsonObject): boolean {
  return value.kind === 'Secret';
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

/** The object as it may be shown: a Secret keeps its keys and loses its values. */
export function masked(value: JsonObject): JsonObject {
  if (!isSecret(value)) return value;
  return mapValues(value, (field, key) => {
    if (key === 'apiVersion' || key === 'kind' || key === 'type' || key === 'immutable' || field === null) return field;
    if (!isObject(field)) return mask;
    // Any other field counts as data, because it may be a misspelt `stringData`.
    if (key !== 'metadata') return mapValues(field, () => mask);
    if (!isObject(field.annotations)) return field;
    return { ...field, annotations: mapValues(field.annotations, (text, name) => (holdsCopy(name) ? mask : text)) };
  });
}

/** Annotations in which a tool keeps a copy of the object or of its token. */
function holdsCopy(name: string): boolean {
  return [lastApplied, 'kapp.k14s.io/original', 'openshift.io/token-secret.value'].includes(name);
}

/** The part of a jq error that says what went wrong without quoting a value. */
export function maskedFailure(message: string): string {
  const plain = /^(Cannot (iterate over|index) (null|string|number|boolean|array|object)|Invalid path expression)/;
  return plain.exec(message)?.[0] ?? 'an error whose text is masked, as it may quote the Secret';
}

const foldedByValue = new WeakMap<JsonObject, JsonObject>();

/** The controller encodes a Secret's `stringData` into `data` before any rule runs. */
export function folded(value: JsonObject): JsonObject {
  if (!isSecret(value) || !isObject(value.stringData)) return value;
  const { stringData, ...rest } = value;
  const encode = (text: Json) => Buffer.from(String(typeof text === 'object' ? '' : text)).toString('base64');
  const result = foldedByValue.get(value) ?? {
    ...rest,
    data: { ...objectAt(value, 'data'), ...mapValues(stringData, encode) },
  };
  foldedByValue.set(value, result);
  return result;
}

/** The fields of the object as written that make up a field of the folded one. */
export function writtenPaths(value: JsonObject, path: KeyPath): KeyPath[] {
  if (path[0] !== 'data' || folded(value) === value) return [path];
  return [path, ['stringData', ...path.slice(1)]].filter((written) => at(value, ...written) !== undefined);
}
