import { argoApiVersion } from '../argo/objects.ts';
import { unknown } from '../template/unknown.ts';
import type { Located } from '../yaml/origin.ts';
import {
  at,
  isObject,
  isZero,
  type Json,
  type JsonObject,
  type KeyPath,
  listAt,
  mapValues,
  objectAt,
  stringAt,
} from '../yaml/value.ts';
import type { Expander } from './expander.ts';
import type { Filler } from './fill.ts';
import type { Generated } from './model.ts';
import { generatedOrigin, layerOf, patchPath, type TemplateLayer } from './origin.ts';
import { applyPatch, decodedWith, erasedBy, renderPatch } from './patch.ts';
import { type Generator, overlay, type Row } from './rows.ts';
import { mapTemplated } from './templated.ts';

const finalizers = ['resources-finalizer.argocd.argoproj.io'];
const metadataFields = ['name', 'labels', 'annotations', 'finalizers'];

export interface ApplicationTemplate {
  /** An Application that still holds its placeholders. */
  value: JsonObject;
  layers: readonly [TemplateLayer, ...TemplateLayer[]];
}

/** The set's template, with that of one of its top-level generators laid over it. */
export function templateOf(set: Located, generator?: Generator): ApplicationTemplate {
  const base = { value: objectAt(set.value, 'spec', 'template'), path: ['spec', 'template'] };
  const own = generator && {
    value: overriding(objectAt(generator.spec, 'template'), base.value),
    path: [...generator.path, 'template'],
  };
  const merged = own && Object.keys(own.value).length > 0 ? laidOver(base.value, own.value) : base.value;
  const metadata = Object.fromEntries(
    Object.entries(objectAt(merged, 'metadata')).filter(
      ([key, field]) => metadataFields.includes(key) && field !== null,
    ),
  );
  const namespace = stringAt(set.value, 'metadata', 'namespace');
  if (namespace) metadata.namespace = namespace;
  if (listAt(metadata, 'finalizers').length === 0 && !preservesResources(set)) metadata.finalizers = finalizers;
  return {
    value: { apiVersion: argoApiVersion, kind: 'Application', metadata, spec: objectAt(merged, 'spec') },
    layers: own ? [base, own] : [base],
  };
}

export function preservesResources(set: Located): boolean {
  return at(set.value, 'spec', 'syncPolicy', 'preserveResourcesOnDeletion') === true;
}

/**
 * The fields of a generator's template that count. One that is empty gives way to the set's. Where the set has none it
 * stays, as `enabled: false` or `plugin: {}` does, except that Go cannot tell an empty text or list from an absent field.
 */
function overriding(own: JsonObject, base: Json | undefined, isOfPairs = false): JsonObject {
  const fields = Object.entries(own).flatMap(([key, field]): [string, Json][] => {
    if (isObject(field))
      return [
        [key, key === 'valuesObject' ? field : overriding(field, at(base, key), /labels|annotations/i.test(key))],
      ];
    const isAbsent = field === null || (!isOfPairs && (field === '' || Array.isArray(field)));
    return isZero(field) && (isAbsent || (at(base, key) ?? null) !== null) ? [] : [[key, field]];
  });
  return Object.fromEntries(fields);
}

/** Maps merge, but `valuesObject` is one opaque value to Go, so the generator's replaces the set's. */
function laidOver(base: JsonObject, own: JsonObject): JsonObject {
  const replaced = (under: JsonObject, over: JsonObject): JsonObject =>
    mapValues(under, (field, key) => {
      const above = at(over, key);
      if (!isObject(field) || !isObject(above)) return field;
      return key === 'valuesObject' ? null : replaced(field, above);
    });
  return overlay(replaced(base, own), own);
}

/** The set's template as an Application, with every placeholder unknown. */
export function literalTemplate(set: Located): Located {
  const { value, layers } = templateOf(set);
  const blanked = mapTemplated(value, [], blankPlaceholders);
  return { value: blanked, origin: generatedOrigin(set, layers, blanked) };
}

function blankPlaceholders(text: string): string {
  const [start = '', ...parts] = text.split('{{');
  const actions = parts.map((part) => part.split('}}'));
  // With control flow, not even the text between the actions is certain to appear.
  if (actions.some(([action = '']) => /^[-\s]*(if|range|with|define)\b/.test(action))) return unknown('template');
  const blank = ([action = '', ...rest]: string[]) =>
    unknown(action.trim().replace(/^\./, '').slice(0, 60)) + rest.join('}}');
  return start + actions.map(blank).join('');
}

/** The Application for one row. Throws ExpansionError. */
export function instantiate(expander: Expander, filler: Filler, template: ApplicationTemplate, row: Row): Generated {
  const { parameters } = row;
  const guesses = filler.guesses;
  const fill = (text: string, path: KeyPath) =>
    filler.text(text, parameters, () => [...layerOf(template.layers, path).path, ...path]);
  const rendered = Object.keys(parameters).length === 0 ? unrendered(template) : mapTemplated(template.value, [], fill);
  const { patch, text } = renderPatch(expander, filler, row);
  const value = patch ? applyPatch(rendered, patch) : rendered;
  const layers: ApplicationTemplate['layers'] = patch
    ? [...template.layers, { value: decodedWith(patch, patch), path: patchPath }]
    : template.layers;
  const erased = patch && erasedBy(patch, text, rendered);
  const { assumptions, standIn, cluster } = filler.guesses > guesses ? filler.guessed(row) : row;
  return { value, origin: generatedOrigin(expander.set, layers, value), patch, erased, assumptions, standIn, cluster };
}

/** Without parameters Argo CD skips the step that renders the template and adds the finalizer. */
function unrendered({ value }: ApplicationTemplate): JsonObject {
  const { finalizers: own, ...metadata } = objectAt(value, 'metadata');
  return own === finalizers ? { ...value, metadata } : value;
}
