const keysOf = (byDomain: Record<string, string>) =>
  Object.entries(byDomain).flatMap(([domain, names]) => names.split(/\s+/).map((name) => `${domain}/${name}`));

/** The keys that a controller acts on, by the map in which it looks for them. */
export const wellKnownKeys = {
  labels: keysOf({
    'argocd.argoproj.io': 'secret-type',
    'kubernetes.io': 'arch hostname metadata.name os service-name',
    'node-role.kubernetes.io': 'control-plane controlplane',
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

/** Traefik refuses an Ingress that has any other option of a router. */
export const unknownRouterOption =
  /^traefik\.ingress\.kubernetes\.io\/router\.(?!entrypoints|middlewares|observability|pathmatcher|priority|rulesyntax|tls)/i;

/** These act on a pod as it is created, or are there to replace it. */
export const keyForPods =
  /^(checksum\/|(linkerd|sidecar\.istio)\.io\/inject$|vault\.hashicorp\.com\/agent-inject$|instrumentation\.opentelemetry\.io\/inject-|dapr\.io\/enabled$|k8s\.v1\.cni\.cncf\.io\/networks$)/;
