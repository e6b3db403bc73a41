import { posix } from 'node:path';
import { destinationOf } from '../../argo/application.ts';
import { hasApiVersion, textsIn, valuesKind } from '../../kube/release-values.ts';
import { type Resource, type ResourceId, toResource } from '../../kube/resource.ts';
import { valueReferencesOf } from '../../kube/value-references.ts';
import { once, perObject } from '../../memo.ts';
import { withoutHash } from '../../render/kustomize/generators.ts';
import { isKustomizationFile, kustomizationIn } from '../../render/kustomize/layer.ts';
import type { Repo } from '../../repo/repo.ts';
import { unknown } from '../../template/unknown.ts';
import { type Located, originOf, pinnedTo } from '../../yaml/origin.ts';
import {
  at,
  entriesIn,
  formatPath,
  isObject,
  type Json,
  type KeyPath,
  listAt,
  mapTexts,
  mergePatch,
  nestedKeysOf,
  objectAt,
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
      const find = isKustomization(source) ? inflated : source.chart ? dependencies : ofSource;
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

/** Its releases, and the whole manifests that their values hand to the chart, as under `extraObjects`. */
export const unrenderedPartsOf = perObject((application: Application): readonly Resource[] =>
  unfetchedReleasesOf(application).flatMap((release) => [release, ...manifestsBelow(release, release.namespace)]),
);

function manifestsBelow({ value, origin }: Located<Json>, namespace: string): Resource[] {
  if (at(value, 'enabled') === false) return [];
  if (!hasApiVersion(value))
    return entriesIn(value).flatMap(([key, item]) =>
      typeof item === 'object' ? manifestsBelow({ value: item, origin: originOf(origin, key) }, namespace) : [],
    );
  // The chart may render it as a template.
  const settled = mapTexts(value, (text) => (text.includes('{{') ? unknown('template') : text));
  const resource = toResource({ value: objectAt(settled), origin, duplicates: [] }, namespace);
  return resource.name === '' ? [] : [resource];
}

/** A plugin's folder is built as it stands. */
function isKustomization({ tool, plan, value }: Source): boolean {
  const folder = posix.join(stringAt(value, 'path'), '.');
  return tool === 'kustomize' || (tool === 'plugin' && kustomizationIn(plan.request.repo, folder) !== undefined);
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
    .filter(isKustomizationFile)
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
function merged(layers: readonly Located[], source: Source): Located {
  const { origin, manifests } = source;
  const names = isKustomization(source) ? manifests.map(({ value }) => stringAt(value, 'metadata', 'name')) : [];
  const hashed = new Map(names.filter((name) => name !== withoutHash(name)).map((name) => [withoutHash(name), name]));
  const values = layers.reduce<Json>((all, { value }) => mergePatch(all, value), {});
  return {
    value: objectAt(hashed.size > 0 ? mapTexts(values, (text) => hashed.get(text) ?? text) : values),
    origin: {
      locate: (path) =>
        layers.findLast(({ value }) => at(value, ...path) !== undefined)?.origin.locate(path) ??
        pinnedTo(origin).locate(path),
    },
  };
}

/**
 * Whether the chart may make an object of this name. Charts name objects after the release, after themselves or their
 * parts, or as their values say, and put them in no namespace of which they are not told. One that the values ask to
 * use is not theirs, unless it is named after a part of them.
 */
export function mayReleaseMake(
  release: UnfetchedRelease,
  { kind, name, namespace = '' }: Pick<ResourceId, 'kind' | 'name'> & { namespace?: string },
): boolean {
  const { owners, names, parts, spelt, used } = once(namingByRelease, release, () => namingOf(release));
  const homes = ['', 'kube-system', release.namespace];
  if (!homes.includes(namespace) && !spelt.has(namespace) && /^[a-z\d-]+$/.test(release.namespace)) return false;
  if (spelt.has(name)) return true;
  const isUsed = used.has(`${kind} ${name}`);
  const isOwnPart = (owner: string) =>
    name === owner || (name.startsWith(`${owner}-`) && parts.has(name.slice(owner.length + 1)));
  if (isUsed && ['Secret', 'ConfigMap', 'PersistentVolumeClaim'].includes(kind))
    return parts.has(name) || owners.some(isOwnPart);
  const stems = [...owners, ...names, ...(isUsed ? [] : Object.keys(release.value))];
  return stems
    .flatMap((each) => each.toLowerCase().split(/[^a-z\d]+/))
    .some((word) => word.length > 2 && name.includes(word));
}

const namingByRelease = new WeakMap<UnfetchedRelease, ReturnType<typeof namingOf>>();

/** What the names of a chart's objects may be made from. */
function namingOf(release: UnfetchedRelease) {
  const { chart, value } = release;
  const references = valueReferencesOf(release);
  const usedAt = new Set(references.map(({ path }) => formatPath(path)));
  const texts = [...textsIn(value, [])].filter(({ path }) => !usedAt.has(formatPath(path)));
  const under = (test: (path: KeyPath) => boolean) => texts.flatMap(({ path, text }) => (test(path) ? text : []));
  // A whole manifest in the values may be a map or a text.
  const inManifests = Array.from(
    JSON.stringify(value).matchAll(/(?:\bname: |"metadata":\{[^{}]{0,300}"name":")([\w.-]+)/g),
    ([, name = '']) => name,
  );
  return {
    owners: [release.name, chart, ...under((path) => /nameOverride$/i.test(String(path.at(-1))))],
    names: under((path) => path.length <= 2 && path.at(-1) === 'name'),
    parts: new Set([chart, ...nestedKeysOf(value).flatMap(({ path }) => path)]),
    spelt: new Set([...texts.map(({ text }) => text), ...inManifests]),
    used: new Set(references.map(({ target }) => `${target.kind} ${target.name}`)),
  };
}
