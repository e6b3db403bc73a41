import { posix } from 'node:path';
import { givenValuesOf } from '../fleet/files/given-values.ts';
import type { Fleet, Source } from '../fleet/model.ts';
import { nearest } from '../nearest.ts';
import { valueUseOf } from '../render/helm/value-use.ts';
import { readsOf } from '../template/reads.ts';
import { type Place, placeAt } from '../yaml/origin.ts';
import { at, isObject, type Json, type JsonObject, mapValues, mergePatch, nestedKeysOf } from '../yaml/value.ts';
import { editedPaths } from './hunks.ts';
import type { FleetDiff } from './model.ts';

/** A field that a chart's template prints, and that nothing sets. */
export interface UnsetRead {
  chain: readonly string[];
  place: Place;
}

const helmObjects = ['Capabilities', 'Chart', 'Files', 'Release', 'Subcharts', 'Template', 'Values'];

/** Those that the change brings to a chart of this repository, by an edit to a template or to the values. */
export function newUnsetReads(diff: FleetDiff, before: Source | undefined, after: Source): UnsetRead[] {
  const edited = editedPaths(diff);
  const [old, now] = [before && dataOf(diff.base, before), dataOf(diff.head, after)];
  // Values that only grow leave nothing unset in a template that stays as it is.
  const hasLost = nestedKeysOf(old).some(({ path }) => at(now, ...path) === undefined);
  const all = templatesOf(after);
  const templates = all.filter((path) => path.endsWith('ml') && (hasLost || edited.has(path)));
  if (templates.length === 0 || all.some((path) => setsData.test(diff.head.repo.text(path)))) return [];
  const keys = nestedKeysOf(now).map(({ path }) => String(path.at(-1)));
  return templates.flatMap((path) => {
    const found = unsetReads(diff.head, after, path, now);
    if (found.length === 0) return [];
    const earlier = unsetReads(diff.base, after, path, old ?? now);
    const [was, is] = [fieldsRead(diff.base, path, old ?? now), fieldsRead(diff.head, path, now)];
    // A read that is only added is mostly of an optional value, unless the values have a key much like it.
    const isSuspect = ({ chain }: UnsetRead) =>
      chain[0] !== 'Values' ||
      was.some((field) => field === chain.join() || !is.includes(field)) ||
      nearest(chain.at(-1) ?? '', keys) !== undefined;
    return found.filter((read) => isSuspect(read) && !earlier.some(({ chain }) => chain.join() === read.chain.join()));
  });
}

/** A template may add to the data while it runs. */
const setsData = /\b(set|merge\w*) +(\$|\.|\$?\.Values[\w.]*) /;

function fieldsRead({ repo }: Fleet, path: string, data: JsonObject): string[] {
  const file = repo.readable(path);
  return file ? readsOf(file, data).map(({ chain }) => chain.join()) : [];
}

function dataOf({ repo }: Fleet, source: Source): JsonObject {
  // A key that is written with no value is meant to be blank.
  const blanksKept = (value: Json): Json => (isObject(value) ? mapValues(value, blanksKept) : (value ?? ''));
  return {
    Values: givenValuesOf(repo, source).reduce<Json>((all, { value }) => mergePatch(all, blanksKept(value)), {}),
  };
}

function templatesOf({ chart: input }: Source): string[] {
  const { tree, directory = '', files = [] } = input?.chart ?? {};
  const own = tree?.entry ? [] : files.filter((name) => /^templates\/.*\.(ya?ml|tpl)$/.test(name));
  return own.map((name) => posix.join(directory, name));
}

function unsetReads({ repo }: Fleet, { chart: input }: Source, path: string, data: JsonObject): UnsetRead[] {
  const file = repo.readable(path);
  if (!file || !input) return [];
  const { dependencies } = valueUseOf(input.chart);
  return readsOf(file, data).flatMap(({ chain, offset, use }) => {
    const [top = '', key = ''] = chain;
    const isInherited = dependencies.has(key) || (key === 'global' && dependencies.size > 0);
    const isUnset = top === 'Values' ? at(data, ...chain) === undefined && !isInherited : !helmObjects.includes(top);
    const isComment = /^\s*#/.test(file.text.slice(file.text.lastIndexOf('\n', offset) + 1, offset));
    return use === 'printed' && isUnset && !isComment ? { chain, place: placeAt(file, offset) } : [];
  });
}
