import { destinationOf } from '../../argo/application.ts';
import type { Assumption } from '../../argo/assumption.ts';
import { type Application, type Source, sourceOf } from '../../fleet/model.ts';
import { referencesOf } from '../../kube/references.ts';
import { type Resource, resourceKey, toResource } from '../../kube/resource.ts';
import { secretMadeFrom } from '../../kube/secret-makers.ts';
import { once } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type KeyPath, sameValue, startsWith } from '../../yaml/value.ts';

/*
 * A chart can ask for an API that the cluster may have although Git does not show it. Such a source is also rendered
 * with that API, and doubt bears only on what then comes out differently.
 */

/** An assumption if the resource would not be rendered with the unknown APIs; else none. */
export function onlyWithoutApis(application: Application, resource: Resource): Assumption[] {
  const source = sourceOf(application, resource);
  if (!source?.withUnknownApis || isRandomlyNamed(source, resource)) return [];
  return otherResources(application, source).some(isSameAs(resource)) ? [] : [guardAssumption(source)];
}

/** An assumption if the field would be absent or different with the unknown APIs; else none. */
export function fieldDecidedByApis(application: Application, resource: Resource, path: KeyPath): Assumption[] {
  const source = sourceOf(application, resource);
  const other = source && otherResources(application, source).find(isSameAs(resource));
  if (!other || sameValue(at(other.value, ...path), at(resource.value, ...path))) return [];
  const isRandom = source.volatile.get(resource.value)?.paths.some((each) => startsWith(each, path));
  return isRandom ? [] : [guardAssumption(source)];
}

/** An assumption if the resource is rendered only with the unknown APIs; else none. */
export function onlyWithApis(application: Application, resource: Resource): Assumption[] {
  return application.sources
    .filter((source) => addedResources(application, source).some(isSameAs(resource)))
    .map(guardAssumption);
}

/** Like `onlyWithApis`, for the objects that the resource refers to. */
export function targetOnlyWithApis(application: Application, resource: Resource): Assumption[] {
  const isTarget = (added: Resource) =>
    referencesOf(resource).some(({ target }) => resourceKey(target) === resourceKey(secretMadeFrom(added) ?? added));
  return application.sources
    .filter((source) => addedResources(application, source).some(isTarget))
    .map(guardAssumption);
}

const resourcesBySource = new WeakMap<Source, Resource[]>();

function otherResources({ value }: Application, source: Source): Resource[] {
  const manifests = source.withUnknownApis?.manifests ?? [];
  return once(resourcesBySource, source, () =>
    manifests.map((each) => toResource(each, destinationOf(value).namespace)),
  );
}

/** The resources that the source renders only with the unknown APIs. */
export function addedResources(application: Application, source: Source): Resource[] {
  return otherResources(application, source).filter((other) => !application.resources.some(isSameAs(other)));
}

/**
 * An empty namespace matches any: it was cleared on cluster-scoped custom resources of the first render, but not of the
 * second.
 */
function isSameAs(a: Resource): (b: Resource) => boolean {
  return (b) =>
    a.group === b.group &&
    a.kind === b.kind &&
    a.name === b.name &&
    (a.namespace === b.namespace || a.namespace === '' || b.namespace === '');
}

function isRandomlyNamed({ volatile }: Source, { value }: Resource): boolean {
  return volatile.get(value)?.paths.some((path) => path.join() === 'metadata,name') ?? false;
}

export function guardAssumption({ origin, withUnknownApis }: Source): Assumption {
  return {
    kind: 'cluster-apis',
    place: () => placeOf(origin),
    detail: `It asks for ${withUnknownApis?.apis.slice(0, 3).join(', ')}, which nothing here deploys to that cluster`,
    remedy: "Set the chart's own switch for that kind of cluster, or give the source the cluster's apiVersions.",
  };
}
