import { isDeepStrictEqual } from 'node:util';
import { once } from '../memo.ts';
import {
  at,
  isObject,
  type Json,
  type JsonObject,
  type KeyPath,
  mapValues,
  objectAt,
  stringAt,
} from '../yaml/value.ts';

export const mask = '********';
/** A shorter text is more likely a part of some word in the message. */
const shortestSecret = 5;
const lastApplied = 'kubectl.kubernetes.io/last-applied-configuration';

export function isSecret(value: JsonObject): boolean {
  return value.kind === 'Secret';
}

const maskedByValue = new WeakMap<JsonObject, JsonObject>();

/** The object as it may be shown: a Secret keeps its keys and loses its values, also inside another object. */
export function masked(value: JsonObject): JsonObject {
  return once(maskedByValue, value, () => (isSecret(value) ? maskedSecret(value) : maskedWithin(value)));
}

export function holdsSecret(value: JsonObject): boolean {
  return !isDeepStrictEqual(masked(value), value);
}

/** Templates, policies and providers wrap whole Secrets, and an Application's inline Helm values end up in them. */
function maskedWithin(value: JsonObject): JsonObject {
  const inner = (field: Json): Json =>
    Array.isArray(field) ? field.map(inner) : isObject(field) ? maskedWithin(field) : field;
  const isWrapped = stringAt(value, 'kind').toLowerCase() === 'secret';
  return mapValues(value, (field, key) => {
    if (!isObject(field)) return inner(field);
    if (key === 'stringData' || (key === 'data' && isWrapped)) return mapValues(field, () => mask);
    return key === 'helm' ? withoutSecrets(field, []) : inner(field);
  });
}

function maskedSecret(value: JsonObject): JsonObject {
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
  return once(foldedByValue, value, () => ({
    ...rest,
    data: { ...objectAt(value, 'data'), ...mapValues(stringData, encode) },
  }));
}

/** The fields of the object as written that make up a field of the folded one. */
export function writtenPaths(value: JsonObject, path: KeyPath): KeyPath[] {
  if (path[0] !== 'data' || folded(value) === value) return [path];
  return [path, ['stringData', ...path.slice(1)]].filter((written) => at(value, ...written) !== undefined);
}

const secretName = /secret|passw|token|credential|bindPW|key$|^(string)?data$/i;

/** Values and settings carry credentials under any name, so whatever looks like one is masked. */
export function withoutSecrets(value: Json, path: KeyPath): Json {
  // The `data` of argocd-cm is no Secret's, and `resource.customizations.…Secret` only names a kind.
  const names = path.filter((key, index) => !(index === 0 && key === 'data') && !String(key).startsWith('resource.'));
  if (Array.isArray(value)) return value.map((item) => withoutSecrets(item, path));
  if (isObject(value)) {
    const label = typeof value.name === 'string' ? [value.name] : [];
    const entries = Object.entries(value).map(([key, item]) => [
      key,
      withoutSecrets(item, [...path, key, ...(key === 'value' ? label : [])]),
    ]);
    return Object.fromEntries(entries);
  }
  const inBlock = typeof value === 'string' && value.split('\n').some(setsSecret);
  return inBlock || names.some((name) => secretName.test(String(name))) ? mask : value;
}

/** A message without the texts that these Helm values hold under a name such as `password`. */
export function withoutSecretsOf(message: string, values: Json): string {
  const secrets = (real: Json | undefined, shown: Json): string[] => {
    if (typeof real === 'string') return real !== shown && real.length >= shortestSecret ? [real] : [];
    if (Array.isArray(shown)) return shown.flatMap((item, index) => secrets(at(real, index), item));
    return isObject(shown) ? Object.entries(shown).flatMap(([key, item]) => secrets(at(real, key), item)) : [];
  };
  return secrets(values, withoutSecrets(values, []))
    .sort((a, b) => b.length - a.length)
    .reduce((text, secret) => text.replaceAll(secret, mask), message);
}

function setsSecret(line: string): boolean {
  const [name = '', rest] = line.split(/[:=]/, 2);
  return rest !== undefined && secretName.test(name.trim());
}
