import { once } from '../memo.ts';
import { entriesIn, isObject, type Json, type JsonObject, type KeyPath, startsWith } from '../yaml/value.ts';
import { isBuiltIn } from './kinds.ts';
import { podSpecPath } from './pods.ts';
import type { Resource } from './resource.ts';

/** A map with the `name` of an object from which a controller reads a setting, and mostly a `key`. */
interface SettingSource {
  kind: 'ConfigMap' | 'Secret';
  path: KeyPath;
}

const withKey = /(secret|configMap)(Key)?(Ref|Selector)?$|^(password|username|token|credentials)$/i;
const withoutKey = /^(secret|configMap)Ref$/;

/** cert-manager writes the key of an ACME account. */
const written = /^privateKeySecretRef$/;

/** What such a field holds ends up in other objects, often of another namespace or cluster. */
export function isPassedOn(field: string, value: Json): boolean {
  return /^(helm|values|valuesObject)$/.test(field) || (isObject(value) && 'apiVersion' in value && !('name' in value));
}

const sourcesByValue = new WeakMap<JsonObject, SettingSource[]>();

/** Custom resources copy the shape of a pod's `secretKeyRef`, so such fields are known without knowing the kind. */
export function settingSourcesOf({ group, kind, value }: Resource): SettingSource[] {
  if (isBuiltIn(group, kind)) return [];
  return once(sourcesByValue, value, () => {
    const pod = podSpecPath(value);
    return [...sourcesIn(value.spec, ['spec'])].filter(({ path }) => !pod || !startsWith(path, pod));
  });
}

function isSource(field: string | number, value: JsonObject): boolean {
  if (typeof value.name !== 'string' || typeof field !== 'string') return false;
  if (!('key' in value)) return withoutKey.test(field);
  return withKey.test(field) || Object.keys(value).every((key) => /^(name|key|namespace|optional)$/.test(key));
}

function* sourcesIn(holder: Json | undefined, above: KeyPath): Iterable<SettingSource> {
  for (const [key, value] of entriesIn(holder)) {
    const field = String(key);
    if (typeof value !== 'object' || isPassedOn(field, value)) continue;
    const path = [...above, key];
    if (!isObject(value) || !isSource(key, value)) yield* sourcesIn(value, path);
    else if (!written.test(field) && value.generate !== true)
      yield { kind: /configMap/i.test(field) ? 'ConfigMap' : 'Secret', path };
  }
}
