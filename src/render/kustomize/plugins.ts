import { posix } from 'node:path';
import { scopeOf } from '../../kube/kinds.ts';
import { identify } from '../../kube/resource.ts';
import { limits } from '../../limits.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { jsonText } from '../../yaml/format.ts';
import { parseDocuments } from '../../yaml/parse.ts';
import { isObject, type Json, type JsonObject, type KeyPath, objectAt, stringAt, stringsAt } from '../../yaml/value.ts';
import { copyOf, fieldsOf, textOf } from '../fields.ts';
import { isUrl, remoteBase } from '../remote/locate.ts';
import type { Stage } from '../stage.ts';
import { placedOnEntry, yamlProblem } from '../unplaced.ts';
import { stageChartGenerator } from './charts.ts';
import { kustomizationNames, type Layer } from './layer.ts';
import { isInline, pathFrom, placeInLayer, pluginFields, stageFields } from './references.ts';

/** With anything else, a kustomization of plugin configurations could rewrite the paths that are vetted here. */
const plainKeys = ['apiVersion', 'kind', 'metadata', 'resources', 'bases'];
/** Replaces the entries of `generators`, `transformers` and `validators` with vetted built-in configurations, inline. */
export function stagePlugins(stage: Stage, layer: Layer): void {
  for (const key of ['generators', 'transformers', 'validators']) {
    const entries = fieldsOf(layer.staged, `${key}.*`);
    if (entries.length === 0) continue;
    layer.staged[key] = entries.flatMap(({ value, path }) => {
      const configs = configsOf(stage, layer, textOf(value), path);
      const foreign = configs?.find((config) => !isBuiltIn(config));
      if (configs && foreign === undefined) {
        return configs.flatMap((config, index) => stageConfig(stage, layer, copyOf(config), [...path, index]));
      }
      if (isResource(foreign)) {
        const values = { entry: isInline(textOf(value)) ? 'An inline entry' : textOf(value), field: key };
        stage.block(
          placedOnEntry(layer.tree, {
            code: 'resource-as-plugin',
            arguments: values,
            place: placeInLayer(layer, path),
          }),
        );
        return [];
      }
      const kind = stringAt(foreign, 'kind');
      const plugin = configs && !kind.startsWith('ENC[') ? { kind } : { entry: textOf(value) };
      const problem = placedOnEntry(layer.tree, {
        code: 'kustomize-plugin',
        arguments: plugin,
        place: placeInLayer(layer, path),
      });
      // A transformer may change any resource, so none is known without it.
      if (key === 'transformers') stage.block(problem);
      else stage.leaveOut(problem);
      layer.incomplete = true;
      return [];
    });
  }
}

function stageConfig(stage: Stage, layer: Layer, config: JsonObject, at: KeyPath): string[] {
  if (config.kind !== 'HelmChartInflationGenerator') stageFields(stage, layer, config, pluginFields, at);
  else if (!stageChartGenerator(stage, layer, config, at)) return [];
  return [`${jsonText(config)}\n`];
}

/** An object for the cluster. A function's configuration may have any kind, but says that it is one. */
function isResource(config: Json | undefined): boolean {
  if (!isObject(config) || isFunction(config)) return false;
  const { group, kind } = identify(config);
  return scopeOf(group, kind) !== undefined;
}

function isFunction(config: Json): boolean {
  return /config\.k(ubernetes|8s)\.io\/function|configFn/.test(JSON.stringify(config));
}

function isBuiltIn(config: Json): boolean {
  const kind = stringAt(config, 'kind');
  return stringAt(config, 'apiVersion') === 'builtin' && /(Generator|Transformer)$/.test(kind) && !isFunction(config);
}

/** Undefined when they cannot be known without a build. */
function configsOf(stage: Stage, layer: Layer, entry: string, at: KeyPath): Json[] | undefined {
  if (isInline(entry)) return parseDocuments(entry).map(({ value }) => value);
  if (isUrl(entry) || remoteBase(entry)) return undefined;
  const { tree } = layer;
  const configs: Json[] = [];
  const paths = new Set([pathFrom(layer, entry)]);
  for (const path of paths) {
    if (paths.size > limits.pluginConfigFiles) return undefined;
    const name = kustomizationNames.find((each) => stage.kindOf(tree, `${path}/${each}`) === 'file');
    const file = stage.read(tree, name ? `${path}/${name}` : path, placeInLayer(layer, at));
    const documents = file ? readDocuments(file) : [];
    const error = documents.find((document) => document.error)?.error;
    if (error) stage.block(placedOnEntry(tree, yamlProblem(error)));
    const values = documents.map(({ value }) => value).filter((value) => value !== null);
    if (!name) {
      configs.push(...values);
      continue;
    }
    const kustomization = objectAt(values[0]);
    const resources = [...stringsAt(kustomization, 'resources'), ...stringsAt(kustomization, 'bases')];
    if (Object.keys(kustomization).some((key) => !plainKeys.includes(key)) || resources.some(remoteBase))
      return undefined;
    for (const resource of resources) paths.add(posix.join(posix.dirname(file?.path ?? path), resource));
  }
  return configs;
}
