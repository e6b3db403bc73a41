import { once } from '../memo.ts';
import { firstValue } from '../yaml/parse.ts';
import { at, entriesIn, type Json, type JsonObject, type KeyPath, objectAt } from '../yaml/value.ts';
import { hasApiVersion, valuesKind } from './release-values.ts';
import type { Resource } from './resource.ts';
import { isPassedOn } from './setting-sources.ts';

export interface Field {
  path: KeyPath;
  value: Json;
  /** Its own key, or that of the list which it is an item of. */
  key: string;
  /** The kind, a space, and each key on the way after a dot: `Certificate .spec.dnsNames`. */
  name: string;
  /** The map or list that it is in. */
  holder?: Field;
}

const known = new WeakMap<JsonObject, Field[]>();

/** Every field at any depth, less schemas, the parts of a chart that are switched off, and other objects inside it. */
export function fieldsOf({ kind, value }: Resource): readonly Field[] {
  if (kind === 'CustomResourceDefinition') return [];
  return once(known, value, () => [...below({ path: [], value, key: '', name: `${kind} ` }, kind)]);
}

const withFiles = new WeakMap<JsonObject, Field[]>();

/** The same, and the fields of the YAML files that it holds as texts. */
export function fieldsWithFilesOf(resource: Resource): readonly Field[] {
  return once(withFiles, resource.value, () =>
    fieldsOf(resource).flatMap((field) => {
      const { key, value } = field;
      const isFile = typeof value === 'string' && /(\.ya?ml|config)$/i.test(key) && value.includes('\n');
      const parsed = isFile && objectAt(firstValue(value));
      return parsed ? [field, ...below({ ...field, value: parsed }, 'ConfigMap')] : field;
    }),
  );
}

function* below(holder: Field, kind: string): Iterable<Field> {
  for (const [step, item] of entriesIn(holder.value)) {
    const key = typeof step === 'string' ? step : holder.key;
    const isSkipped =
      kind === valuesKind ? at(item, 'enabled') === false || hasApiVersion(item) : isPassedOn(key, item);
    if (isSkipped) continue;
    const name = key === step ? `${holder.name}.${key}` : holder.name;
    const field = { path: [...holder.path, step], value: item, key, name, holder };
    yield field;
    yield* below(field, kind);
  }
}

/** A chart, a controller or a script may yet put something in place of a part of it. */
export function mayBeTemplate(text: string): boolean {
  return /[{$<%~⟪]|^ENC\[|^(ref\+|vault:)/.test(text);
}
