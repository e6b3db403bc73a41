import { posix } from 'node:path';
import { inlineValues } from '../argo/cm-values.ts';
import type { Rendering } from '../render/index.ts';
import type { Repo } from '../repo/repo.ts';
import { readDocuments } from '../yaml/documents.ts';
import { type Located, originOf } from '../yaml/origin.ts';
import { at, isObject, listAt, objectAt, stringAt } from '../yaml/value.ts';

interface Position {
  /** The key that the chart's values stand under; empty for the top. */
  key: string;
  /** The version or range that is asked for. */
  version: string;
}

/** What a source gives to the chart `name`, as its own chart or as a dependency: layers of values, lowest first. */
export function chartValues(repo: Repo, source: Located, rendering: Rendering, name: string) {
  const positions = positionsOf(repo, source, rendering, name);
  if (positions.length === 0) return [];
  const isValues = (path: string) => !/(^|\/)(Chart\.yaml$|(templates|crds)\/)/.test(path);
  const layers = [...rendering.reads.filter(isValues).flatMap((path) => valuesIn(repo, path)), ...inlineValues(source)];
  return positions
    .map(({ key, version }) => ({ key, version, layers: key ? layers.map((layer) => below(layer, key)) : layers }))
    .filter((own) => own.layers.findLast(({ value }) => 'enabled' in value)?.value.enabled !== false);
}

export function valuesIn(repo: Repo, path: string): Located[] {
  const file = /\.(ya?ml|json)$/.test(path) ? repo.readable(path) : undefined;
  const document = file && readDocuments(file)[0];
  return isObject(document?.value) && !('kind' in document.value)
    ? [{ value: document.value, origin: document.origin }]
    : [];
}

function below({ value, origin }: Located, key: string): Located {
  return { value: objectAt(value, key), origin: originOf(origin, key) };
}

function positionsOf(repo: Repo, { value }: Located, { tool, reads }: Rendering, name: string): Position[] {
  const own = stringAt(value, 'chart');
  if (own !== '') return posix.basename(own) === name ? [{ key: '', version: stringAt(value, 'targetRevision') }] : [];
  const chart = posix.join(stringAt(value, 'path'), 'Chart.yaml');
  if (tool !== 'helm' || !reads.includes(chart) || !repo.readable(chart)?.text.includes(name)) return [];
  return listAt(valuesIn(repo, chart)[0]?.value, 'dependencies').flatMap((dependency) => {
    const key = stringAt(dependency, 'alias') || name;
    const isPlain = [undefined, `${key}.enabled`].some((condition) => condition === at(dependency, 'condition'));
    return at(dependency, 'name') === name && isPlain ? [{ key, version: stringAt(dependency, 'version') }] : [];
  });
}
