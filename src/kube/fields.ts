import { once } from '../memo.ts';
import { at, entriesIn, type Json, type JsonObject, type KeyPath } from '../yaml/value.ts';
import { valuesKind } from './release-values.ts';
import type { Resource } from './resource.ts';
import { isPassedOn } from './setting-sources.ts';

export interface Field {
  path: KeyPath;
  value: Json;
  /** Its own key, or that of the list which it is an item of. */
  key: string;
  /** The kind, a space, and each key on the way after a dot: `Certificate .spec.dnsNames`. */
  name: string;
}

const known = new WeakMap<JsonObject, Field[]>();

/** Every field at any depth, less schemas, the parts of a chart that are switched off, and other objects inside it. */
export function fieldsOf({ kind, value }: Resource): readonly Field[] {
  function* below(holder: Field): Iterable<Field> {
    for (const [step, item] of entriesIn(holder.value)) {
      const key = typeof step === 'string' ? step : holder.key;
      const isSkipped =
        kind === valuesKind
          ? at(item, 'enabled') === false || at(item, 'apiVersion') !== undefined
          : isPassedOn(key, item);
      if (isSkipped) continue;
      const name = key === step ? `${holder.name}.${key}` : holder.name;
      const field = { path: [...holder.path, step], value: item, key, name };
      yield field;
      yield* below(field);
    }
  }
  if (kind === 'CustomResourceDefinition') return [];
  return once(known, value, () => [...below({ path: [], value, key: '', name: `${kind} ` })]);
}

/** A chart, a controller or a script may yet put something in place of a part of it. */
export function mayBeTemplate(text: string): boolean {
  return /[{$<%~⟪]|^ENC\[|^(ref\+|vault:)/.test(text);
}
