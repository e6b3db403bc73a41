import type { RegisteredCluster } from '../appset/index.ts';
import { placeholderIn } from '../argo/placeholder.ts';
import { factsOf } from '../kube/controllers/index.ts';
import type { Resource } from '../kube/resource.ts';
import { secretMadeFrom } from '../kube/secret-makers.ts';
import { labelText } from '../kube/selector.ts';
import { hasUnknown } from '../template/unknown.ts';
import type { Origin } from '../yaml/origin.ts';
import { mapValues, objectAt, stringAt } from '../yaml/value.ts';

/** What Git shows of a Secret that registers a cluster. A field that is encrypted, or filled in later, is absent. */
export interface ClusterSecret
  extends Partial<Pick<RegisteredCluster, 'name' | 'server' | 'project'>>,
    Pick<RegisteredCluster, 'labels' | 'annotations'> {
  /** The name of the Secret itself, which is usually that of the cluster. */
  secretName: string;
  origin: Origin;
}

export function clusterSecretIn(resource: Resource): ClusterSecret | undefined {
  const path = resource.group === '' && resource.kind === 'Secret' ? [] : factsOf(resource).secret?.template;
  const secret = path && objectAt(resource.value, ...path);
  if (!secret || stringAt(secret, 'metadata', 'labels', 'argocd.argoproj.io/secret-type') !== 'cluster')
    return undefined;
  const field = (name: string) => {
    const data = stringAt(secret, 'data', name);
    const text =
      stringAt(secret, 'stringData', name) || (path.length > 0 ? data : Buffer.from(data, 'base64').toString());
    const isHidden =
      /^ENC\[|\uFFFD/.test(text) || data.startsWith('ENC[') || hasUnknown(text) || placeholderIn(text) !== undefined;
    return isHidden || (text === '' && path.length > 0) ? undefined : text;
  };
  const strings = (name: string) => mapValues(objectAt(secret, 'metadata', name), labelText);
  const server = field('server');
  return {
    secretName: secretMadeFrom(resource)?.name ?? resource.name,
    name: field('name'),
    server: server && /[.:]/.test(server) ? server : undefined,
    project: field('project'),
    labels: strings('labels'),
    annotations: strings('annotations'),
    origin: resource.origin,
  };
}

export function clusterNameOf({ name, secretName }: ClusterSecret): string {
  return name ?? secretName;
}

/** The clusters that generators choose from. Git wins over the entry of the `clusters` setting for the same cluster. */
export function knownClusters(
  secrets: readonly ClusterSecret[],
  listed: readonly RegisteredCluster[] | undefined,
): { clusters: RegisteredCluster[]; unused: ClusterSecret[] } {
  if (!listed) {
    const clusters = secrets.flatMap(({ name, server, project, labels, annotations }) =>
      name !== undefined && server ? [{ name, server, project, labels, annotations }] : [],
    );
    return { clusters, unused: secrets.filter(({ name, server }) => name === undefined || !server) };
  }
  const byName = new Map(secrets.map((secret) => [clusterNameOf(secret), secret]));
  const names = new Set(listed.map(({ name }) => name));
  return {
    clusters: listed.map((entry) => {
      const secret = byName.get(entry.name);
      if (!secret) return entry;
      const { server = entry.server, project = entry.project, labels, annotations } = secret;
      return { name: entry.name, server, project, labels, annotations };
    }),
    unused: [...byName].flatMap(([name, secret]) => (names.has(name) ? [] : [secret])),
  };
}
