import { posix } from 'node:path';
import { describePath } from '../../kube/secrets.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { at, entriesIn, isObject, type Json, type KeyPath, listAt, objectAt } from '../../yaml/value.ts';
import type { UnplacedProblem } from '../model.ts';
import { shortReason } from '../run/short-reason.ts';
import { inputOf } from '../run/tool-input.ts';
import type { Stage } from '../stage.ts';
import type { PerSource } from '../tree.ts';
import { inSource, placedOnEntry, yamlProblem } from '../unplaced.ts';
import { ownMount } from './closure.ts';
import { type Layer, layersBelow, resourceFiles } from './layer.ts';
import { placeInLayer } from './references.ts';

const invalidPatch = /unable to parse SM or JSON patch|a patch is not a valid manifest|illegally qualifies as both/;
const invalidText = /unknown field|cannot unmarshal|yaml: |literal source|env source|illegally repeats/;
const lacksResource =
  /no matches for|no resource matches|failed to find|nothing selected by|cannot merge or replace|does not match a config|\bvar\b|is empty/;

export interface BuildFailure {
  problem: UnplacedProblem;
  /** `patch`, `text`: that does not parse, whatever else is in the build. `target`: a resource is not in the build. */
  about: 'patch' | 'text' | 'target' | 'other';
}

/** Reads kustomize's refusal: what went wrong, and which entry or file is at fault. */
export function explainKustomize(stderr: string, top: Layer, stage: Stage, otherVersion: boolean): BuildFailure {
  const text = stderr.slice(Math.max(0, stderr.search(/^error: /im)));
  const layers = [...layersBelow(top)];
  const broken = /yaml|json|missing (kind|metadata)/i.test(text) ? brokenFile(layers, text) : undefined;
  if (broken) return { problem: broken, about: 'text' };
  // Kustomize names each directory on its way down to the one that fails.
  const mentioned = (layer: Layer) => text.lastIndexOf(`${posix.join(layer.mount, layer.directory)}'`);
  const layer = layers.reduce((best, each) => (mentioned(each) > mentioned(best) ? each : best), top);
  const reason = reasonIn(text);
  const place = culprit(layer, reason, text) ?? (layer === top ? inSource('path') : placeInLayer(layer, []));
  const shown = inputOf(stage, secretFileTest(layers)).quotable(shortReason(reason));
  const refusal = { arguments: { directory: top.directory, reason: shown }, place };
  const problem = placedOnEntry(layer.tree, { code: 'kustomize-fails', ...refusal });
  if (invalidPatch.test(reason)) return { problem, about: 'patch' };
  if (isAboutChart(text) && layers.some(({ chart }) => chart))
    return { problem: { code: 'kustomize-chart-fails', ...refusal }, about: 'other' };
  if (otherVersion || /unknown flag/.test(text))
    return { problem: { code: 'kustomize-version', ...refusal }, about: 'other' };
  return { problem, about: lacksResource.test(reason) ? 'target' : invalidText.test(reason) ? 'text' : 'other' };
}

/** The name of a file or folder may hold these words too. */
function isAboutChart(text: string): boolean {
  const withoutPaths = text.replace(/'[^'\s]*'|\S*(\/|\.ya?ml)\S*/g, '');
  return /helm|values|unable to run/i.test(withoutPaths);
}

/** A configuration under `generators` may be a SecretGenerator, and may name any file that is no manifest. */
function secretFileTest(layers: readonly Layer[]): (path: string) => boolean {
  const generators = JSON.stringify(layers.map(({ staged }) => staged.secretGenerator));
  const hasOthers = layers.some(({ staged }) => staged.generators);
  return (path) =>
    path !== '' && (generators.includes(`${posix.basename(path)}"`) || (hasOthers && !/\.ya?ml$/.test(path)));
}

/** Kustomize tries each entry as a file and as a directory, and reports both; only one of them is news. */
function reasonIn(text: string): string {
  const flat = text
    .slice(0, 20_000)
    .replace(/\s+/g, ' ')
    .replaceAll(`${ownMount}/`, '')
    .replace(/\.git\/[\da-f]{8}\//g, 'charts/');
  const inner = flat.split(/recursed (?:accumulation of path|merging from path) '[^']*': /).at(-1) ?? flat;
  const asFile = inner.match(
    /accumulation err='(?:accumulating resources from '[^']*': |merging resources from '[^']*': )?(.*)': must build at directory/,
  );
  return (
    (asFile?.[1] ?? inner)
      .replace(/^error: /i, '')
      .replace(/^map\[string\]interface \{\}\(nil\): /, '')
      .replace(/^.*couldn't make target for path '([^']*)': /, 'in $1, ')
      .replace(/trouble configuring builtin (\w+) with config: `.*`: /, '$1: ')
      // An inline patch that does not parse is tried as a path, and so is quoted whole.
      .replace(
        /(PatchStrategicMergeTransformer\b.*?: )(open|lstat|evalsymlink) .*/,
        '$1a patch is not a valid manifest',
      )
      .replace(/^(accumulating (resources|components): )+/, '')
      .replace(/^accumulation err='(merging resources from '[^']*': )?/, '')
      .replace(/resid\.ResId\{.{0,200}?Kind:"(\w*)".{0,100}?Name:"([^"]*)"[^}]*\}/, '$1 $2')
      .replace(/; failed to find unique target for patch.*/, '')
  );
}

function brokenFile(layers: readonly Layer[], text: string): UnplacedProblem | undefined {
  for (const layer of layers) {
    const resources = resourceFiles(layer);
    for (const entry of layer.files.values()) {
      const { tree, file } = entry;
      if (!text.includes(posix.basename(entry.staged)) && !/mapping key|yaml: (line|invalid map key)/.test(text))
        continue;
      for (const { error, duplicates, placeAt, value, origin } of readDocuments(file)) {
        if (error && /yaml: |YAML|unable to parse/.test(text)) return placedOnEntry(tree, yamlProblem(error));
        const duplicate = duplicates.find(({ path }) => text.includes(`mapping key "${path.at(-1)}"`));
        if (duplicate) {
          const values = { file: file.path, key: describePath(objectAt(value), duplicate.path) };
          const place = () => placeAt(duplicate.keptOffset);
          return placedOnEntry(tree, { code: 'resource-repeats-key', arguments: values, place });
        }
        const field = text.match(/missing (kind|metadata\.name)/)?.[1];
        if (field && resources.includes(entry) && !at(value, ...field.split('.')) && !at(value, 'items')) {
          const place = () => placeOf(origin, ...field.split('.'));
          return placedOnEntry(tree, { code: 'resource-lacks-field', arguments: { file: file.path, field }, place });
        }
      }
    }
  }
  return undefined;
}

/** The lists of a kustomization that a message of this kind is about. */
const suspects: readonly [RegExp, ...string[]][] = [
  [/does not match a config with the following GVK/, 'replicas'],
  [
    /cannot merge or replace|behavior must be|literal source|env source|illegally repeats/,
    'configMapGenerator',
    'secretGenerator',
  ],
  [/replacement|nothing selected by|fieldPath|multiple matches for selector/, 'replacements'],
  [/patch|operation|testing value|no matches for/i, 'patches', 'patchesStrategicMerge', 'patchesJson6902'],
  [/helm/i, 'helmCharts'],
  [/\bvar\b/, 'vars'],
  [/./, 'resources', 'bases', 'components', 'patches', 'configMapGenerator', 'secretGenerator', 'transformers'],
];

function culprit(layer: Layer, reason: string, text: string): PerSource<Place> | undefined {
  const field = reason.match(/unknown field "([^"]*)"|struct field \w*\.([\w.]*) of type/);
  if (field) return placeInLayer(layer, pathToKey(layer.value, (field[1] ?? field[2])?.split('.').at(-1) ?? '') ?? []);
  if (reason.includes('kustomization.yaml is empty')) return placeInLayer(layer, []);
  const [pattern, ...keys] = suspects.find(([each]) => each.test(reason)) ?? [];
  const entries = keys.flatMap((key) =>
    listAt(layer.value, key).map((entry, index) => {
      const file = layer.files.get(`${key}.${index}.path`) ?? layer.files.get(`${key}.${index}`);
      const words = [...wordsOf(entry), ...(key.startsWith('patches') && file ? wordsOf(file.file.text) : [])];
      const score = [...new Set(words)].reduce((sum, word) => sum + (reason.includes(word) ? word.length : 0), 0);
      const named =
        !entry || (typeof entry === 'string' && text.includes(`${posix.normalize(entry).replace(/\/$/, '')}'`));
      return { path: [key, index], score: score + (named ? 1000 : 0) };
    }),
  );
  const best = entries.toSorted((a, b) => b.score - a.score)[0];
  return best && (best.score > 0 || pattern?.source !== '.') ? placeInLayer(layer, best.path) : undefined;
}

function wordsOf(value: Json): string[] {
  if (typeof value === 'string') return (value.match(/[\w./~-]{3,}:?/g) ?? []).filter((word) => !word.endsWith(':'));
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsOf) : [];
}

function pathToKey(value: Json, key: string): KeyPath | undefined {
  if (isObject(value) && Object.hasOwn(value, key)) return [key];
  for (const [name, child] of entriesIn(value)) {
    const below = pathToKey(child, key);
    if (below) return [name, ...below];
  }
  return undefined;
}
