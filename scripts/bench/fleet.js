import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';

const repoURL = 'https://git.example.com/platform/fleet.git';
export const sitesPerEnvironment = 6;
export const jqRule = '.spec.template.spec.containers[] | select(.name == "sidecar") | .image';
const environments = ['dev', 'stg', 'prod'];

/**
 * Writes a matrix of components by 18 sites in 3 environments; every fourth component is a chart, the others overlays.
 * Gives the command lines of its distinct renders.
 */
export function writeFleet(top, components) {
  const write = (path, ...documents) => {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    const texts = documents.map((each) =>
      typeof each === 'string' ? each : stringify(each, { aliasDuplicateObjects: false }),
    );
    writeFileSync(join(top, path), texts.join('---\n'));
  };
  const env = '{{.metadata.labels.env}}';
  write('.argo-lookout.yaml', { repoUrls: [repoURL] });
  write('argocd/clusters.yaml', ...environments.flatMap(clustersOf));
  write('argocd/overlays.yaml', applicationSet('overlays', { path: `{{.path.path}}/overlays/${env}` }));
  const helm = { releaseName: '{{.path.basename}}', valueFiles: [`values-${env}.yaml`] };
  write('argocd/charts.yaml', applicationSet('charts', { path: '{{.path.path}}', helm }));
  return Array.from({ length: components }, (_, index) =>
    (index % 4 === 3 ? writeChart : writeOverlays)(write, `component-${index}`),
  ).flat();
}

function writeOverlays(write, name) {
  const folder = `overlays/${name}`;
  const resources = workload(name, `registry.example.com/${name}:1.0.0`, 4);
  for (const [file, resource] of Object.entries(resources)) write(`${folder}/base/${file}`, resource);
  write(`${folder}/base/kustomization.yaml`, { resources: Object.keys(resources) });
  return environments.map((env, index) => {
    const { apiVersion, kind, metadata } = resources['hpa.yaml'];
    write(`${folder}/overlays/${env}/hpa.yaml`, { apiVersion, kind, metadata, spec: { maxReplicas: 5 * (index + 1) } });
    const overlay = { namespace: name, resources: ['../../base'], patches: [{ path: 'hpa.yaml' }] };
    write(`${folder}/overlays/${env}/kustomization.yaml`, {
      ...overlay,
      images: [{ name: `registry.example.com/${name}`, newTag: `1.${index}.0` }],
    });
    return ['kustomize', 'build', `${folder}/overlays/${env}`];
  });
}

function writeChart(write, name) {
  const folder = `charts/${name}`;
  write(`${folder}/Chart.yaml`, { apiVersion: 'v2', name, version: '1.0.0' });
  write(`${folder}/values.yaml`, { tag: '1.0.0', maxReplicas: 4 });
  for (const [file, resource] of Object.entries(workload(name, `registry.example.com/${name}:$tag`, '$maxReplicas'))) {
    write(
      `${folder}/templates/${file}`,
      stringify(resource, { aliasDuplicateObjects: false }).replace(/\$(\w+)/g, '{{ .Values.$1 }}'),
    );
  }
  return environments.map((env, index) => {
    write(`${folder}/values-${env}.yaml`, { tag: `1.${index}.0`, maxReplicas: 5 * (index + 1) });
    return [
      'helm',
      'template',
      name,
      folder,
      '--namespace',
      name,
      '--values',
      `${folder}/values-${env}.yaml`,
      '--include-crds',
    ];
  });
}

function workload(name, image, maxReplicas) {
  const labels = { app: name };
  const object = (apiVersion, kind, spec) => ({ apiVersion, kind, metadata: { name }, spec });
  const resources = { requests: { cpu: '100m', memory: '128Mi' } };
  const containers = [
    { name: 'app', image, ports: [{ containerPort: 8080 }], resources },
    { name: 'sidecar', image: 'envoyproxy/envoy:v1.31.2', resources },
  ];
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name };
  return {
    'deployment.yaml': object('apps/v1', 'Deployment', {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
    }),
    'service.yaml': object('v1', 'Service', { selector: labels, ports: [{ port: 80, targetPort: 8080 }] }),
    'hpa.yaml': object('autoscaling/v2', 'HorizontalPodAutoscaler', { scaleTargetRef, minReplicas: 2, maxReplicas }),
  };
}

function clustersOf(env) {
  return Array.from({ length: sitesPerEnvironment }, (_, index) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: {
      name: `${env}-${index}`,
      namespace: 'argocd',
      labels: { 'argocd.argoproj.io/secret-type': 'cluster', tier: 'workload', env },
    },
    stringData: { name: `${env}-${index}`, server: `https://${env}-${index}.example.com` },
  }));
}

function applicationSet(folder, source) {
  const git = { repoURL, revision: 'HEAD', directories: [{ path: `${folder}/*` }] };
  const clusters = { selector: { matchLabels: { tier: 'workload' } } };
  const spec = {
    project: 'default',
    source: { repoURL, targetRevision: 'HEAD', ...source },
    destination: { server: '{{.server}}', namespace: '{{.path.basename}}' },
    syncPolicy: {
      automated: { selfHeal: true },
      syncOptions: ['CreateNamespace=true', 'RespectIgnoreDifferences=true'],
    },
    ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jqPathExpressions: [jqRule] }],
  };
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name: folder, namespace: 'argocd' },
    spec: {
      goTemplate: true,
      generators: [{ matrix: { generators: [{ git }, { clusters }] } }],
      template: { metadata: { name: '{{.path.basename}}-{{.name}}' }, spec },
    },
  };
}
