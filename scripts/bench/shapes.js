import { siteSet } from './light-fleet.js';
import { applicationSet, repoURL, toYaml, workload, writerOf } from './tree.js';

// Repositories in which one thing grows. They hold plain manifests, so that all the time is ours.

/**
 * Each writes its repository at the given multiple of its smaller size. With a `change`, that repository is committed as
 * the base, and the change is written over it. `finds` is a rule that must report.
 */
export const shapes = {
  autoscalers: { sizes: ['600 autoscalers in one Application', '6,000'], write: autoscalers },
  'ignore-rules': { sizes: ['300 named ignore rules', '3,000'], write: namedRules },
  'argocd-cms': { sizes: ['30 argocd-cms and 180 Applications', '300 and 1,800'], write: argocdCms },
  'cm-pointers': {
    sizes: ['20 argocd-cms and 100 autoscaled Applications', '200 and 1,000'],
    write: cmPointers,
    finds: 'hpa-replicas',
  },
  'deleted-claims': {
    sizes: ['300 claims deleted from one file', '3,000'],
    write: claims,
    change: (top) => writerOf(top)('web/claims.yaml', claim('kept')),
    finds: 'data-loss',
  },
  'broken-references': {
    sizes: ['100 ConfigMaps removed and still named', '1,000'],
    write: namedConfigMaps,
    change: (top) => writerOf(top)('web/settings.yaml', configMap('kept')),
    finds: 'broken-reference',
  },
};

const namesOf = (count) => Array.from({ length: count }, (_, index) => `web-${index}`);
const pruning = { syncPolicy: { automated: { prune: true }, syncOptions: ['CreateNamespace=true'] } };

function autoscalers(top, times) {
  writeWorkloads(top, namesOf(600 * times), ['deployment.yaml', 'hpa.yaml'], {});
}

function namedRules(top, times) {
  const names = namesOf(300 * times);
  const ignoreDifferences = names.map((name) => ({
    group: 'apps',
    kind: 'Deployment',
    name,
    jsonPointers: ['/spec/replicas'],
  }));
  writeWorkloads(top, names, ['deployment.yaml'], { ignoreDifferences });
}

function writeWorkloads(top, names, files, spec) {
  const write = writerOf(top);
  for (const name of names) write(`web/${name}.yaml`, ...files.map((file) => workload(name, { replicas: 2 })[file]));
  writeApplication(write, spec);
}

function claim(name) {
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  return { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name }, spec };
}

function claims(top, times) {
  const write = writerOf(top);
  write('web/claims.yaml', ...['kept', ...namesOf(300 * times)].map(claim));
  writeApplication(write, pruning);
}

function configMap(name) {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: { level: 'info' } };
}

function namedConfigMaps(top, times) {
  const [write, names] = [writerOf(top), namesOf(100 * times)];
  write('web/settings.yaml', ...['kept', ...names].map(configMap));
  for (const name of names) {
    const env = [{ name: 'LEVEL', valueFrom: { configMapKeyRef: { name, key: 'level' } } }];
    write(`web/${name}.yaml`, workload(name, { env })['deployment.yaml']);
  }
  writeApplication(write, pruning);
}

function writeApplication(write, spec) {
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

function argocdCms(top, times) {
  const write = writerOf(top);
  write('argocd/apps.yaml', siteSet('apps', { path: '{{.path.path}}' }));
  for (const name of namesOf(10 * times)) write(`apps/${name}/all.yaml`, ...Object.values(workload(name)));
  writeArgocdCms(write, 30 * times);
}

/** Each Application sets the replicas that its autoscaler owns, so every argocd-cm is asked whether it hides them. */
function cmPointers(top, times) {
  const write = writerOf(top);
  const set = applicationSet('apps', { list: { elements: [{ site: 'main' }] } }, '{{.path.basename}}', {
    source: { path: '{{.path.path}}' },
    destination: { server: 'https://kubernetes.default.svc', namespace: '{{.path.basename}}' },
    syncPolicy: { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true'] },
  });
  write('argocd/apps.yaml', set);
  for (const name of namesOf(100 * times))
    write(`apps/${name}/all.yaml`, ...Object.values(workload(name, { replicas: 2 })));
  writeArgocdCms(write, 20 * times);
}

/** No root holds an argocd-cm, so each may apply to every Application. Each has a rule of its own. */
function writeArgocdCms(write, count) {
  for (const name of namesOf(count)) {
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
