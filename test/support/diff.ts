import { checkChange } from './check.ts';
import { application, repoURL } from './manifests.ts';

export const pruning = { automated: { prune: true } };
export const finalizers = ['resources-finalizer.argocd.argoproj.io'];

export const syncOptions = (options) => ({ annotations: { 'argocd.argoproj.io/sync-options': options } });

export function claim(name = 'data', metadata = {}, spec = {}) {
  const size = { resources: { requests: { storage: '1Gi' } } };
  return {
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name, ...metadata },
    spec: { accessModes: ['ReadWriteOnce'], ...size, ...spec },
  };
}

export const namespace = (name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });

/** An Application that deploys a folder to a namespace, and prunes unless told otherwise. */
export function deploying(name, path, namespace, syncPolicy = pruning, metadata = {}) {
  const destination = { server: 'https://kubernetes.default.svc', namespace };
  return application(name, { source: { repoURL, path }, destination, ...(syncPolicy && { syncPolicy }) }, metadata);
}

/** What a change does, without running any rule. */
export async function diffOf(before, after) {
  return (await checkChange(before, after, [])).changes.diff;
}
