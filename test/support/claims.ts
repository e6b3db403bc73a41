import { application, configMap, repoURL } from './manifests.ts';
import { toYaml } from './tree.ts';

export const claim = {
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name: 'data' },
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
};

export const pruning = { automated: { prune: true, selfHeal: true }, syncOptions: ['CreateNamespace=true'] };

/** An Application that prunes the folder of its own name. */
export function pruningApp(name, source = {}) {
  return application(name, { source: { repoURL, path: name, ...source }, syncPolicy: pruning });
}

/** The folder `db` for each tool: its files, and the edit that takes its claim away. */
export const databases = {
  directory: {
    files: { 'db/claim.yaml': claim, 'db/config.yaml': configMap('db') },
    loss: { 'db/claim.yaml': null },
  },
  kustomize: {
    files: {
      'db/kustomization.yaml': { resources: ['claim.yaml', 'config.yaml'] },
      'db/claim.yaml': claim,
      'db/config.yaml': configMap('db'),
    },
    loss: { 'db/kustomization.yaml': { resources: ['config.yaml'] }, 'db/claim.yaml': null },
  },
  helm: {
    files: {
      'db/Chart.yaml': { apiVersion: 'v2', name: 'db', version: '1.0.0' },
      'db/values.yaml': { persistent: true },
      'db/templates/claim.yaml': `{{ if .Values.persistent }}\n${toYaml(claim)}{{ end }}\n`,
      'db/templates/config.yaml': configMap('db'),
    },
    loss: { 'db/values.yaml': { persistent: false } },
  },
};

/** An Application of plain manifests that has nothing to do with the database, and a harmless edit to it. */
export const bystander = { 'apps/web.yaml': pruningApp('web'), 'web/config.yaml': configMap('web', { a: '1' }) };
export const harmless = { 'web/config.yaml': configMap('web', { a: '2' }) };

export const sopsValues = (password) => ({
  password: `ENC[AES256_GCM,data:${password},type:str]`,
  sops: { version: '3.9.0' },
});
