import type { Application, Fleet } from '../../fleet/model.ts';
import type { Resource } from '../../kube/resource.ts';
import { append } from '../../lists.ts';
import { Memo } from '../../memo.ts';

type ByNamespace = Map<string, { owner: string; resource: Resource }[]>;

const clusters = new Memo<ByNamespace>();

/**
 * What else reaches a namespace of the Application's cluster: from the other Applications of its Argo CD, and from its
 * root. The empty namespace holds what is cluster-scoped.
 */
export function neighboursOf(application: Application, fleet: Fleet, namespace: string): Resource[] {
  const { argocd, cluster, host, name, root } = application;
  const deployed = clusters.get(fleet, `${argocd}\n${cluster}`, () => {
    const byNamespace: ByNamespace = new Map();
    for (const other of fleet.applications.filter((each) => each.argocd === argocd && each.cluster === cluster))
      for (const resource of other.resources) append(byNamespace, resource.namespace, { owner: other.name, resource });
    return byNamespace;
  });
  const others = deployed.get(namespace)?.flatMap(({ owner, resource }) => (owner === name ? [] : resource)) ?? [];
  const byHand = cluster === host ? root.resources.filter((resource) => resource.namespace === namespace) : [];
  return [...others, ...byHand];
}
