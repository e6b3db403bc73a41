import { readDocuments } from '../../yaml/documents.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import { at, isObject, type Json, type JsonObject, listAt, objectAt, stringAt } from '../../yaml/value.ts';
import { type Layer, layersBelow, resourceFiles } from './layer.ts';

const replacementKeys = ['source', 'sourceValue', 'targets'];
const generators = { configMapGenerator: 'ConfigMap', secretGenerator: 'Secret' };

/**
 * Makes harmless whatever would fail for lack of a resource that was left out. True when that changes what is built of
 * the rest, so that a later step may fail because of it.
 */
export function tolerateGaps(top: Layer): boolean {
  let altered = false;
  const present: { kind: string; name: string }[] = [];
  /** Prefixes and suffixes may have been added to a name since. */
  const has = (kind: RegExp | string, name: string) =>
    present.some(
      (each) =>
        (typeof kind === 'string' ? !kind || kind === each.kind : kind.test(each.kind)) && name.includes(each.name),
    );
  const selects = (selector: Json | undefined) => has(stringAt(selector, 'kind'), stringAt(selector, 'name'));
  for (const layer of layersBelow(top)) {
    const { staged } = layer;
    const documents = resourceFiles(layer).flatMap(({ file }) => readDocuments(file));
    present.push(
      ...documents.map(({ value }) => ({ kind: stringAt(value, 'kind'), name: stringAt(value, 'metadata', 'name') })),
    );
    const exposed = layer.incomplete || staged.kind === 'Component';
    for (const [key, kind] of Object.entries(generators)) {
      for (const generator of listAt(staged, key).filter(isObject)) {
        const name = stringAt(generator, 'name');
        const merges = ['merge', 'replace'].includes(stringAt(generator, 'behavior'));
        if (exposed && merges && !present.some((each) => each.kind === kind && each.name === name)) {
          altered = true;
          generator.behavior = 'create';
          generator.options = { ...objectAt(generator, 'options'), disableNameSuffixHash: true };
        }
        present.push({ kind, name });
      }
    }
    if (!exposed) continue;
    const keep = (key: string, wanted: (entry: Json) => boolean) => {
      altered ||= key === 'replacements' && !listAt(staged, key).every(wanted);
      if (key in staged) staged[key] = listAt(staged, key).filter(wanted);
    };
    aimPatches(layer);
    keep('replicas', (entry) => has(/^(Deployment|StatefulSet|Replica)/, stringAt(entry, 'name')));
    keep('vars', (entry) => selects(at(entry, 'objref')));
    staged.replacements = listAt(staged, 'replacements').flatMap((entry, index) => {
      const file = layer.files.get(`replacements.${index}.path`)?.file;
      if (!file) return [entry];
      // Only these fields are taken, because a `path` in the file has not been vetted.
      return [readDocuments(file)[0]?.value ?? []]
        .flat()
        .map((each) =>
          Object.fromEntries(Object.entries(objectAt(each)).filter(([key]) => replacementKeys.includes(key))),
        );
    });
    keep('replacements', (entry) => at(entry, 'source') === undefined || selects(at(entry, 'source')));
  }
  return altered;
}

/** A strategic merge patch must find its resource, unless it has a `target`. */
function aimPatches({ staged, files }: Layer): void {
  const aimed = (key: string, inline: string, rest: JsonObject = {}): Json[] =>
    parseDocuments(files.get(key)?.file.text ?? inline).map(({ value, text }) => {
      const [name, namespace] = [stringAt(value, 'metadata', 'name'), stringAt(value, 'metadata', 'namespace')];
      const target = { kind: stringAt(value, 'kind'), name: name.replace(/[^\w-]/g, '\\$&'), namespace };
      return { ...rest, patch: text, target };
    });
  staged.patches = [
    ...listAt(staged, 'patchesStrategicMerge').flatMap((entry, index) =>
      aimed(`patchesStrategicMerge.${index}`, String(entry)),
    ),
    ...listAt(staged, 'patches').flatMap((entry, index) => {
      if (!isObject(entry) || entry.target) return [entry];
      return aimed(`patches.${index}.path`, stringAt(entry, 'patch'), entry.options ? { options: entry.options } : {});
    }),
  ];
  delete staged.patchesStrategicMerge;
}
