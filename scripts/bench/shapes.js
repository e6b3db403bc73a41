import { siteSet } from './light-fleet.js';
import { repoURL, toYaml, workload, writerOf } from './tree.js';

// Repositories in which one thing grows. They hold plain manifests, so that all the time is ours.

/** Each writes its repository at the given multiple of its smaller size. */
export const shapes = {
  autoscalers: { sizes: ['600 autoscalers in one Application', '6,000'], write: autoscalers },
  'ignore-rules': { sizes: ['300 named ignore rules', '3,000'], write: namedRules },
  'argocd-cms': { sizes: ['30 argocd-cms and 180 Applications', '300 and 1,800'], write: argocdCms },
};

const namesOf = (count) => Array.from({ length: count }, (_, index) => `web-${index}`);

function autoscalers(top, times) {
  writeApplication(top, namesOf(600 * times), ['deployment.yaml', 'hpa.yaml'], {});
}

function namedRules(top, times) {
  const names = namesOf(300 * times);
  const ignoreDifferences = names.map((name) => ({
    group: 'apps',
    kind: 'Deployment',
    name,
    jsonPointers: ['/spec/replicas'],
  }));
  writeApplication(top, names, ['deployment.yaml'], { ignoreDifferences });
}

function writeApplication(top, names, files, spec) {
  const write = writerOf(top);
  for (const name of names) write(`web/${name}.yaml`, ...files.map((file) => workload(name, { replicas: 2 })[file]));
  write('web.yaml', {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name: 'web', namespace: 'argocd' },
    spec: {
      project: 'default',
      source: { repoURL, path: 'web' },
      destination: { server: 'https://kubernetes.default.svc', namespace: 'web' },
      syncPolicy: { syncOptions: ['CreateNamespace=true'] },
      ...spec,
    },
  });
}

/** No root holds an argocd-cm, so each may apply to every Application. Each has a rule of its own. */
function argocdCms(top, times) {
  const write = writerOf(top);
  write('argocd/apps.yaml', siteSet('apps', { path: '{{.path.path}}' }));
  for (const name of namesOf(10 * times)) write(`apps/${name}/all.yaml`, ...Object.values(workload(name)));
  for (const name of namesOf(30 * times)) {
    write(`installations/${name}/argocd-cm.yaml`, {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'argocd-cm', namespace: 'argocd', labels: { 'app.kubernetes.io/part-of': 'argocd' } },
      data: {
        'resource.customizations.ignoreDifferences.apps_Deployment': toYaml({
          jsonPointers: [`/metadata/annotations/${name}`],
        }),
      },
    });
  }
}
