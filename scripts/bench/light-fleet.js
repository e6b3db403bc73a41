import { applicationSet, environments, sitesPerEnvironment, workload, writerOf } from './tree.js';

const env = Array.from({ length: 20 }, (_, index) => ({ name: `SETTING_${index}`, value: `v${index}` }));

/**
 * Writes a matrix of components by 18 sites on one cluster. Its overlays have no patches, so renders are cheap and our
 * own share shows. Every fourth component is a chart, and as many pin their replicas against their autoscaler.
 * Gives the command lines of its distinct renders, and an edit to one file.
 */
export function writeLightFleet(top, components) {
  const write = writerOf(top);
  write('argocd/overlays.yaml', siteSet('overlays', { path: '{{.path.path}}/overlays/{{.env}}' }));
  const helm = { releaseName: '{{.path.basename}}', namespace: 'shared', valueFiles: ['values-{{.env}}.yaml'] };
  write('argocd/charts.yaml', siteSet('charts', { path: '{{.path.path}}', helm }));
  const renders = Array.from({ length: components }, (_, index) =>
    index % 4 === 3
      ? writeChart(write, `c${index}`)
      : writeOverlays(write, `c${index}`, index % 4 === 0 ? 2 : undefined),
  );
  return { renders: renders.flat(), edit: ['overlays/c1/base/all.yaml', 'nginx:1.27', 'nginx:1.28'] };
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
