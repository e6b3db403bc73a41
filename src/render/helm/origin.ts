import { type Manifest, manifestsIn, readDocuments } from '../../yaml/documents.ts';
import { type Located, type Origin, originOf, type Place, placeAt, placeOf, type Spot } from '../../yaml/origin.ts';
import { firstValue, type YamlDocument } from '../../yaml/parse.ts';
import { at, isObject, type Json, type KeyPath, pathsTo, stringAt } from '../../yaml/value.ts';
import { reachable } from '../align.ts';
import { isManifest } from '../objects.ts';
import { withSlashes } from '../run/paths.ts';
import type { PerSource } from '../tree.ts';
import { chartsIn, documentOf, findTemplate } from './chart.ts';
import type { ChartInput } from './model.ts';
import { bestOf, locateInSketch, sketchFor } from './template.ts';

export interface Output {
  /** As helm names it. */
  template: string;
  document: YamlDocument;
}

/** Helm names the template above each document, but above a file of CRDs only once. */
export function outputsOf(documents: readonly YamlDocument[]): Output[] {
  let template = '';
  return documents.map((document) => {
    template = withSlashes(document.text.match(/^---\n# Source: (.*)/)?.[1] ?? template);
    return { template, document };
  });
}

export function helmManifests(outputs: readonly Output[], input: ChartInput): PerSource<Manifest[]> {
  return (source) =>
    outputs.flatMap((output) => {
      const { value, duplicates } = output.document;
      const origin: Origin = { locate: (path) => locateOutput(output, input, source, path) };
      // A repeated key is known by its offsets in the output, which tell which of its occurrences is meant.
      const placeAt = (offset: number): Place => {
        const duplicate = duplicates.find(
          ({ lostOffset, keptOffset }) => offset === lostOffset || offset === keptOffset,
        );
        const occurrence = duplicate?.lostOffset === offset ? 0 : -1;
        const { file, line, column } = locateOutput(output, input, source, duplicate?.path ?? [], occurrence);
        return { file, line, column };
      };
      return manifestsIn({ value, duplicates, origin, placeAt }).filter((each) => isManifest(each.value));
    });
}

export function locateOutput(
  { template, document }: Output,
  input: ChartInput,
  source: Origin,
  path: KeyPath,
  occurrence?: 0 | -1,
): Spot {
  const { chart, path: name } = findTemplate(input.chart, template);
  const file = chart.tree.entry ? undefined : chart.tree.repo.readable(name);
  const sketch = file && sketchFor(file, document.value);
  let spot: Spot;
  if (sketch) spot = locateInSketch(sketch, document.value, path, occurrence);
  else if (file)
    spot = { ...placeAt(file, Math.max(0, file.text.search(/\{\{-?\s*(include|template|tpl|toYaml)/))), depth: 0 };
  else spot = { ...(chart.tree.entry?.(source) ?? placeOf(source, 'path')), depth: 0 };
  if (spot.depth === path.length) return spot;
  return locateInValues(layersOf(input, source), document.value, path, spot.depth) ?? spot;
}

/** The values that stand in the checkout, those that take precedence first. */
function layersOf({ chart, values, valueFiles }: ChartInput, source: Origin): Located<Json>[] {
  const defaults = chartsIn(chart).flatMap((each) => (each.tree.entry ? [] : (documentOf(each, 'values.yaml') ?? [])));
  const files = valueFiles.flatMap(({ tree, file }) => (tree.entry ? [] : readDocuments(file)));
  const inline = firstValue(values.inline.text) ?? null;
  return [...defaults, ...files, { value: inline, origin: originOf(source, 'helm', values.inline.key) }].reverse();
}

/** What the template does not spell out often stands whole in the values, from where `toYaml` copied it. */
function locateInValues(
  layers: readonly Located<Json>[],
  rendered: Json,
  path: KeyPath,
  from: number,
): Spot | undefined {
  const end = reachable(rendered, path).length;
  for (let depth = from; depth <= end; depth++) {
    const [part, key] = [at(rendered, ...path.slice(0, depth)), path[depth - 1]];
    // A lone scalar is evidence only under its own key, and only just below what the template wrote.
    const isScalar = typeof part !== 'object' || part === null;
    if (
      isScalar
        ? depth > from + 1 && !String(part).includes('\n') && !String(key).includes('.')
        : Object.keys(part).length === 0
    )
      continue;
    for (const { value, origin } of layers) {
      const hits = pathsTo(value, part).filter((hit) => !isScalar || hit.at(-1) === key || String(part).includes('\n'));
      const hit = bestOf(hits, (each) => kinship(value, each, rendered) + (each.at(-1) === key ? 0.5 : 0));
      if (!hit) continue;
      const { written: _, ...spot } = originOf(origin, ...hit).locate(path.slice(depth));
      return { ...spot, depth: depth + spot.depth };
    }
  }
  return undefined;
}

/** When a `range` makes several objects from equal values, each comes from the entry that bears its name. */
function kinship(values: Json, path: KeyPath, rendered: Json): number {
  const name = stringAt(rendered, 'metadata', 'name');
  const labels = path.flatMap((key, index) => {
    const entry = at(values, ...path.slice(0, index + 1));
    return [String(key), isObject(entry) ? stringAt(entry, 'name') : ''];
  });
  return Math.max(0, ...labels.filter((label) => name.includes(label)).map(({ length }) => length));
}
