import { posix } from 'node:path';
import { telltaleKey } from '../../argo/cm/chart-values.ts';
import { isExcluded } from '../../config/paths.ts';
import type { Settings } from '../../config/settings.ts';
import { LimitError } from '../../limits.ts';
import { kustomizationNames } from '../../render/index.ts';
import { ancestorsOf, type Repo, RepoError } from '../../repo/repo.ts';
import { placeAt } from '../../yaml/origin.ts';
import { looseAppsValues } from '../apps-chart.ts';
import type { DiscoveryProblem } from '../problems.ts';

/** The result of a quick text search of every file. It may list files that do not matter, but misses none that do. */
export interface Survey {
  /** Files that may hold or yield an Application, ApplicationSet or AppProject. */
  objects: ReadonlySet<string>;
  /** Files that may configure Argo CD. */
  cmFiles: ReadonlySet<string>;
  clusters: ReadonlySet<string>;
  autoscalers: ReadonlySet<string>;
  /** The paths of kustomization files and of Chart.yaml files. */
  kustomizations: readonly string[];
  charts: readonly string[];
  problems: readonly DiscoveryProblem[];
}

const kind = (names: string) => new RegExp(`kind["']? {0,9}:\\s{0,99}(?:&\\w+ )?["']? {0,9}(?:${names})\\b`);
const objectKind = kind('[Aa][Pp]\\w{4,20}');
/** A chart that by its name makes Applications, as a dependency or under `helmCharts`. */
const appsChart = /[ {]name: ["']?([\w-]{0,40}(argo-?cd-app|app-of-app)|[\w-]{1,40}-argocd\b)/;
const operatorKind = kind('ArgoCD');
const autoscalerKind = kind('HorizontalPodAutoscaler|ScaledObject');

const definedKind = /kind["']? {0,20}[:=]\s{0,99}["']?Application(Set)?\b/;
/** Of Argo CD's provider for Terraform. */
const terraformResource = /^resource "argocd_application(_set)?"/m;
/** Misspelt too. */
const argoGroup = /argoproj\.io|\barg\w{3,7}\.\w{1,3}\/v1alpha1/;
const otherLanguages = new Map([
  ['.jsonnet', 'Jsonnet'],
  ['.libsonnet', 'Jsonnet'],
  ['.cue', 'CUE'],
  ['.j2', 'Jinja'],
  ['.jinja', 'Jinja'],
  ['.jinja2', 'Jinja'],
  ['.gotmpl', 'a template'],
  ['.tmpl', 'a template'],
  ['.template', 'a template'],
  ['.envsubst', 'a template'],
  ['.erb', 'a template'],
  ['.nix', 'Nix'],
  ['.k', 'KCL'],
  ['.tf', 'Terraform'],
  ['.hcl', 'HCL'],
  ['.tftpl', 'a Terraform template'],
]);

export function survey(repo: Repo, settings: Settings): Survey {
  const [objects, cmFiles, clusters, autoscalers] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  const [kustomizations, charts, problems]: [string[], string[], DiscoveryProblem[]] = [[], [], []];
  for (const path of repo.files) {
    const name = posix.basename(path);
    const isKustomization = kustomizationNames.includes(name);
    const language = otherLanguages.get(posix.extname(name));
    if (!(isKustomization || language || /\.(ya?ml|json|tpl)$/i.test(name)) || isExcluded(settings, path)) continue;
    // A workflow may hold manifests in its scripts, but nobody applies the file itself.
    if (path.startsWith('.github/workflows/')) continue;
    if (language) {
      problems.push(...inOtherLanguage(repo, path, language));
      continue;
    }
    if (isKustomization) kustomizations.push(path);
    if (name === 'Chart.yaml') charts.push(path);
    const text = read(repo, path, problems);
    const usesAppsChart =
      ((isKustomization && text.includes('helmCharts')) || name === 'Chart.yaml') && appsChart.test(text);
    const holdsAppsValues = text.includes('destination') && looseAppsValues(repo, path).length > 0;
    if (usesAppsChart || holdsAppsValues || (argoGroup.test(text) && objectKind.test(text))) objects.add(path);
    if (/argocd-cm|\bconfigs["']?[:.]/.test(text) || operatorKind.test(text) || telltaleKey.test(text))
      cmFiles.add(path);
    if (text.includes('argocd.argoproj.io/secret-type') || text.includes('clusterCredentials')) clusters.add(path);
    if (autoscalerKind.test(text)) autoscalers.add(path);
  }
  for (const [path, entry] of repo.entries) {
    if (entry.type !== 'closed' || !entry.error || isExcluded(settings, path)) continue;
    const reason = `${path} cannot be read (${entry.error})`;
    problems.push({ code: 'loose-file-unreadable', arguments: { reason }, place: { file: path, line: 1, column: 1 } });
  }
  const chartFolders = new Set(charts.map(posix.dirname));
  for (const path of objects) {
    if (path.endsWith('.tpl') && !ancestorsOf(path).some((folder) => chartFolders.has(folder)))
      problems.push(...inOtherLanguage(repo, path, 'a template'));
  }
  return { objects, cmFiles, clusters, autoscalers, kustomizations, charts, problems };
}

function read(repo: Repo, path: string, problems: DiscoveryProblem[]): string {
  try {
    return repo.file(path).text;
  } catch (error) {
    if (!(error instanceof LimitError || error instanceof RepoError)) throw error;
    const code = error instanceof LimitError ? 'loose-file-too-large' : 'loose-file-unreadable';
    problems.push({ code, arguments: { reason: error.message }, place: { file: path, line: 1, column: 1 } });
    return '';
  }
}

function inOtherLanguage(repo: Repo, path: string, language: string): DiscoveryProblem[] {
  const file = repo.readable(path);
  const offset = file?.text.search(file.text.includes('argoproj.io') ? definedKind : terraformResource) ?? -1;
  if (!file || offset < 0) return [];
  return [{ code: 'other-language', arguments: { file: path, language }, place: placeAt(file, offset) }];
}
