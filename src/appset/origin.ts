import { isScalar, Scalar } from 'yaml';
import { type Located, type Origin, originOf, type Place, type Spot } from '../yaml/origin.ts';
import { at, isObject, type Json, type JsonObject, type KeyPath, stringAt } from '../yaml/value.ts';

/** One of the values that are laid over each other to make an Application, and its path in the set. */
export interface TemplateLayer {
  value: JsonObject;
  path: KeyPath;
}

export const patchPath = ['spec', 'templatePatch'];

/** The place of an offset in one of the set's strings. Only a literal block keeps its lines in the file. */
export function placeInText(set: Located, path: KeyPath, text: string, offset: number): Place {
  const { file, line, column, depth, written } = set.origin.locate(path);
  const isBlock = depth === path.length && isScalar(written?.node) && written.node.type === Scalar.BLOCK_LITERAL;
  if (!isBlock) return { file, line, column };
  const inFile = line + text.slice(0, offset).split('\n').length;
  const indent = written.file.text.split('\n')[inFile - 1]?.search(/\S/) ?? 0;
  return { file, line: inFile, column: Math.max(indent, 0) + 1 };
}

/** The layer that decides a field: the topmost that replaces it, else the lowest of those that come nearest. */
export function layerOf(layers: readonly [TemplateLayer, ...TemplateLayer[]], path: KeyPath): TemplateLayer {
  let best = { layer: layers[0], depth: -1 };
  for (const layer of layers) {
    const depth = reach(layer.value, path);
    if (depth > best.depth || !isObject(at(layer.value, ...path.slice(0, depth)))) best = { layer, depth };
  }
  return best.layer;
}

/** How many keys of the path lead through the value's maps. */
function reach(value: Json, path: KeyPath): number {
  let depth = 0;
  for (let current: Json | undefined = value; isObject(current) && depth < path.length; depth++) {
    current = at(current, path[depth] ?? '');
    if (current === undefined) break;
  }
  return depth;
}

/** Leads from a field of a generated Application to the template, or the patch, that set it. */
export function generatedOrigin(
  set: Located,
  layers: readonly [TemplateLayer, ...TemplateLayer[]],
  application: JsonObject,
): Origin {
  return {
    locate(path) {
      const layer = layerOf(layers, path);
      if (layer.path === patchPath) return inPatch(set, layer.value, path);
      const spot = originOf(set.origin, ...layer.path).locate(path);
      const source = at(layer.value, ...path.slice(0, spot.depth));
      // An edit is safe neither in a placeholder nor beside a field that only rendering brings into being.
      const isPlaceholder = typeof source === 'string' && source.includes('{{');
      const isHidden = spot.depth < path.length && at(application, ...path.slice(0, spot.depth + 1)) !== undefined;
      return isPlaceholder || isHidden ? { ...spot, written: undefined } : spot;
    },
  };
}

/** A patch is no YAML until it is rendered, so its keys are looked for in the text, each after the one before. */
export function inPatch(set: Located, patch: JsonObject, path: KeyPath): Spot {
  const text = stringAt(set.value, ...patchPath);
  const folded = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  let [offset, depth] = [0, 0];
  for (const [index, step] of path.entries()) {
    const value = at(patch, ...path.slice(0, index + 1));
    if (value === undefined) break;
    const wanted = typeof step === 'string' ? `${step}:` : typeof value === 'string' ? value : '';
    const exact = text.indexOf(wanted, offset);
    const found = exact < 0 ? folded.indexOf(wanted.toLowerCase(), offset) : exact;
    if (found < 0) break;
    [offset, depth] = [found, index + 1];
  }
  return { ...placeInText(set, patchPath, text, offset), depth };
}
