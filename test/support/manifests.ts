export const repoURL = 'https://git.example.com/platform/gitops.git';

const destination = (namespace) => ({ server: 'https://kubernetes.default.svc', namespace });

/** An Application that deploys the folder of its own name to the namespace `shop`. */
export function application(name, spec = {}, metadata = {}) {
  const source = 'sources' in spec ? {} : { source: { repoURL, path: name } };
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, namespace: 'argocd', ...metadata },
    spec: { project: 'default', ...source, destination: destination('shop'), ...spec },
  };
}

export function setOf(metadata, spec) {
  return { apiVersion: 'argoproj.io/v1alpha1', kind: 'ApplicationSet', metadata, spec };
}

export function deployment(name, spec = {}, metadata = {}) {
  const containers = [
    { name: 'app', image: 'nginx:1.25', resources: { requests: { cpu: '100m' } } },
    { name: 'sidecar', image: 'envoy:1.31', resources: { requests: { cpu: '10m' } } },
  ];
  const labels = { app: name };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, ...metadata },
    spec: {
      ...spec,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
      ...spec,
    },
  };
}

export function hpa(name, spec = {}) {
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name };
  return {
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata: { name },
    spec: { scaleTargetRef, minReplicas: 2, maxReplicas: 9, ...spec },
  };
}

export function argocdCm(data) {
  const metadata = { name: 'argocd-cm', namespace: 'argocd', labels: { 'app.kubernetes.io/part-of': 'argocd' } };
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata, data };
}

export function configMap(name, data = {}, metadata = {}) {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, ...metadata }, data };
}

export const remoteChart = { repoURL: 'https://charts.example.com', chart: 'web', targetRevision: '1.4.0' };

export function object(apiVersion, kind, name, fields = {}, metadata = {}) {
  return { apiVersion, kind, metadata: { name, ...metadata }, ...fields };
}

/** A Deployment with one container. */
export function running(name, container = {}, pod = {}) {
  const spec = { containers: [{ name: 'app', image: 'web:1', ...container }], ...pod };
  return deployment(name, { template: { metadata: { labels: { app: name } }, spec } });
}
