import { posix } from 'node:path';
import { inCluster } from '../argo/application.ts';
import type { Assumption } from '../argo/assumption.ts';
import type { ArgocdCm } from '../argo/cm/argocd-cm.ts';
import { once } from '../memo.ts';
import type { Hierarchy } from './follow/hierarchy.ts';

/** What can be known of a root only when all have been followed. */
export interface RootSurroundings {
  switchedOff: Assumption | undefined;
  cms: readonly ArgocdCm[];
}

/** Records on each object which Argo CD and which cluster it belongs to, so that no rule works that out again. */
export function finish(hierarchy: Hierarchy, { switchedOff, cms }: RootSurroundings): void {
  const { root, applications, templates, sets, projects, clusters } = hierarchy;
  const doubted = <T extends { assumptions: readonly Assumption[] }>({ assumptions }: T) =>
    switchedOff ? [...assumptions, switchedOff] : assumptions;
  // Loose files of one folder are probably applied to one Argo CD.
  const installation = root.kind === 'file' && !switchedOff ? `${posix.dirname(root.path)}/*` : root.path;
  const names = new Map(
    clusters.map(({ name, server }) => {
      const address = server.replace(/\/$/, '');
      return address === inCluster.server ? [name, inCluster.name] : [address, name];
    }),
  );
  root.assumptions = doubted(root);
  root.argocd = `${installation}\n${inCluster.name}`;
  const byHost = new Map<string, string>();
  for (const object of [...applications, ...templates, ...sets, ...projects]) {
    object.assumptions = doubted(object);
    object.argocd = once(byHost, object.host, () => `${installation}\n${names.get(object.host) ?? object.host}`);
  }
  for (const application of [...applications, ...templates]) {
    application.cms = cms;
    application.cluster = names.get(application.cluster) ?? application.cluster;
    if (switchedOff)
      application.sources = application.sources.map((source) => ({ ...source, assumptions: doubted(source) }));
  }
}
