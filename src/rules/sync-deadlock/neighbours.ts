import type { Application, Fleet } from '../../fleet/model.ts';
import type { Resource } from '../../kube/resource.ts';

/** What else reaches the Application's cluster: from the other Applications of its Argo CD, and from its root. */
export function neighboursOf(application: Application, { applications }: Fleet): Resource[] {
  const { argocd, cluster, host, name, root } = application;
  const others = applications.filter(
    (each) => each.argocd === argocd && each.cluster === cluster && each.name !== name,
  );
  return [...others, ...(cluster === host ? [root] : [])].flatMap(({ resources }) => resources);
}
