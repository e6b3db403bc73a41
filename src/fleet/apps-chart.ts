import { posix } from 'node:path';
import { appsChartObjects, hasOnlyAppsKeys } from '../argo/apps-values.ts';
import { inlineValues } from '../argo/cm-values.ts';
import { identify, type Resource, toResource } from '../argo/resource.ts';
import type { Rendering } from '../render/index.ts';
import type { Repo } from '../repo/repo.ts';
import { readDocuments } from '../yaml/documents.ts';
import { type Located, originOf } from '../yaml/origin.ts';
import { at, isObject, listAt, objectAt, stringAt } from '../yaml/value.ts';

const chartName = 'argocd-apps';

function valuesIn(repo: Repo, path: string): Located[] {
  const file = /\.(ya?ml|json)$/.test(path) ? repo.readable(path) : undefined;
  const document = file && readDocuments(file)[0];
  return isObject(document?.value) && !('kind' in document.value)
    ? [{ value: document.value, origin: document.origin }]
    : [];
}

/** The objects in a file of values for the argocd-apps chart, which Terraform or a script installs. */
export function looseAppsValues(repo: Repo, path: string): Resource[] {
  if (!/^application(set)?s:/m.test(repo.readable(path)?.text ?? '')) return [];
  if (repo.kind(posix.join(posix.dirname(path), 'Chart.yaml')) === 'file') return [];
  const layers = valuesIn(repo, path).filter(({ value }) => hasOnlyAppsKeys(value));
  const objects = appsChartObjects(layers).map((manifest) => toResource(manifest));
  return objects.some(({ kind }) => kind !== 'AppProject') ? objects : [];
}

/** What a source would get from the argocd-apps chart, as its own chart or a dependency, when that was not fetched. */
export function unfetchedApps(repo: Repo, source: Located, rendering: Rendering): Resource[] {
  if (!rendering.problems.some(({ kind }) => kind === 'unchecked')) return [];
  const keys = valueKeys(repo, source, rendering);
  const isParameter = (key: string) =>
    listAt(source.value, 'helm', 'parameters').some((each) => stringAt(each, 'name').startsWith(key));
  if (keys.length === 0 || keys.some(isParameter)) return [];
  const isValues = (path: string) => !/(^|\/)(Chart\.yaml$|(templates|crds)\/)/.test(path);
  const layers = [...rendering.reads.filter(isValues).flatMap((path) => valuesIn(repo, path)), ...inlineValues(source)];
  const built = rendering.manifests.map(({ value }) => identify(value));
  return keys
    .map((key) => (key ? layers.map((layer) => below(layer, key)) : layers))
    .filter((own) => own.findLast(({ value }) => 'enabled' in value)?.value.enabled !== false)
    .flatMap(appsChartObjects)
    .map((manifest) => toResource(manifest))
    .filter(({ kind, name }) => !built.some((other) => other.kind === kind && other.name === name));
}

function below({ value, origin }: Located, key: string): Located {
  return { value: objectAt(value, key), origin: originOf(origin, key) };
}

/** The keys that the chart's values stand under; an empty one for the top. */
function valueKeys(repo: Repo, { value }: Located, { tool, reads }: Rendering): string[] {
  if (stringAt(value, 'chart') !== '') return posix.basename(stringAt(value, 'chart')) === chartName ? [''] : [];
  const chart = posix.join(stringAt(value, 'path'), 'Chart.yaml');
  if (tool !== 'helm' || !reads.includes(chart) || !repo.readable(chart)?.text.includes(chartName)) return [];
  return listAt(valuesIn(repo, chart)[0]?.value, 'dependencies').flatMap((dependency) => {
    const key = stringAt(dependency, 'alias') || chartName;
    const isPlain = [undefined, `${key}.enabled`].some((condition) => condition === at(dependency, 'condition'));
    return at(dependency, 'name') === chartName && isPlain ? [key] : [];
  });
}
