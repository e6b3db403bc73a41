import { factsOf } from '../../kube/controllers/index.ts';
import { pathsLike } from '../../kube/controllers/reading.ts';
import { podSpecPath } from '../../kube/pods.ts';
import type { Kind } from '../../kube/resource.ts';
import { type Schema, schemaAt } from '../../kube/schema.ts';
import { at, entriesIn, isObject, type Json, type JsonObject, type KeyPath, objectAt } from '../../yaml/value.ts';
import { type DiffMode, type Drift, mergeOnly, withoutServerSideDiff } from './drift.ts';

function omitted(path: KeyPath, live: Json, modes: readonly DiffMode[] = mergeOnly): Drift {
  return { path, cause: 'default', reason: 'the API server fills in its default', live, cure: 'write', modes };
}

/** The defaults that the maps at each pattern lack. */
function omittedAt(
  value: JsonObject,
  fields: Readonly<Record<string, JsonObject>>,
  modes?: readonly DiffMode[],
): Drift[] {
  return Object.entries(fields).flatMap(([pattern, defaults]) =>
    pathsLike(value, pattern).flatMap((path) => {
      const map = at(value, ...path);
      if (!isObject(map)) return [];
      return Object.entries(defaults).flatMap(([key, live]) =>
        key in map ? [] : omitted([...path, key], live, modes),
      );
    }),
  );
}

const claimTemplates = { 'spec.volumeClaimTemplates.*': { apiVersion: 'v1', kind: 'PersistentVolumeClaim' } };

/** It is stored as 0, which counts as 1. Writing 1 would change the template, and so restart the pods. */
const divisor = { divisor: '0' };

const inVariables = {
  'initContainers.*.env.*.valueFrom.resourceFieldRef': divisor,
  'containers.*.env.*.valueFrom.resourceFieldRef': divisor,
};
const inVolumes = {
  'volumes.*.downwardAPI.items.*.resourceFieldRef': divisor,
  'volumes.*.projected.sources.*.downwardAPI.items.*.resourceFieldRef': divisor,
};

export function workloadDefaults(value: JsonObject): Drift[] {
  const podPath = podSpecPath(value);
  if (!podPath) return [];
  const pod = objectAt(value, ...podPath);
  const divisors = [...omittedAt(pod, inVariables), ...omittedAt(pod, inVolumes, withoutServerSideDiff)];
  return [
    ...(value.kind === 'StatefulSet' ? omittedAt(value, claimTemplates) : []),
    ...divisors.map((drift) => ({ ...drift, path: [...podPath, ...drift.path] })),
  ];
}

/** Of the few common kinds whose CRD is seldom in the repository. */
export function knownDefaults(kind: Kind, value: JsonObject): Drift[] {
  const { listDefaults } = factsOf(kind);
  if (!listDefaults) return [];
  return omittedAt(value, listDefaults.fields).map((drift) => ({ ...drift, varies: listDefaults.varies }));
}

/** Of a custom resource, by the schema of its CRD. */
export function schemaDefaults(value: JsonObject, schema: Schema): Drift[] {
  const drifts: Drift[] = [];
  const visit = (part: Json, own: Schema | undefined, path: KeyPath, isInWhole: boolean) => {
    if (!own?.openApi || typeof part !== 'object' || part === null) return;
    const isWhole = isInWhole || isReplacedWhole(own);
    if (isObject(part)) drifts.push(...defaultsIn(part, own, path, isWhole));
    for (const [key, field] of entriesIn(part))
      if (path.length > 0 || key !== 'status') visit(field, schemaAt(own, [key]), [...path, key], isWhole);
  };
  visit(value, schema, [], false);
  return drifts;
}

function isReplacedWhole({ type, keys, openApi }: Schema): boolean {
  return type === 'array' ? !keys : openApi?.['x-kubernetes-map-type'] === 'atomic';
}

function defaultsIn(map: JsonObject, schema: Schema, path: KeyPath, isWhole: boolean): Drift[] {
  const keys = isWhole ? [...(schema.fields?.().keys() ?? [])] : Object.keys(map).filter((key) => map[key] === null);
  return keys.flatMap((key): Drift[] => {
    const [field, written] = [schema.fields?.().get(key), at(map, key)];
    const live = (written ?? null) === null ? defaultOf(field) : undefined;
    if (live === undefined) return [];
    if (written === undefined) return [omitted([...path, key], live)];
    if (field?.openApi?.nullable === true) return [];
    const drift = omitted([...path, key], live, isWhole ? withoutServerSideDiff : mergeOnly);
    return [{ ...drift, cause: 'filled', cure: isWhole ? 'write' : 'delete' }];
  });
}

/** The fields of a default get their own defaults in turn. Not so its list items, whose number a CRD could multiply at each level. */
function defaultOf(schema: Schema | undefined): Json | undefined {
  const value = schema?.openApi?.default ?? undefined;
  return value === undefined ? undefined : withDefaults(value, schema);
}

function withDefaults(value: Json, schema: Schema | undefined): Json {
  if (!isObject(value)) return value;
  const fields = [...(schema?.fields?.() ?? [])].flatMap(([key, field]) => {
    const written = at(value, key);
    const filled = written === undefined ? defaultOf(field) : withDefaults(written, field);
    return filled === undefined ? [] : [[key, filled] as const];
  });
  return { ...value, ...Object.fromEntries(fields) };
}
