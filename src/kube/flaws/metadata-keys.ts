import { isSlip, nearest } from '../../nearest.ts';
import { at, objectAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { podTemplatePath } from '../pods.ts';
import { valuesKind } from '../release-values.ts';
import type { Resource } from '../resource.ts';
import { isLabelKey } from '../selector.ts';
import { type Field, fieldsOf, mayBeTemplate } from './fields.ts';

const keysOf = (byDomain: Record<string, string>) =>
  Object.entries(byDomain).flatMap(([domain, names]) => names.split(/\s+/).map((name) => `${domain}/${name}`));

/** The keys that a controller acts on, by the map in which it looks for them. */
const wellKnown = {
  labels: keysOf({
    'argocd.argoproj.io': 'secret-type',
    'kubernetes.io': 'arch hostname metadata.name os service-name',
    'node-role.kubernetes.io': 'control-plane',
    'pod-security.kubernetes.io': 'audit enforce warn',
    'topology.kubernetes.io': 'region zone',
  }),
  annotations: keysOf({
    'alb.ingress.kubernetes.io': 'certificate-arn group.name healthcheck-path listen-ports scheme target-type',
    'cert-manager.io': 'cluster-issuer inject-ca-from issuer',
    'eks.amazonaws.com': 'role-arn',
    'external-dns.alpha.kubernetes.io': 'hostname target',
    'iam.gke.io': 'gcp-service-account',
    'kubernetes.io': 'ingress.class service-account.name tls-acme',
    'metallb.io': 'address-pool allow-shared-ip loadBalancerIPs',
    'metallb.universe.tf': 'address-pool allow-shared-ip loadBalancerIPs',
    'nginx.ingress.kubernetes.io': `auth-secret auth-signin auth-type auth-url backend-protocol force-ssl-redirect
      proxy-body-size rewrite-target ssl-passthrough ssl-redirect use-regex whitelist-source-range`,
    'reloader.stakater.com': 'auto',
    'storageclass.kubernetes.io': 'is-default-class',
    'traefik.ingress.kubernetes.io': 'router.entrypoints router.middlewares router.tls router.tls.certresolver',
  }),
};
const allKnown = [...wellKnown.labels, ...wellKnown.annotations];

/** Traefik refuses an Ingress that has any other option of a router. */
const unknownRouterOption =
  /^traefik\.ingress\.kubernetes\.io\/router\.(?!entrypoints|middlewares|observability|pathmatcher|priority|rulesyntax|tls)/i;

/** These act on a pod as it is created, or are there to replace it. */
const forPods =
  /^(checksum\/|(linkerd|sidecar\.istio)\.io\/inject$|vault\.hashicorp\.com\/agent-inject$|instrumentation\.opentelemetry\.io\/inject-|dapr\.io\/enabled$|k8s\.v1\.cni\.cncf\.io\/networks$)/;

/** A label or an annotation is misspelt, or stands where its controller does not look. */
export function idleMetadataKeys(resource: Resource): Flaw[] {
  return fieldsOf(resource)
    .filter(({ key }) => /(annotations|labels|^nodeSelector)$/i.test(key))
    .flatMap((map) =>
      Object.keys(objectAt(map.value)).flatMap((key) => {
        const words = mayBeTemplate(key) ? undefined : (misspelt(resource, map, key) ?? misplaced(resource, map, key));
        return words ? { ...words, path: [...map.path, key] } : [];
      }),
    );
}

type Words = Omit<Flaw, 'path'>;

function misspelt({ kind }: Resource, { value }: Field, key: string): Words | undefined {
  if (allKnown.includes(key) || !key.includes('.')) return undefined;
  const [domain = '', name] = key.split('/');
  const meant = allKnown.find((each) => {
    const [knownDomain = '', knownName] = each.split('/');
    return (
      isSlip(key, each) ||
      (name === knownName && domain.length === knownDomain.length && nearest(domain, [knownDomain]))
    );
  });
  const isTraefiks = key.toLowerCase() === meant && meant.startsWith('traefik');
  if (meant && !isTraefiks && at(value, meant) === undefined)
    return { problem: `has the key ${key}, which no controller reads.`, help: `Did you mean ${meant}?` };
  if (unknownRouterOption.test(key))
    return {
      problem: `has the key ${key}, which Traefik does not know.`,
      help: "Look it up among Traefik's annotations.",
    };
  // In a resource, the schema shows this.
  if (kind === valuesKind && /^[\w./-]+["':]$/.test(key) && !isLabelKey(key))
    return { problem: `has the key ${key}, which Kubernetes refuses.`, help: 'Remove its last character.' };
  return undefined;
}

function misplaced({ kind, value }: Resource, { path, key: own }: Field, key: string): Words | undefined {
  const other = own === 'labels' ? 'annotations' : own === 'annotations' ? 'labels' : undefined;
  if (!other) return undefined;
  if (wellKnown[other].includes(key) && at(value, ...path.slice(0, -1), other, key) === undefined)
    return { problem: `has ${key} among its ${own}, where it has no effect.`, help: `Move it to the ${other}.` };
  const pod =
    path.length === 2 &&
    /^(Deployment|StatefulSet|DaemonSet|Job|CronJob|Rollout)$/.test(kind) &&
    podTemplatePath(value);
  if (
    !pod ||
    !forPods.test(key) ||
    ['labels', 'annotations'].some((map) => at(value, ...pod, 'metadata', map, key) !== undefined)
  )
    return undefined;
  return {
    problem: `has ${key} in its own metadata, which its pods do not get.`,
    help: 'Move it to the pod template.',
  };
}
