import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';

export const repoURL = 'https://git.example.com/platform/fleet.git';
export const environments = ['dev', 'stg', 'prod'];
export const sitesPerEnvironment = 6;

export const toYaml = (value) => stringify(value, { aliasDuplicateObjects: false });

/** Starts a repository in `top`, and gives a function that writes texts or objects to one file of it. */
export function writerOf(top) {
  const write = (path, ...documents) => {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(
      join(top, path),
      documents.map((each) => (typeof each === 'string' ? each : toYaml(each))).join('---\n'),
    );
  };
  write('.argo-lookout.yaml', { repoUrls: [repoURL] });
  return write;
}

/** A Deployment with a sidecar, its Service and its autoscaler, by file name. */
export function workload(name, { image = 'nginx:1.27', maxReplicas = 9, replicas, env, app = name } = {}) {
  const labels = { app };
  const object = (apiVersion, kind, spec) => ({ apiVersion, kind, metadata: { name }, spec });
  const resources = { requests: { cpu: '100m', memory: '128Mi' } };
  const containers = [
    { name: 'app', image, ports: [{ containerPort: 8080 }], resources, env },
    { name: 'sidecar', image: 'envoyproxy/envoy:v1.31.2', resources },
  ];
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name };
  return {
    'deployment.yaml': object('apps/v1', 'Deployment', {
      replicas,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
    }),
    'service.yaml': object('v1', 'Service', { selector: labels, ports: [{ port: 80, targetPort: 8080 }] }),
    'hpa.yaml': object('autoscaling/v2', 'HorizontalPodAutoscaler', { scaleTargetRef, minReplicas: 2, maxReplicas }),
  };
}

/** A set over the folders below `folder`, times `generator`. */
export function applicationSet(folder, generator, name, spec) {
  const git = { repoURL, revision: 'HEAD', directories: [{ path: `${folder}/*` }] };
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name: folder, namespace: 'argocd' },
    spec: {
      goTemplate: true,
      generators: [{ matrix: { generators: [{ git }, generator] } }],
      template: {
        metadata: { name },
        spec: { project: 'default', ...spec, source: { repoURL, targetRevision: 'HEAD', ...spec.source } },
      },
    },
  };
}
