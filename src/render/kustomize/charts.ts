import { posix } from 'node:path';
import { sha256 } from '../../text.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { isObject, type JsonObject, type KeyPath, listAt, objectAt } from '../../yaml/value.ts';
import { fieldsOf, respell, textOf } from '../fields.ts';
import { readsOfChart, stageChart } from '../helm/chart.ts';
import type { UnplacedProblem } from '../model.ts';
import { causeOf } from '../problems.ts';
import type { Stage } from '../stage.ts';
import { pathProblem, placedOnEntry, yamlProblem } from '../unplaced.ts';
import type { Layer } from './layer.ts';
import { helmChartFields, pathFrom, pathFromLayer, placeInLayer, stageFields } from './references.ts';

/** What kustomize puts on helm's command line as it is. */
const argumentFields = ['name', 'version', 'releaseName', 'nameTemplate', 'namespace', 'kubeVersion', 'apiVersions'];

/** Fields of Argo CD, Flux and Chart.yaml that people write into an entry of `helmCharts`. */
const foreignFields =
  /^(values|values?Files|valueFile|valuesObject|repo(URL|Url|sitory)|url|chart|targetRevision|createNamespace)$/;

/** Stages each chart of `helmCharts` where kustomize looks before it would download one. */
export function stageHelmCharts(stage: Stage, layer: Layer): void {
  const { staged } = layer;
  const home = pathFrom(layer, textOf(fieldsOf(staged, 'helmGlobals.chartHome')[0]?.value) || 'charts');
  // With it goes `configHome`, from where helm would load plugins. Kustomize is left to refuse any other field.
  const unknownGlobals = Object.entries(objectAt(staged.helmGlobals)).filter(
    ([key]) => !/^(chart|config)Home$/i.test(key) && /^\w+$/.test(key),
  );
  delete staged.helmGlobals;
  if (listAt(respell(staged, 'helmChartInflationGenerator')).length > 0) {
    const place = placeInLayer(layer, ['helmChartInflationGenerator']);
    leaveOut(stage, layer, { code: 'chart-inflation-generator', arguments: {}, place });
    staged.helmChartInflationGenerator = [];
  }
  const entries = fieldsOf(staged, 'helmCharts.*');
  if (entries.length === 0) return;
  staged.helmGlobals = {
    ...Object.fromEntries(unknownGlobals.map(([key]) => [key, ''])),
    chartHome: pathFromLayer(layer, stagedHome(layer, home)),
  };
  // Kustomize refuses such a field before it looks for the chart, so it is shown that and no more.
  const refused = entries
    .flatMap(({ value }) => Object.entries(objectAt(value)))
    .find(([key, value]) => (key === 'version' ? typeof value === 'number' : foreignFields.test(key)));
  staged.helmCharts = refused
    ? [Object.fromEntries([refused])]
    : entries
        .filter(({ value, path }) => !isObject(value) || stageEntry(stage, layer, value, path, home))
        .map(({ value }) => value);
}

/** The same for a HelmChartInflationGenerator. False when it has to be left out. */
export function stageChartGenerator(stage: Stage, layer: Layer, config: JsonObject, at: KeyPath): boolean {
  const home = pathFrom(layer, textOf(respell(config, 'chartHome')) || 'charts');
  respell(config, 'configHome');
  delete config.configHome;
  config.chartHome = pathFromLayer(layer, stagedHome(layer, home));
  return stageEntry(stage, layer, config, at, home);
}

/** No path of a repository leads through `.git`, so no other entry can put an unvetted file among the charts. */
function stagedHome(layer: Layer, home: string): string {
  return posix.join(layer.mount, layer.directory, '.git', sha256(home).slice(0, 8));
}

function leaveOut(stage: Stage, layer: Layer, problem: UnplacedProblem): false {
  layer.incomplete = true;
  if (causeOf(problem) === 'unseen') stage.leaveOut(placedOnEntry(layer.tree, problem));
  else stage.block(problem);
  return false;
}

function stageEntry(stage: Stage, layer: Layer, entry: JsonObject, at: KeyPath, home: string): boolean {
  const place = placeInLayer(layer, at);
  const words = argumentFields.flatMap((key) => respell(entry, key) ?? []).map(textOf);
  const [name, version, url] = [textOf(entry.name), textOf(entry.version), textOf(respell(entry, 'repo'))];
  if (words.some((word) => /^-|\{\{/.test(word)) || `${name} ${version}`.includes('..')) {
    return leaveOut(stage, layer, { code: 'chart-entry-unsafe', arguments: { chart: name }, place });
  }
  const relative = url && version ? `${name}-${version}/${name}` : name;
  const path = posix.join(home, relative);
  const isHere = stage.kindOf(layer.tree, path) === 'directory' || !url;
  const tree = isHere
    ? (pathProblem(layer.tree, path, 'directory', place) ?? layer.tree)
    : stage.download({ type: 'chart', url, name, version }, place);
  // With no repository to ask, kustomize cannot download the chart, even if nothing of it was staged.
  const folder = relative.replaceAll('/', '+');
  entry.name = folder;
  delete entry.repo;
  delete entry.version;
  if ('repo' in tree) {
    const directory = isHere ? (tree.repo.realPath(path) ?? path) : '.';
    const before = new Set(stage.reads);
    const chart = stageChart(stage, tree, directory, posix.join(stagedHome(layer, home), folder), place);
    for (const read of stage.reads) if (!before.has(read)) stage.reads.delete(read);
    for (const read of readsOfChart(chart)) stage.reads.add(read);
    layer.incomplete ||= stage.leftOut !== undefined;
    layer.chart ??= at;
  }
  // A fetched chart's own defaults apply anyway, and are in no folder of the repository.
  const valuesFile = pathFrom(layer, textOf(respell(entry, 'valuesFile')));
  if (!isHere && valuesFile === `${path}/values.yaml`) delete entry.valuesFile;
  const inChart = (file: string) => !isHere && pathFrom(layer, file).startsWith(`${path}/`);
  if (Object.keys(helmChartFields).some((key) => fieldsOf(entry, key).some(({ value }) => inChart(textOf(value))))) {
    return leaveOut(stage, layer, { code: 'value-file-in-download', arguments: { chart: name }, place });
  }
  stageFields(stage, layer, entry, helmChartFields, at);
  // Without the chart, nothing else would parse its value files.
  if (!('repo' in tree))
    for (const [key, { file }] of layer.files) {
      const error = key.startsWith(`${at.join('.')}.`) ? readDocuments(file)[0]?.error : undefined;
      if (error) stage.block(placedOnEntry(layer.tree, yamlProblem(error)));
    }
  return 'repo' in tree || leaveOut(stage, layer, tree);
}
