import { setTimeout as sleep } from 'node:timers/promises';
import { once } from '../memo.ts';
import { parseDocuments, type YamlDocument } from '../yaml/parse.ts';
import { at, isObject, type Json, type JsonObject, type KeyPath, sameValue, stringAt } from '../yaml/value.ts';
import { usesTrait } from './helm/traits.ts';
import type { Volatility } from './model.ts';
import type { Job, Runner } from './run/runner.ts';
import type { Stage } from './stage.ts';

/** Templates seldom print the time more finely than to the second. */
const tickMilliseconds = 1000;

/** The output of the same job run once more; undefined when nothing in its charts can make that differ. */
export async function secondOutput(runner: Runner, job: Job, stage: Stage, settings: string) {
  const readsClock = usesTrait(stage, settings, 'readsClock');
  if (!readsClock && !usesTrait(stage, settings, 'drawsRandom')) return undefined;
  const { status, text } = await runner.run({ ...job, repeat: () => sleep(readsClock ? tickMilliseconds : 0) });
  return status === 'done' ? text : undefined;
}

/** Compares the documents of one render with the output of the next. */
export function volatileIn(
  first: readonly YamlDocument[],
  second: string | undefined,
  looksUp: (document: YamlDocument) => boolean,
): Map<JsonObject, Volatility> {
  const volatile = new Map<JsonObject, Volatility>();
  if (second === undefined) return volatile;
  const own = first.flatMap((document) => objectsIn(document).map((value) => ({ document, value })));
  const names = new Set(own.map(({ value }) => nameOf(value)));
  const others = new Map<string, JsonObject[]>();
  for (const value of parseDocuments(second).flatMap(objectsIn)) {
    // A name that is new may be random, and then only the order within its kind tells which object it is.
    once(others, names.has(nameOf(value)) ? nameOf(value) : stringAt(value, 'kind'), () => []).push(value);
  }
  for (const { document, value } of own) {
    const other = others.get(nameOf(value))?.shift() ?? others.get(stringAt(value, 'kind'))?.shift();
    const paths = differences(value, other, []);
    if (paths.length > 0) volatile.set(value, { paths, looksUp: looksUp(document) });
  }
  return volatile;
}

function objectsIn({ value }: YamlDocument): JsonObject[] {
  const items = at(value, 'items');
  return (Array.isArray(items) ? items : [value]).filter(isObject);
}

function nameOf(value: JsonObject): string {
  return ['kind', 'metadata.namespace', 'metadata.name'].map((path) => stringAt(value, ...path.split('.'))).join('/');
}

function differences(a: Json | undefined, b: Json | undefined, path: KeyPath): KeyPath[] {
  if (isObject(a) && isObject(b)) {
    const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
    return [...keys].flatMap((key) => differences(at(a, key), at(b, key), [...path, key]));
  }
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length)
    return a.flatMap((item, index) => differences(item, b[index], [...path, index]));
  return sameValue(a, b) ? [] : [path];
}
