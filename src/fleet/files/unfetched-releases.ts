import { posix } from 'node:path';
import { destinationOf } from '../../argo/application.ts';
import { textsIn, valuesKind } from '../../kube/release-values.ts';
import type { Resource, ResourceId } from '../../kube/resource.ts';
import { valueReferencesOf } from '../../kube/value-references.ts';
import { once } from '../../memo.ts';
import { withoutHash } from '../../render/kustomize/generators.ts';
import { kustomizationNames } from '../../render/kustomize/layer.ts';
import type { Repo } from '../../repo/repo.ts';
import { type Located, originOf, pinnedTo } from '../../yaml/origin.ts';
import {
  at,
  isObject,
  type Json,
  listAt,
  mapValues,
  mergePatch,
  nestedKeysOf,
  objectAt,
  pathsTo,
  stringAt,
} from '../../yaml/value.ts';
import { below, inflatedLayers, valuesIn } from '../chart-values.ts';
import { type Application, lacksChart, type Source } from '../model.ts';
import { givenValuesOf } from './given-values.ts';

/** A release of a chart that was not fetched, as a made-up resource whose value is what Git gives the chart. */
export interface UnfetchedRelease extends Resource {
  chart: string;
  source: Source;
}

const known = new WeakMap<Application, readonly UnfetchedRelease[]>();

export function unfetchedReleasesOf(application: Application): readonly UnfetchedRelease[] {
  return once(known, application, () =>
    application.sources.filter(lacksChart).flatMap((source) => {
      const find = source.tool === 'kustomize' ? inflated : source.chart ? dependencies : ofSource;
      return find(source.plan.request.repo, source).map(({ chart, name, namespace, layers }) => ({
        ...merged(layers, source),
        duplicates: [],
        group: '',
        kind: valuesKind,
        name: name || stringAt(source.value, 'helm', 'releaseName') || application.name,
        namespace:
          namespace || stringAt(source.value, 'helm', 'namespace') || destinationOf(application.value).namespace,
        chart: posix.basename(chart),
        source,
      }));
    }),
  );
}

interface Given {
  chart: string;
  name?: string;
  namespace?: string;
  /** Lowest first. */
  layers: readonly Located[];
}

function ofSource(repo: Repo, source: Source): Given[] {
  const layers = [...source.reads.flatMap((path) => valuesIn(repo, path)), ...givenValuesOf(repo, source)];
  return [{ chart: stringAt(source.value, 'chart') || stringAt(source.value, 'repoURL'), layers }];
}

function dependencies(repo: Repo, source: Source): Given[] {
  const [chart] = repo.documents(posix.join(stringAt(source.value, 'path'), 'Chart.yaml'));
  const missing = source.problems.flatMap((each) =>
    each.code === 'chart-not-fetched' ? each.arguments.remote.chart : [],
  );
  return listAt(chart?.value, 'dependencies')
    .filter((each) => missing.includes(stringAt(each, 'name')))
    .map((each) => ({
      chart: stringAt(each, 'name'),
      layers: givenValuesOf(repo, source).map((layer) =>
        below(layer, stringAt(each, 'alias') || stringAt(each, 'name')),
      ),
    }));
}

/** None if a kustomization may rename what the values name. The last kustomization with a namespace decides it. */
function inflated(repo: Repo, { reads, value: source }: Source): Given[] {
  const kustomizations = reads
    .filter((path) => kustomizationNames.includes(posix.basename(path)))
    .flatMap((path) => repo.documents(path).map((document) => ({ ...document, folder: posix.dirname(path) })));
  const settings = [...kustomizations.map(({ value }) => value), objectAt(source, 'kustomize')];
  if (settings.some((each) => at(each, 'namePrefix') || at(each, 'nameSuffix'))) return [];
  const namespace = settings.map((each) => stringAt(each, 'namespace')).findLast(Boolean);
  return kustomizations.flatMap(({ value, origin, folder }) =>
    listAt(value, 'helmCharts').flatMap((entry, index): Given[] => {
      if (!isObject(entry) || !entry.repo) return [];
      const layers = inflatedLayers(repo, folder, { value: entry, origin: originOf(origin, 'helmCharts', index) });
      const [chart, name] = [stringAt(entry, 'name'), stringAt(entry, 'releaseName') || 'release-name'];
      return [{ chart, name, namespace: namespace ?? stringAt(entry, 'namespace'), layers }];
    }),
  );
}

/** Kustomize adds its hash to the name of a generated object in what the chart renders, so the values get it too. */
function merged(layers: readonly Located[], { origin, manifests, tool }: Source): Located {
  const names = tool === 'kustomize' ? manifests.map(({ value }) => stringAt(value, 'metadata', 'name')) : [];
  const hashed = new Map(names.filter((name) => name !== withoutHash(name)).map((name) => [withoutHash(name), name]));
  const values = layers.reduce<Json>((all, { value }) => mergePatch(all, value), {});
  const withHashes = (value: Json): Json =>
    typeof value === 'string'
      ? (hashed.get(value) ?? value)
      : Array.isArray(value)
        ? value.map(withHashes)
        : isObject(value)
          ? mapValues(value, withHashes)
          : value;
  return {
    value: objectAt(hashed.size > 0 ? withHashes(values) : values),
    origin: {
      locate: (path) =>
        layers.findLast(({ value }) => at(value, ...path) !== undefined)?.origin.locate(path) ??
        pinnedTo(origin).locate(path),
    },
  };
}

/**
 * Whether the chart may make an object of this name. Charts name objects after the release, after themselves or their
 * parts, or as their values say. One that the values ask to use is not theirs, unless it is named after a part of them.
 */
export function mayReleaseMake(release: UnfetchedRelease, { kind, name }: Pick<ResourceId, 'kind' | 'name'>): boolean {
  const { chart, value } = release;
  const uses = valueReferencesOf(release).filter(({ target }) => target.kind === kind && target.name === name);
  const overrides = [...textsIn(value, [])].flatMap(({ path, text }) =>
    /nameOverride$/i.test(String(path.at(-1))) ? text : [],
  );
  const owners = [release.name, chart, ...overrides];
  if (pathsTo(value, name).length > uses.length || JSON.stringify(value).includes(`name: ${name}`)) return true;
  if (uses.length > 0 && ['Secret', 'ConfigMap', 'PersistentVolumeClaim'].includes(kind)) {
    const parts = new Set([chart, ...nestedKeysOf(value).flatMap(({ path }) => path)]);
    const ownNames = owners.flatMap((owner) => [owner, ...[...parts].map((part) => `${owner}-${part}`)]);
    return ownNames.includes(name) || parts.has(name);
  }
  const names = [...textsIn(value, [])].flatMap(({ path, text }) =>
    path.length <= 2 && path.at(-1) === 'name' ? text : [],
  );
  const words = [...owners, ...names, ...(uses.length > 0 ? [] : Object.keys(value))].flatMap((each) =>
    each.toLowerCase().split(/[^a-z\d]+/),
  );
  return words.some((word) => word.length > 2 && name.includes(word));
}
