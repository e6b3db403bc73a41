import { clusterOf } from '../../cluster/cluster.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import type { Resource } from '../../kube/resource.ts';

/** What else reaches a namespace of the Application's cluster: from other Applications, and by hand. */
export async function neighboursOf(application: Application, fleet: Fleet, namespace: string): Promise<Resource[]> {
  const cluster = clusterOf(fleet, application);
  const others = (await cluster.inNamespace(namespace)).filter((each) => each.application.name !== application.name);
  const byHand = cluster.byHand.filter(({ resource }) => resource.namespace === namespace);
  return [...others, ...byHand].map(({ resource }) => resource);
}
