import { posix } from 'node:path';
import { isObject, type JsonObject, type KeyPath, listAt } from '../../yaml/value.ts';
import { pathFault, unchecked, within } from '../faults.ts';
import { fieldsOf, respell, textOf } from '../fields.ts';
import { readsOfChart, stageChart } from '../helm/chart.ts';
import type { Fault } from '../model.ts';
import type { Stage } from '../stage.ts';
import type { Layer } from './layer.ts';
import { helmChartFields, linkTo, pathFrom, placeIn, stageFields } from './references.ts';

/** What kustomize puts on helm's command line as it is. */
const argumentFields = ['name', 'version', 'releaseName', 'nameTemplate', 'namespace', 'kubeVersion', 'apiVersions'];

/** Stages each chart of `helmCharts` where kustomize looks before it would download one. */
export function stageHelmCharts(stage: Stage, layer: Layer): void {
  const { staged } = layer;
  const written = fieldsOf(staged, 'helmGlobals.chartHome')[0]?.value;
  const home = pathFrom(layer, textOf(written) || 'charts');
  // A home elsewhere can only be meant for downloads. `configHome` is dropped, as helm would load plugins from it.
  const stagedHome = layer.tree.repo.kind(home) === 'outside' ? `${layer.directory}/fetched-charts` : home;
  const folder = posix.join(layer.mount, stagedHome);
  delete staged.helmGlobals;
  if (listAt(respell(staged, 'helmChartInflationGenerator')).length > 0) {
    const place = placeIn(layer, ['helmChartInflationGenerator']);
    leaveOut(stage, layer, unchecked('helmChartInflationGenerator is not rendered.', 'Use `helmCharts`.', place));
    staged.helmChartInflationGenerator = [];
  }
  const entries = fieldsOf(staged, 'helmCharts.*');
  if (entries.length === 0) return;
  staged.helmGlobals = { chartHome: linkTo(layer, folder) };
  staged.helmCharts = entries
    .filter(({ value, path }) => !isObject(value) || stageEntry(stage, layer, value, path, { home, folder }))
    .map(({ value }) => value);
}

function leaveOut(stage: Stage, layer: Layer, fault: Fault): false {
  layer.incomplete = true;
  if (fault.kind === 'unchecked') stage.leaveOut(within(layer.tree, fault));
  else stage.block(fault);
  return false;
}

function stageEntry(
  stage: Stage,
  layer: Layer,
  entry: JsonObject,
  at: KeyPath,
  where: { home: string; folder: string },
) {
  const place = placeIn(layer, at);
  const words = argumentFields.flatMap((key) => respell(entry, key) ?? []).map(textOf);
  const [name, version, url] = [textOf(entry.name), textOf(entry.version), textOf(respell(entry, 'repo'))];
  if (
    words.some((word) => word.startsWith('-') || word.includes('{{')) ||
    /^\/|\.\./.test(name) ||
    /\/|\.\./.test(version)
  ) {
    const message = `The chart ${name} has a field that helm could take for a flag, a template or a path.`;
    return leaveOut(stage, layer, unchecked(message, 'Use plain names.', place));
  }
  const relative = url && version ? `${name}-${version}/${name}` : name;
  const path = posix.join(where.home, relative);
  const isHere = !url || layer.tree.repo.kind(path) === 'directory';
  const tree = isHere
    ? (pathFault(layer.tree, path, 'directory', place) ?? layer.tree)
    : stage.download({ type: 'chart', url, name, version }, place);
  if ('repo' in tree) {
    const directory = isHere ? (tree.repo.realPath(path) ?? path) : '.';
    const before = new Set(stage.reads);
    const chart = stageChart(stage, tree, directory, posix.join(where.folder, relative), place);
    for (const read of stage.reads) if (!before.has(read)) stage.reads.delete(read);
    for (const read of readsOfChart(chart)) stage.reads.add(read);
    layer.incomplete ||= stage.partial;
  }
  // The fetched chart's own defaults apply anyway, and are in no folder of the repository.
  if (!isHere && pathFrom(layer, textOf(respell(entry, 'valuesFile'))) === `${path}/values.yaml`)
    delete entry.valuesFile;
  stageFields(stage, layer, entry, helmChartFields, at);
  return 'repo' in tree || leaveOut(stage, layer, tree);
}
