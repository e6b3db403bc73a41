import { applicationSet, environments, sitesPerEnvironment, toYaml, workload, writerOf } from './tree.js';

const env = Array.from({ length: 20 }, (_, index) => ({ name: `SETTING_${index}`, value: `v${index}` }));

const base = 'overlays/c1/base/all.yaml';
const configMap = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c1' }, data: { level: 'info' } };

const changes = [
  { name: 'README only', file: 'README.md', edit: (text) => `${text}\nAll of our sites.\n` },
  { name: 'An image', file: base, edit: (text) => text.replace('nginx:1.27', 'nginx:1.28') },
  {
    name: 'replicas: 2',
    file: base,
    edit: (text) => text.replace('spec:\n', 'spec:\n  replicas: 2\n'),
    finds: 'hpa-replicas',
  },
  { name: 'A new ConfigMap', file: base, edit: (text) => `${text}---\n${toYaml(configMap)}` },
];

/**
 * Writes a matrix of components by 18 sites on one cluster. Its overlays have no patches, so renders are cheap and our
 * own share shows. Every fourth component is a chart, and as many pin their replicas against their autoscaler.
 * Gives the command lines of its distinct renders, and changes to one file each.
 */
export function writeLightFleet(top, components) {
  const write = writerOf(top);
  write('README.md', '# Fleet\n');
  write('argocd/overlays.yaml', siteSet('overlays', { path: '{{.path.path}}/overlays/{{.env}}' }));
  const helm = { releaseName: '{{.path.basename}}', namespace: 'shared', valueFiles: ['values-{{.env}}.yaml'] };
  write('argocd/charts.yaml', siteSet('charts', { path: '{{.path.path}}', helm }));
  const renders = Array.from({ length: components }, (_, index) =>
    index % 4 === 3
      ? writeChart(write, `c${index}`)
      : writeOverlays(write, `c${index}`, index % 4 === 0 ? 2 : undefined),
  );
  return { renders: renders.flat(), changes };
}

function writeOverlays(write, name, replicas) {
  const folder = `overlays/${name}`;
  write(`${folder}/base/all.yaml`, ...Object.values(workload(name, { replicas, env })));
  write(`${folder}/base/kustomization.yaml`, { resources: ['all.yaml'] });
  return environments.map((each) => {
    write(`${folder}/overlays/${each}/kustomization.yaml`, { resources: ['../../base'], nameSuffix: `-${each}` });
    return ['kustomize', 'build', `${folder}/overlays/${each}`];
  });
}

function writeChart(write, name) {
  const folder = `charts/${name}`;
  write(`${folder}/Chart.yaml`, { apiVersion: 'v2', name, version: '1.0.0' });
  const resources = workload('web-{{ .Release.Name }}-{{ .Values.env }}', { env, app: name });
  write(`${folder}/templates/all.yaml`, ...Object.values(resources));
  return environments.map((each) => {
    write(`${folder}/values-${each}.yaml`, { env: each });
    return ['helm', 'template', name, folder, '--values', `${folder}/values-${each}.yaml`, '--namespace', 'shared'];
  });
}

export function siteSet(folder, source) {
  const elements = environments.flatMap((each) =>
    Array.from({ length: sitesPerEnvironment }, (_, index) => ({ site: `${each}${index}`, env: each })),
  );
  const name = '{{.path.basename}}-{{.site}}';
  const jqPathExpressions = ['.spec.template.spec.containers[] | select(.name == "sidecar") | .resources'];
  return applicationSet(folder, { list: { elements } }, name, {
    source,
    destination: { server: 'https://kubernetes.default.svc', namespace: name },
    ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jqPathExpressions }],
    syncPolicy: { syncOptions: ['CreateNamespace=true', 'RespectIgnoreDifferences=true'] },
  });
}
