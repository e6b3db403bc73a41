import type { Root, Source } from '../fleet/model.ts';
import { dependencyFileOf } from '../render/helm/chart.ts';
import { firstValue } from '../yaml/parse.ts';
import { at, type Json, listAt, objectAt, stringAt } from '../yaml/value.ts';

/** The keys of a chart's values that reach its dependencies. Undefined when the chart itself is what is missing. */
export function dependencyKeys(part: Source | Root): string[] | undefined {
  const chart = 'chart' in part ? part.chart?.chart : undefined;
  const dependencies = listAt(chart && dependencyFileOf(chart).document?.value, 'dependencies');
  const keysOf = (dependency: Json) => [
    stringAt(dependency, 'alias') || stringAt(dependency, 'name'),
    ...stringAt(dependency, 'condition')
      .split(',')
      .map((path) => path.trim().split('.')[0] ?? ''),
  ];
  return dependencies.length > 0 ? ['global', 'tags', ...dependencies.flatMap(keysOf)] : undefined;
}

/** The values under these top-level keys. */
export function picked(values: Json | undefined, keys: readonly string[]): Json {
  return keys.map((key) => at(values, key) ?? null);
}

/** A source's own fields, less the inline values that lie under none of these keys. Without keys, all of them. */
export function fieldsUnder({ value }: Source, keys: readonly string[] | undefined): Json {
  if (!keys) return value;
  const { values, valuesObject, parameters, ...helm } = objectAt(value, 'helm');
  const inline = valuesObject ?? firstValue(typeof values === 'string' ? values : '');
  const own = listAt(parameters).filter((each) => keys.includes(stringAt(each, 'name').split(/[.[]/)[0] ?? ''));
  return [{ ...value, helm }, picked(inline, keys), own];
}
