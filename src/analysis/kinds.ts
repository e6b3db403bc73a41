import type { Fleet } from '../fleet/model.ts';
import { readCrd } from '../kube/crds.ts';
import { knownKinds, scopeOf } from '../kube/kinds.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';

export interface CatalogKind {
  group: string;
  kind: string;
  builtIn: boolean;
  /** The repository holds a resource of this kind, or its CRD. */
  seen: boolean;
  /** Undefined when the kind is not a common one and its CRD is not in the repository. */
  scope?: 'cluster' | 'namespace';
  /** The field that an autoscaler writes, where a CRD in the repository names it. */
  scalePath?: readonly string[];
}

const catalogs = new WeakMap<Fleet, ReadonlyMap<string, CatalogKind>>();

/** The kinds that are known to exist, by `group/Kind`: the common ones and those of the repository. */
export function catalogOf(fleet: Fleet): ReadonlyMap<string, CatalogKind> {
  return once(catalogs, fleet, () => buildCatalog(fleet));
}

function buildCatalog(fleet: Fleet): Map<string, CatalogKind> {
  const catalog = new Map<string, CatalogKind>(
    knownKinds.map(({ group, kind, builtIn }) => [
      `${group}/${kind}`,
      { group, kind, builtIn, seen: false, scope: scopeOf(group, kind) },
    ]),
  );
  const see = (group: string, kind: string) => {
    const entry = catalog.get(`${group}/${kind}`) ?? { group, kind, builtIn: false, seen: true };
    entry.seen = true;
    if (kind !== '' && !hasUnknown([group, kind])) catalog.set(`${group}/${kind}`, entry);
    return entry;
  };
  for (const { resources } of [...fleet.roots, ...fleet.applications, ...fleet.unreached]) {
    for (const resource of resources) {
      see(resource.group, resource.kind);
      const crd = readCrd(resource.value);
      if (!crd) continue;
      const entry = see(crd.group, crd.kind);
      entry.scope = crd.clusterScoped ? 'cluster' : 'namespace';
      entry.scalePath ??= crd.versions.find(({ scalePath }) => scalePath)?.scalePath;
    }
  }
  return catalog;
}
