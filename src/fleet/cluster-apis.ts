import { readCrd } from '../kube/crds.ts';
import type { Resource } from '../kube/resource.ts';
import { groupOfApi } from '../kube/served.ts';
import { once } from '../memo.ts';
import { stringAt } from '../yaml/value.ts';
import type { Application, Fleet } from './model.ts';

/**
 * The APIs that Argo CD offers each Application's charts besides Kubernetes's own: those that Git deploys to its
 * cluster. Only the groups that the charts ask for are kept, so that other CRDs change no render.
 */
export class OfferedApis {
  private readonly byApplication = new Map<string, readonly string[]>();

  to(application: Application): readonly string[] {
    return this.byApplication.get(keyOf(application)) ?? [];
  }

  /**
   * Takes in what a fleet shows, and tells whether any chart now gets more. Nothing is taken back, so a chart that
   * brings a CRD only where it is missing settles.
   */
  learnFrom({ applications }: Fleet): boolean {
    const askers = applications.filter((each) => groupsAskedBy(each).length > 0);
    const served = askers.length > 0 ? servedByCluster(applications) : new Map<string, Set<string>>();
    let hasGrown = false;
    for (const application of askers) {
      const [groups, old] = [groupsAskedBy(application), this.to(application)];
      const all = [...(served.get(`${application.argocd}\n${application.cluster}`) ?? [])];
      const added = all.filter((api) => groups.includes(groupOfApi(api)) && !old.includes(api));
      if (added.length === 0) continue;
      this.byApplication.set(keyOf(application), [...old, ...added].sort());
      hasGrown = true;
    }
    return hasGrown;
  }
}

export function groupsAskedBy({ sources }: Application): string[] {
  return [...new Set(sources.flatMap(({ askedApis = [] }) => askedApis.map(groupOfApi)))];
}

/** What is known of an Application before it is rendered. */
function keyOf({ root, parent, namespace, name }: Application): string {
  return [parent ? keyOf(parent) : root.path, namespace, name].join('\n');
}

function servedByCluster(applications: readonly Application[]): Map<string, Set<string>> {
  const served = new Map<string, Set<string>>();
  const add = (argocd: string, cluster: string, resources: readonly Resource[]) => {
    for (const api of resources.flatMap(apisServedBy)) once(served, `${argocd}\n${cluster}`, () => new Set()).add(api);
  };
  for (const { argocd, cluster, resources } of applications) add(argocd, cluster, resources);
  const tops = new Map(applications.filter(({ parent }) => !parent).map((top) => [top.root, top]));
  for (const { argocd, host, root } of tops.values()) add(argocd, host, root.resources);
  return served;
}

/** An APIService does not show its kinds. A name with anything unusual in it never reaches Helm's command line. */
function apisServedBy({ group, kind, value }: Resource): string[] {
  const crd = readCrd(value);
  const versions = crd?.versions.filter(({ served }) => served).map(({ name }) => `${crd.group}/${name}`) ?? [];
  const apis =
    group === 'apiregistration.k8s.io' && kind === 'APIService'
      ? [`${stringAt(value, 'spec', 'group')}/${stringAt(value, 'spec', 'version')}`]
      : versions.flatMap((version) => [version, `${version}/${crd?.kind}`]);
  return apis.filter((api) => /^[\w./-]+$/.test(api));
}
