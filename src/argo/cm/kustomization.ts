import { posix } from 'node:path';
import { linesOf } from '../../text.ts';
import { type Manifest, manifestsIn, readDocuments } from '../../yaml/documents.ts';
import { documentOrigin } from '../../yaml/locate.ts';
import { type Located, type Origin, originOf, pinned, type TextFile } from '../../yaml/origin.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import { pointerKeys } from '../../yaml/pointer.ts';
import { at, isObject, type Json, listAt, stringAt, stringsAt } from '../../yaml/value.ts';
import { valuesPieces } from './chart-values.ts';
import {
  argocdCmName,
  type CmChange,
  type CmPiece,
  type CmTarget,
  configMapPiece,
  isConfigMap,
  isOperatorResource,
  operatorPiece,
} from './layer.ts';

/** Opens a file that a kustomization names, by its path from the kustomization's directory. */
export type OpenFile = (path: string) => TextFile | undefined;

/** In the order in which Kustomize applies them. */
export function kustomizationPieces(document: Manifest, target: CmTarget, open: OpenFile): CmPiece[] {
  const items = (field: string) => itemsAt(document, field);
  const generators = items('configMapGenerator').filter(({ value }) => stringAt(value, 'name') === target.name);
  return [
    ...generators.map((generator) => ({
      changes: generatedChanges(generator, open),
      replaces: at(generator.value, 'behavior') === 'replace',
      document,
    })),
    ...items('helmCharts').flatMap((chart) =>
      chartValues(chart, open).flatMap((values) => valuesPieces(values, target)),
    ),
    ...['patchesStrategicMerge', 'patches', 'patchesJson6902']
      .flatMap(items)
      .flatMap((entry) => patchPieces(entry, target, open)),
  ];
}

function itemsAt({ value, origin }: Located<Json>, field: string): Located<Json>[] {
  return listAt(value, field).map((item, index) => ({ value: item, origin: originOf(origin, field, index) }));
}

function generatedChanges(generator: Located<Json>, open: OpenFile): CmChange[] {
  const envs = stringsAt(generator.value, 'envs').flatMap((path) => {
    const file = open(path);
    return linesOf(file?.text ?? '').flatMap((line, index) => {
      const origin = pinned({ file: file?.path ?? path, line: index + 1, column: 1 });
      return line.trimStart().startsWith('#') ? [] : assignment(line.trimStart(), origin);
    });
  });
  const literals = itemsAt(generator, 'literals')
    .flatMap(({ value, origin }) => assignment(stringAt(value), origin))
    .map((change) => ({ ...change, value: change.value?.replace(/^(["'])(.*)\1$/s, '$2') }));
  const files = stringsAt(generator.value, 'files').flatMap((item) => {
    const [key = '', path = item] = item.includes('=') ? item.split('=') : [posix.basename(item)];
    const file = open(path);
    return file ? [{ key, value: file.text, origin: documentOrigin(file, 0, file.text) }] : [];
  });
  return [...envs, ...literals, ...files];
}

function assignment(text: string, origin: Origin): CmChange[] {
  const equals = text.indexOf('=');
  return equals > 0 ? [{ key: text.slice(0, equals), value: text.slice(equals + 1), origin }] : [];
}

function chartValues({ value, origin }: Located<Json>, open: OpenFile): Manifest[] {
  const read = (path: string) => documentsOf(open(path)).flatMap(manifestsIn);
  const inline = at(value, 'valuesInline');
  const own = isObject(inline) ? [{ value: inline, origin: originOf(origin, 'valuesInline') }] : [];
  const mode = at(value, 'valuesMerge');
  const file = mode === 'replace' && own.length > 0 ? [] : read(stringAt(value, 'valuesFile'));
  const merged = mode === 'merge' ? [...own, ...file] : [...file, ...own];
  return [...merged, ...stringsAt(value, 'additionalValuesFiles').flatMap(read)];
}

function documentsOf(file: TextFile | undefined) {
  return file ? readDocuments(file) : [];
}

function patchPieces(entry: Located<Json>, target: CmTarget, open: OpenFile): CmPiece[] {
  return patchesOf(entry, open).flatMap((patch) => {
    const piece = pieceMaker(at(entry.value, 'target'), patch.value, target);
    if (!piece) return [];
    if (isObject(patch.value)) return [piece({ ...patch, value: patch.value })];
    return listAt(patch.value).flatMap((operation, index) => {
      const merge = asMergePatch(operation, originOf(patch.origin, index));
      return merge ? [{ ...piece(merge), replaces: at(operation, 'path') === '/data' }] : [];
    });
  });
}

/** An entry is a map with `path` or `patch`, or under `patchesStrategicMerge` a string that is one or the other. */
function patchesOf({ value, origin }: Located<Json>, open: OpenFile): (Omit<Manifest, 'value'> & Located<Json>)[] {
  const [path, text] = typeof value === 'string' ? [value, value] : [stringAt(value, 'path'), stringAt(value, 'patch')];
  const file = open(path);
  if (file) {
    return readDocuments(file).flatMap<Located<Json>>((document) =>
      isObject(document.value) ? manifestsIn(document) : [{ value: document.value, origin: document.origin }],
    );
  }
  const inline = typeof value === 'string' ? origin : originOf(origin, 'patch');
  return parseDocuments(text).map((document) => ({ value: document.value, origin: inline }));
}

/** A selector decides what is patched, whatever the patch calls itself. */
function pieceMaker(selector: Json | undefined, patch: Json, target: CmTarget) {
  const own = isObject(patch) && !isObject(selector) ? patch : {};
  const [kind, name] = [stringAt(selector, 'kind') || 'ConfigMap', stringAt(selector, 'name')];
  if (isConfigMap(own, target) || (kind === 'ConfigMap' && name === target.name)) return configMapPiece;
  return target === argocdCmName && (isOperatorResource(own) || kind === 'ArgoCD') ? operatorPiece : undefined;
}

/** A JSON Patch operation as the partial object that would set or remove the same field. */
function asMergePatch(operation: Json, origin: Origin): Located | undefined {
  const verb = stringAt(operation, 'op');
  const keys = pointerKeys(stringAt(operation, 'path'));
  const value = keys.reduceRight<Json>(
    (inner, key) => (/^(-|\d+)$/.test(key) ? [inner] : { [key]: inner }),
    verb === 'remove' ? null : (at(operation, 'value') ?? null),
  );
  if (!['add', 'replace', 'remove'].includes(verb) || !isObject(value)) return undefined;
  const locate: Origin['locate'] = (path) => {
    const spot = originOf(origin, 'value').locate(path.slice(keys.length));
    if (path.length > keys.length) return { ...spot, depth: keys.length + spot.depth };
    return { ...origin.locate(['path']), depth: path.length, written: undefined };
  };
  return { value, origin: { locate } };
}
