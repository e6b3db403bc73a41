import { fieldsRead } from '../template/index.ts';
import type { Located } from '../yaml/origin.ts';
import { at, isObject, type Json, type KeyPath, listAt } from '../yaml/value.ts';
import { usesGoTemplate } from './expander.ts';
import type { Generator } from './rows.ts';
import { mapTemplated } from './templated.ts';
import { generatorTypes } from './vocabulary.ts';

/** An item of a `generators` list: a generator under its type, and perhaps a post-selector. */
export interface GeneratorEntry {
  value: Json;
  path: KeyPath;
}

export interface TypedGenerator extends Generator {
  type: (typeof generatorTypes)[number];
  entry: GeneratorEntry;
}

export function entriesOf({ spec, path }: Generator): GeneratorEntry[] {
  return listAt(spec, 'generators').map((value, index) => ({ value, path: [...path, 'generators', index] }));
}

export function generatorsIn(entry: GeneratorEntry): TypedGenerator[] {
  return generatorTypes.flatMap((type) => {
    const spec = at(entry.value, type);
    return isObject(spec) ? [{ type, spec, path: [...entry.path, type], entry }] : [];
  });
}

export function topEntries(set: Located): GeneratorEntry[] {
  const spec = at(set.value, 'spec');
  return isObject(spec) ? entriesOf({ spec, path: ['spec'] }) : [];
}

export interface NestedGenerator extends TypedGenerator {
  /** The matrices and merges around it, outermost first. */
  parents: readonly TypedGenerator[];
}

/** Every generator of a set, as written. */
export function generatorsOf(set: Located): NestedGenerator[] {
  const visit = (entries: GeneratorEntry[], parents: readonly TypedGenerator[]): NestedGenerator[] =>
    entries
      .flatMap(generatorsIn)
      .flatMap((generator) => [{ ...generator, parents }, ...visit(entriesOf(generator), [...parents, generator])]);
  return visit(topEntries(set), []);
}

/** The parameters that the placeholders in a part of the set read: `{{.path.basename}}` gives `['path', 'basename']`. */
export function parametersRead(set: Located, value: Json): string[][] {
  const chains: string[][] = [];
  const inTags = (text: string) =>
    Array.from(text.matchAll(/\{\{([^{}]*)\}\}/g), ([, tag = '']) => tag.trim().split('.'));
  mapTemplated({ value }, [], (text) => {
    for (const chain of usesGoTemplate(set) ? fieldsRead(text) : inTags(text)) chains.push(chain);
    return text;
  });
  return chains;
}
