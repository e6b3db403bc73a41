import { itemPaths, pathsLike } from '../../kube/controllers/reading.ts';
import {
  at,
  entriesIn,
  isObject,
  isZero,
  type Json,
  type JsonObject,
  type KeyPath,
  objectAt,
} from '../../yaml/value.ts';
import { type DiffMode, type Drift, everyMode, mergeOnly, withoutServerSideDiff } from './drift.ts';

function dropped(path: KeyPath, modes: readonly DiffMode[] = withoutServerSideDiff): Drift {
  return { path, cause: 'dropped', reason: 'the API server drops it', cure: 'delete', modes };
}

function emptyAt(value: JsonObject, ...patterns: string[]): KeyPath[] {
  return patterns.flatMap((pattern) => pathsLike(value, pattern)).filter((path) => isZero(at(value, ...path)));
}

/** Of a CRD or a custom resource. Argo CD tidies the metadata of the kinds that it has types for. */
export function emptyMetadata(value: JsonObject): Drift[] {
  // To any other object Argo CD adds an annotation of its own.
  const fields = ['labels', 'finalizers', ...(value.kind === 'CustomResourceDefinition' ? ['annotations'] : [])];
  return fields.flatMap((field) => {
    const written = at(value, 'metadata', field);
    if (written === undefined || !isZero(written)) return [];
    return dropped(
      ['metadata', field],
      written === null || field === 'annotations' ? mergeOnly : withoutServerSideDiff,
    );
  });
}

const optionalInCrd = [
  'spec.preserveUnknownFields',
  'spec.names.categories',
  'spec.names.shortNames',
  'spec.versions.*.deprecated',
  'spec.versions.*.additionalPrinterColumns',
  'spec.versions.*.additionalPrinterColumns.*.priority',
];

export function emptyInCrd(value: JsonObject): Drift[] {
  const paths = emptyAt(value, ...optionalInCrd);
  for (const root of pathsLike(value, 'spec.versions.*.schema.openAPIV3Schema'))
    collectEmptyKeywords(at(value, ...root), [...root], paths);
  return paths.filter((path) => at(value, ...path) !== null).map((path) => dropped(path));
}

const optionalKeywords = ['required', 'nullable', 'description', 'properties'];

/** A schema can have a hundred thousand nodes, so `path` is one list that grows and shrinks. */
function collectEmptyKeywords(schema: Json | undefined, path: (string | number)[], found: KeyPath[]): void {
  if (!isObject(schema)) return;
  for (const keyword of optionalKeywords) {
    const written = schema[keyword];
    if (written !== undefined && isZero(written)) found.push([...path, keyword]);
  }
  for (const keyword of ['items', 'additionalProperties']) {
    path.push(keyword);
    collectEmptyKeywords(schema[keyword], path, found);
    path.pop();
  }
  const { properties } = schema;
  if (!isObject(properties)) return;
  for (const name of Object.keys(properties)) {
    path.push('properties', name);
    collectEmptyKeywords(properties[name], path, found);
    path.length -= 2;
  }
}

/** What the API server allocates for a Service. Each `live` is an example. */
export function emptyInService(value: JsonObject): Drift[] {
  const spec = objectAt(value, 'spec');
  if (spec.type === 'ExternalName') return [];
  const isBalanced = spec.type === 'LoadBalancer' && spec.allocateLoadBalancerNodePorts !== false;
  const ports = spec.type === 'NodePort' || isBalanced ? itemPaths(value, 'spec', 'ports') : [];
  const allocated: [KeyPath, Json][] = [
    [['spec', 'clusterIP'], '10.96.0.20'],
    [['spec', 'clusterIPs'], ['10.96.0.20']],
    [['spec', 'ipFamilies'], ['IPv4']],
    [['spec', 'ipFamilyPolicy'], 'SingleStack'],
    ...ports.map((port): [KeyPath, Json] => [[...port, 'nodePort'], 31000]),
  ];
  return allocated.flatMap(([path, live]) => {
    const written = at(value, ...path);
    if (written === undefined || !isZero(written)) return [];
    return { ...dropped(path), cause: 'filled', reason: 'the API server fills it in', live };
  });
}

/** Argo CD itself takes these out of an Application when they say nothing. It leaves the items of `sources` alone. */
export function emptyInApplication(value: JsonObject): Drift[] {
  const tools = ['directory', 'helm', 'kustomize'].map((tool) => ['spec', 'source', tool]);
  const isIdle = (path: KeyPath) => isObject(at(value, ...path)) && saysNothing(at(value, ...path));
  // `automated: {}` does say something, and so does any other map in a sync policy.
  const policy = ['spec', 'syncPolicy'];
  const isPolicyIdle = isIdle(policy) && !entriesIn(at(value, ...policy)).some(([, field]) => isObject(field));
  const hasSources = !isZero(at(value, 'spec', 'sources'));
  return [...(hasSources ? [] : tools.filter(isIdle)), ...(isPolicyIdle ? [policy] : [])].map((path) => ({
    ...dropped(path, everyMode),
    reason: 'Argo CD removes it, as it is empty',
  }));
}

/** Helm's `valuesObject` counts as soon as it is there. */
function saysNothing(value: Json | undefined): boolean {
  if (!isObject(value)) return isZero(value);
  return Object.entries(value).every(([key, field]) => key !== 'valuesObject' && saysNothing(field));
}
