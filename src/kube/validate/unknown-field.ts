import { nearest } from '../../nearest.ts';
import { at, formatPath, isObject, type Json, type JsonObject, type KeyPath } from '../../yaml/value.ts';
import { type Schema, schemaAt } from '../schema.ts';
import type { InvalidField } from './invalid-field.ts';

/** How many maps up or down a misplaced field is looked for. Further off, a namesake is likely to be a coincidence. */
const mostSteps = 3;
const mostListed = 12;

/** For the field at the path, which the schema lacks in this version of Kubernetes. */
export function unknownField(object: JsonObject, schema: Schema, path: KeyPath, version: string): InvalidField {
  const [parent, name] = [path.slice(0, -1), String(path.at(-1))];
  const owner = schemaAt(schema, parent);
  const fault = {
    type: 'unknown',
    path,
    judged: name,
    // A null asks for the field's removal, which is what it gets.
    clientSide: at(object, ...path) === null ? 'accepted' : 'dropped',
    serverSide: owner?.isLoose ? 'dropped' : 'refused',
  } as const;
  const fields = owner?.fields?.() ?? new Map<string, Schema>();
  const versions = fields.get(name)?.versions;
  if (versions) {
    const reason = `is not a field in Kubernetes ${version}, only in ${[...new Set([versions[0], versions.at(-1)])].join(' to ')}`;
    return { ...fault, reason, help: 'Remove it, or set kubernetesVersion to what the clusters run.' };
  }

  if (parent.at(-1) === 'metadata' && name.includes('/')) {
    const metadata = formatPath(parent);
    const help = `Move it to ${metadata}.annotations, or to ${metadata}.labels.`;
    return { ...fault, reason: 'is an annotation or a label, and no field', help };
  }

  const unset = [...fields.keys()].filter((known) => at(object, ...parent, known) === undefined);
  const spelt = nearest(name, unset);
  const home = spelt?.toLowerCase() === name.toLowerCase() ? undefined : homeOf(name, object, schema, parent);
  if (home) {
    const where = home.length > 0 ? `in ${formatPath(home)}` : 'at the top level';
    const help = 'Check the indentation. Move it there, or remove it.';
    return { ...fault, reason: `is not a field there, though there is one ${where}`, help, meant: [...home, name] };
  }
  if (spelt) {
    return {
      ...fault,
      reason: `is a misspelling of ${spelt}`,
      help: `Rename it to ${spelt}.`,
      meant: [...parent, spelt],
    };
  }
  const known =
    fields.size > 0 && fields.size <= mostListed ? ` The fields here are ${[...fields.keys()].join(', ')}.` : '';
  if (!owner?.name)
    return { ...fault, reason: 'is not a field in its CRD', help: `Remove it, or update the CRD.${known}` };
  const help = `Remove it, or set kubernetesVersion if the clusters are newer.${known}`;
  return { ...fault, reason: `is not a field in Kubernetes ${version}`, help, mayBeNew: true };
}

/** The nearest map around or below `parent` that could take the field. Only the last step down may be absent. */
function homeOf(name: string, object: JsonObject, schema: Schema, parent: KeyPath): KeyPath | undefined {
  const value = at(object, ...parent, name);
  const seen = new Set<string>();
  let level = [parent];
  for (let step = 0; step < mostSteps; step++) {
    for (const path of level) seen.add(formatPath(path));
    level = level.flatMap((path) => neighbours(object, schema, path)).filter((path) => !seen.has(formatPath(path)));
    const homes = level.filter((path) => {
      const field = schemaAt(schema, path)?.fields?.().get(name);
      return field && isAlike(value, field) && at(object, ...path, name) === undefined;
    });
    const present = homes.find((path) => isObject(at(object, ...path)));
    if (present || (homes.length === 1 && step < mostSteps - 1)) return present ?? homes[0];
    level = level.filter((path) => isObject(at(object, ...path)));
  }
  return undefined;
}

function neighbours(object: JsonObject, schema: Schema, path: KeyPath): KeyPath[] {
  const above = path.length > 0 ? [path.slice(0, typeof path.at(-1) === 'number' ? -2 : -1)] : [];
  const below = [...(schemaAt(schema, path)?.fields?.() ?? [])].flatMap(([name, field]): KeyPath[] => {
    const map = field.type === 'array' ? field.items : field;
    if (name === 'status' || !map?.fields) return [];
    if (field.type !== 'array') return [[...path, name]];
    return at(object, ...path, name, 0) ? [[...path, name, 0]] : [];
  });
  return [...above, ...below];
}

function isAlike(value: Json | undefined, { type }: Schema): boolean {
  return value === null || (Array.isArray(value) === (type === 'array') && isObject(value) === (type === 'object'));
}
