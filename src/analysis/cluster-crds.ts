import { type Application, type Fleet, type Source, sourceOf } from '../fleet/model.ts';
import { type Crd, readCrd } from '../kube/crds.ts';
import type { Resource, ResourceId } from '../kube/resource.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';

export interface DeployedCrd {
  crd: Crd;
  resource: Resource;
  /** Undefined when a root holds it. */
  application?: Application;
}

const indexes = new WeakMap<Fleet, ReadonlyMap<string, readonly DeployedCrd[]>>();

/**
 * The CRDs for a kind on an Application's cluster: its own, or else those of everything that deploys there. Any of
 * several may be the one in force, so a fault must hold under each.
 */
export function crdsFor(fleet: Fleet, application: Application, { group, kind }: ResourceId): readonly DeployedCrd[] {
  const index = once(indexes, fleet, () => indexOf(fleet));
  const all = index.get(keyOf(application.argocd, application.cluster, group, kind)) ?? [];
  const own = all.filter((each) => each.application === application);
  return own.length > 0 ? own : all;
}

/** None when a root holds it. */
export function sourcesOfCrd({ resource, application }: DeployedCrd): Source[] {
  const source = application && sourceOf(application, resource);
  return source ? [source] : [];
}

function keyOf(...parts: string[]): string {
  return parts.join('\0');
}

function indexOf({ applications }: Fleet): Map<string, DeployedCrd[]> {
  const index = new Map<string, DeployedCrd[]>();
  const add = (argocd: string, cluster: string, resources: readonly Resource[], application?: Application) => {
    for (const resource of resources) {
      const crd = resource.value.apiVersion === 'apiextensions.k8s.io/v1' ? readCrd(resource.value) : undefined;
      if (crd?.versions.length)
        append(index, keyOf(argocd, cluster, crd.group, crd.kind), { crd, resource, application });
    }
  };
  for (const application of applications)
    add(application.argocd, application.cluster, application.resources, application);
  const tops = new Map(applications.filter(({ parent }) => !parent).map((top) => [top.root, top]));
  for (const { argocd, host, root } of tops.values()) add(argocd, host, root.resources);
  return index;
}
