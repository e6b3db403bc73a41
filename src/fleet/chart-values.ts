import { posix } from 'node:path';
import { inlineValues } from '../argo/cm/chart-values.ts';
import { kustomizationNames, type Rendering } from '../render/index.ts';
import type { Repo } from '../repo/repo.ts';
import { readDocuments } from '../yaml/documents.ts';
import { type Located, originOf } from '../yaml/origin.ts';
import { at, isObject, listAt, objectAt, stringAt, stringsAt } from '../yaml/value.ts';

interface Position {
  /** The key that the chart's values stand under; empty for the top. */
  key: string;
  /** The version or range that is asked for. */
  version: string;
}

/** What a source gives to the chart `name`, wherever it uses it: layers of values, lowest first. */
export function chartValues(repo: Repo, source: Located, rendering: Rendering, name: string) {
  if (rendering.tool === 'kustomize') return inflated(repo, source, rendering, name);
  const positions = positionsOf(repo, source, rendering, name);
  if (positions.length === 0) return [];
  const isValues = (path: string) => !/(^|\/)(Chart\.yaml$|(templates|crds)\/)/.test(path);
  const layers = [...rendering.reads.filter(isValues).flatMap((path) => valuesIn(repo, path)), ...inlineValues(source)];
  return positions
    .map(({ key, version }) => ({ key, version, layers: key ? layers.map((layer) => below(layer, key)) : layers }))
    .filter((own) => own.layers.findLast(({ value }) => 'enabled' in value)?.value.enabled !== false);
}

/** The versions of the chart `name` that a source, and the charts and kustomizations among `paths`, ask for. */
export function versionsAsked(repo: Repo, name: string, paths: readonly string[], source?: Located): string[] {
  const listed = paths
    .filter((path) => ['Chart.yaml', 'requirements.yaml', ...kustomizationNames].includes(posix.basename(path)))
    .flatMap((path) => repo.readable(path) ?? [])
    .flatMap(readDocuments)
    .flatMap(({ value }) => [...listAt(value, 'dependencies'), ...listAt(value, 'helmCharts')])
    .filter((chart) => at(chart, 'name') === name)
    .map((chart) => stringAt(chart, 'version'));
  const isOwn = posix.basename(stringAt(source?.value, 'chart')) === name;
  return isOwn ? [stringAt(source?.value, 'targetRevision')] : listed;
}

/** With any other field, a kustomization may change what the chart gives. */
const plainFields = ['apiVersion', 'kind', 'namespace', 'resources', 'generators', 'helmCharts'];

/** The `helmCharts` of the source's own kustomization. */
function inflated(repo: Repo, source: Located, { reads }: Rendering, name: string) {
  const folder = stringAt(source.value, 'path');
  const path = kustomizationNames.map((each) => posix.join(folder, each)).find((each) => reads.includes(each));
  const file = path === undefined ? undefined : repo.readable(path);
  const document = file?.text.includes(name) ? readDocuments(file)[0] : undefined;
  const isPlain = Object.keys(objectAt(document?.value)).every((field) => plainFields.includes(field));
  if (!document || !isPlain || 'kustomize' in source.value) return [];
  return listAt(document.value, 'helmCharts').flatMap((value, index) => {
    if (!isObject(value) || value.name !== name || 'valuesMerge' in value) return [];
    const layers = inflatedLayers(repo, folder, { value, origin: originOf(document.origin, 'helmCharts', index) });
    return [{ key: '', version: stringAt(value, 'version'), layers }];
  });
}

/** The values of one entry of `helmCharts`, lowest first. */
export function inflatedLayers(repo: Repo, folder: string, entry: Located): Located[] {
  const named = (each: string) => valuesIn(repo, posix.join(folder, each));
  const additional = stringsAt(entry.value, 'additionalValuesFiles').flatMap(named);
  return [...named(stringAt(entry.value, 'valuesFile')), below(entry, 'valuesInline'), ...additional];
}

/** Whether a file beside a chart's values.yaml is, by its name, the values of one environment. */
export function isEnvironmentValues(name: string): boolean {
  return /^(values[-_.].+|.+[-_.]values)\.ya?ml$/.test(name) && !/(^|[-_.])(lint|linter)[-_.]/.test(name);
}

export function valuesIn(repo: Repo, path: string): Located[] {
  const [document] = /\.(ya?ml|json)$/.test(path) ? repo.documents(path) : [];
  return isObject(document?.value) && !('kind' in document.value)
    ? [{ value: document.value, origin: document.origin }]
    : [];
}

export function below({ value, origin }: Located, key: string): Located {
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
