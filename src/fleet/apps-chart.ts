import { posix } from 'node:path';
import { appsChartObjects, hasOnlyAppsKeys } from '../argo/apps-values.ts';
import { identify, type Resource, toResource } from '../kube/resource.ts';
import { holdsChart, type Rendering } from '../render/index.ts';
import { causeOf } from '../render/problems.ts';
import type { Repo } from '../repo/repo.ts';
import type { Located } from '../yaml/origin.ts';
import { listAt, stringAt } from '../yaml/value.ts';
import { chartValues, valuesIn } from './chart-values.ts';

/** The objects in a file of values for the argocd-apps chart, which Terraform or a script installs. */
export function looseAppsValues(repo: Repo, path: string): Resource[] {
  if (!/^application(set)?s:/m.test(repo.text(path))) return [];
  if (holdsChart(repo, posix.dirname(path))) return [];
  const layers = valuesIn(repo, path).filter(({ value }) => hasOnlyAppsKeys(value));
  const objects = appsChartObjects(layers).map((manifest) => toResource(manifest));
  return objects.some(({ kind }) => kind !== 'AppProject') ? objects : [];
}

/** What a source would get from the argocd-apps chart, as its own chart or a dependency, when that was not fetched. */
export function unfetchedApps(repo: Repo, source: Located, rendering: Rendering): Resource[] {
  if (!rendering.problems.some((problem) => causeOf(problem) === 'unseen')) return [];
  const uses = chartValues(repo, source, rendering, 'argocd-apps');
  const isParameter = ({ key }: { key: string }) =>
    listAt(source.value, 'helm', 'parameters').some((each) => stringAt(each, 'name').startsWith(key));
  if (uses.length === 0 || uses.some(isParameter)) return [];
  const built = rendering.manifests.map(({ value }) => identify(value));
  return uses
    .flatMap(({ layers }) => appsChartObjects(layers))
    .map((manifest) => toResource(manifest))
    .filter(({ kind, name }) => !built.some((other) => other.kind === kind && other.name === name));
}
