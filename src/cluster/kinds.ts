import type { Application, Fleet, PlannedApplication } from '../fleet/model.ts';
import { type Crd, readCrd } from '../kube/crds.ts';
import { isBuiltIn, type KnownKind, knownKinds, scopeOf } from '../kube/kinds.ts';
import type { Kind, Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { compareCodeUnits } from '../text.ts';
import type { Candidates } from './candidates.ts';
import { rendersOf } from './load.ts';
import type { Renders } from './renders.ts';

export interface CatalogKind extends KnownKind {
  /** The repository holds a resource of this kind, or its CRD. */
  seen: boolean;
}

/** The CRDs of a kind that is not a common one: the Application's own, or else any, whichever cluster they are for. */
export function definitionsOf(fleet: Fleet, application: Application | undefined, kind: Kind): Promise<Crd[]> {
  return rendersOf(fleet).definitionsOf(kind, application?.resources ?? []);
}

/** Undefined for a kind that is not a common one, and whose CRD is nowhere in the repository. */
export async function scopeInFleet(
  fleet: Fleet,
  application: Application,
  kind: Kind,
): Promise<'cluster' | 'namespace' | undefined> {
  const listed = scopeOf(kind.group, kind.kind);
  const crds = listed ? [] : await definitionsOf(fleet, application, kind);
  if (crds.length === 0) return listed;
  return crds.some(({ clusterScoped }) => clusterScoped) ? 'cluster' : 'namespace';
}

/** The kind of a resource and, for a CRD, the kind that it defines. */
export function kindsShownBy(resource: Resource): Kind[] {
  const crd = readCrd(resource.value);
  return (crd ? [resource, crd] : [resource]).filter(({ group, kind }) => kind !== '' && !hasUnknown([group, kind]));
}

export const commonKinds: readonly CatalogKind[] = knownKinds.map(({ group, kind, builtIn }) => ({
  group,
  kind,
  builtIn,
  seen: false,
}));

const catalogs = new WeakMap<Renders, { kinds: Map<string, CatalogKind>; size: number }>();

/**
 * The kinds that are known to exist: the common ones, and those in every Application rendered so far. It first renders
 * the Applications that `choose` selects. `key` identifies that selection, so that it is made once.
 */
export async function catalogWith(
  fleet: Fleet,
  key: string,
  choose: (candidates: Candidates) => Iterable<PlannedApplication>,
): Promise<CatalogKind[]> {
  const renders = rendersOf(fleet);
  await renders.demand(key, choose);
  const loose = catalogs.has(renders) ? [] : [...fleet.roots, ...fleet.unreached];
  const catalog = once(catalogs, renders, () => ({
    kinds: new Map(commonKinds.map((each) => [`${each.group}/${each.kind}`, each])),
    size: 0,
  }));
  for (const { resources } of [...loose, ...renders.done.slice(catalog.size)])
    for (const { group, kind } of resources.flatMap(kindsShownBy))
      catalog.kinds.set(`${group}/${kind}`, { group, kind, builtIn: isBuiltIn(group, kind), seen: true });
  catalog.size = renders.done.length;
  const all = [...catalog.kinds];
  const uncommon = all.splice(commonKinds.length).sort(([a], [b]) => compareCodeUnits(a, b));
  return [...all, ...uncommon].map(([, each]) => each);
}
