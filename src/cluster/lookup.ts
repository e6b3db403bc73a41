import { unrenderedPartsOf } from '../fleet/files/unfetched-releases.ts';
import { type Application, appliedResources, type Fleet, inFleetOrder } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { rendersOf } from './load.ts';
import type { Renders } from './renders.ts';

/** A resource on a cluster, and the Argo CD whose root leads to it. */
export interface Neighbour {
  argocd: string;
  resource: Resource;
  /** Absent for what is applied by hand. */
  application?: Application;
}

/** A resource, in the Application that deploys it. */
export interface Deployed extends Neighbour {
  application: Application;
}

export function deployedBy(application: Application, resource: Resource): Deployed {
  return { argocd: application.argocd, application, resource };
}

/** The keys under which a resource can be found. */
export interface Keys {
  (resource: Resource, application: Application): readonly string[];
  /** The releases of charts that were not fetched count as resources too. */
  withReleases?: boolean;
}

interface Index {
  /** By cluster, then by key. */
  entries: Map<string, Map<string, Deployed[]>>;
  /** How many of the rendered Applications it has. */
  size: number;
}

const indexesByRenders = new WeakMap<Renders, Map<Keys, Index>>();

/**
 * The resources with one of these keys, among the Applications rendered so far, in the order of the fleet. The index is
 * kept for each `keysOf`, so pass `cluster` either always or never with the same one.
 */
export function lookUp(fleet: Fleet, keysOf: Keys, keys: readonly string[], cluster?: string): Deployed[] {
  const renders = rendersOf(fleet);
  const index = once(
    once(indexesByRenders, renders, () => new Map()),
    keysOf,
    () => ({ entries: new Map(), size: 0 }),
  );
  for (const application of renders.done.slice(index.size)) {
    const entries = once(index.entries, cluster === undefined ? '' : application.cluster, () => new Map());
    for (const resource of keysOf.withReleases ? partsOf(application) : appliedResources(application))
      for (const key of keysOf(resource, application)) append(entries, key, deployedBy(application, resource));
  }
  index.size = renders.done.length;
  const entries = index.entries.get(cluster ?? '');
  const found = keys.flatMap((key) => entries?.get(key) ?? []);
  return inFleetOrder(fleet, found, ({ application }) => application);
}

export function withReleases(keysOf: Keys): Keys {
  return Object.assign(keysOf, { withReleases: true });
}

/** What an Application applies, and what stands for the charts of it that were not fetched. */
export function partsOf(application: Application): Resource[] {
  return [...appliedResources(application), ...unrenderedPartsOf(application)];
}
