import { applicationSet, environments, sitesPerEnvironment, toYaml, workload, writerOf } from './tree.js';

export const jqRule = '.spec.template.spec.containers[] | select(.name == "sidecar") | .image';

/**
 * Writes a matrix of components by 18 clusters in 3 environments. Every fourth component is a chart, and the others are
 * overlays with a patch. Gives the command lines of its distinct renders, and a change to one file.
 */
export function writePatchedFleet(top, components) {
  const write = writerOf(top);
  const env = '{{.metadata.labels.env}}';
  write('argocd/clusters.yaml', ...environments.flatMap(clustersOf));
  write('argocd/overlays.yaml', clusterSet('overlays', { path: `{{.path.path}}/overlays/${env}` }));
  const helm = { releaseName: '{{.path.basename}}', valueFiles: [`values-${env}.yaml`] };
  write('argocd/charts.yaml', clusterSet('charts', { path: '{{.path.path}}', helm }));
  const renders = Array.from({ length: components }, (_, index) =>
    (index % 4 === 3 ? writeChart : writeOverlays)(write, `component-${index}`),
  );
  const file = 'overlays/component-0/overlays/prod/hpa.yaml';
  return { renders: renders.flat(), changes: [{ name: 'A limit', file, edit: (text) => text.replace('15', '16') }] };
}

function writeOverlays(write, name) {
  const folder = `overlays/${name}`;
  const resources = workload(name, { image: `registry.example.com/${name}:1.0.0`, maxReplicas: 4 });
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
  const resources = workload(name, { image: `registry.example.com/${name}:$tag`, maxReplicas: '$maxReplicas' });
  for (const [file, resource] of Object.entries(resources)) {
    write(`${folder}/templates/${file}`, toYaml(resource).replace(/\$(\w+)/g, '{{ .Values.$1 }}'));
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

function clusterSet(folder, source) {
  const clusters = { selector: { matchLabels: { tier: 'workload' } } };
  return applicationSet(folder, { clusters }, '{{.path.basename}}-{{.name}}', {
    source,
    destination: { server: '{{.server}}', namespace: '{{.path.basename}}' },
    syncPolicy: {
      automated: { selfHeal: true },
      syncOptions: ['CreateNamespace=true', 'RespectIgnoreDifferences=true'],
    },
    ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jqPathExpressions: [jqRule] }],
  });
}
