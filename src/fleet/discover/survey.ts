import { posix } from 'node:path';
import { telltaleKey } from '../../argo/cm/chart-values.ts';
import type { Problem } from '../../argo/problem.ts';
import { isExcluded } from '../../config/paths.ts';
import type { Settings } from '../../config/settings.ts';
import { LimitError } from '../../limits.ts';
import { kustomizationNames } from '../../render/index.ts';
import { type Repo, RepoError } from '../../repo/repo.ts';
import { looseAppsValues } from '../apps-chart.ts';

/** What a look at the text of every file finds. A file that can matter is never missed; one that is listed may not. */
export interface Survey {
  /** Files that may hold or yield an Application, ApplicationSet or AppProject. */
  objects: ReadonlySet<string>;
  /** Files that may configure Argo CD. */
  settings: ReadonlySet<string>;
  clusters: ReadonlySet<string>;
  autoscalers: ReadonlySet<string>;
  /** The paths of kustomization files and of Chart.yaml files. */
  kustomizations: readonly string[];
  charts: readonly string[];
  problems: readonly Problem[];
}

const kind = (names: string) => new RegExp(`kind["']? {0,9}:\\s{0,99}(?:&\\w+ )?["']?(?:${names})\\b`);
const objectKind = kind('[Aa][Pp]\\w{4,20}');
/** A chart that by its name makes Applications, as a dependency or under `helmCharts`. */
const appsChart = /[ {]name: ["']?([\w-]{0,40}(argo-?cd-app|app-of-app)|[\w-]{1,40}-argocd\b)/;
const operatorKind = kind('ArgoCD');
const autoscalerKind = kind('HorizontalPodAutoscaler|ScaledObject');

export function survey(repo: Repo, config: Settings): Survey {
  const [objects, settings, clusters, autoscalers] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  const [kustomizations, charts, problems]: [string[], string[], Problem[]] = [[], [], []];
  for (const path of repo.files) {
    const name = posix.basename(path);
    const isKustomization = kustomizationNames.includes(name);
    if (!(isKustomization || /\.(ya?ml|json|tpl)$/.test(name)) || isExcluded(config, path)) continue;
    if (isKustomization) kustomizations.push(path);
    if (name === 'Chart.yaml') charts.push(path);
    const text = read(repo, path, problems);
    const usesAppsChart =
      ((isKustomization && text.includes('helmCharts')) || name === 'Chart.yaml') && appsChart.test(text);
    const holdsAppsValues = text.includes('destination') && looseAppsValues(repo, path).length > 0;
    if (usesAppsChart || holdsAppsValues || (text.includes('argoproj.io') && objectKind.test(text))) objects.add(path);
    if (/argocd-cm|\bconfigs["']?[:.]/.test(text) || operatorKind.test(text) || telltaleKey.test(text))
      settings.add(path);
    if (text.includes('argocd.argoproj.io/secret-type') || text.includes('clusterCredentials')) clusters.add(path);
    if (autoscalerKind.test(text)) autoscalers.add(path);
  }
  return { objects, settings, clusters, autoscalers, kustomizations, charts, problems };
}

function read(repo: Repo, path: string, problems: Problem[]): string {
  try {
    return repo.file(path).text;
  } catch (error) {
    if (!(error instanceof LimitError || error instanceof RepoError)) throw error;
    problems.push({
      kind: error instanceof LimitError ? 'limit' : 'unchecked',
      message: `${error.message}.`,
      help: 'If Argo CD does not read this file, list it under exclude in the settings.',
      place: { file: path, line: 1, column: 1 },
    });
    return '';
  }
}
