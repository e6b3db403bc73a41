import { expand } from '../../src/appset/expand.ts';
import { clusterSecretIn, knownClusters } from '../../src/fleet/cluster-secrets.ts';
import { toResource } from '../../src/kube/resource.ts';
import { limits } from '../../src/limits.ts';
import { Repo } from '../../src/repo/repo.ts';
import { readDocuments } from '../../src/yaml/documents.ts';
import { deployment, repoURL, setOf } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

/** A Go-template set that deploys the folder `web` under the name `{{.name}}`, unless `template` says otherwise. */
export function applicationSet(generators, { name = '{{.name}}', labels, ...template } = {}, spec = {}) {
  return setOf(
    { name: 'fleet', namespace: 'argocd' },
    {
      goTemplate: true,
      generators,
      template: {
        metadata: { name, ...(labels && { labels }) },
        spec: {
          project: 'default',
          ...('sources' in template ? {} : { source: { repoURL, path: 'web' } }),
          destination: { name: 'in-cluster', namespace: 'shop' },
          ...template,
        },
      },
      ...spec,
    },
  );
}

export const list = (...elements) => ({ list: { elements } });
export const matrix = (...generators) => ({ matrix: { generators } });
export const merge = (mergeKeys, ...generators) => ({ merge: { mergeKeys, generators } });
export const clusters = (matchLabels, rest = {}) => ({ clusters: { selector: { matchLabels }, ...rest } });
export const git = (kind, path, rest = {}) => ({ git: { repoURL, revision: 'HEAD', [kind]: [{ path }], ...rest } });
export const toEachCluster = { destination: { server: '{{.server}}', namespace: 'shop' } };

export function clusterSecret(name, labels = {}) {
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, namespace: 'argocd', labels: { 'argocd.argoproj.io/secret-type': 'cluster', ...labels } },
    stringData: { name, server: `https://${name}.example.com` },
  };
}

export function located(content) {
  return readDocuments({ path: 'set.yaml', text: typeof content === 'string' ? content : toYaml(content) })[0];
}

/** Expands a set against files held in memory. */
export function expandSet(set, { files = { 'web/a.yaml': '' }, secrets = [], ...context } = {}) {
  const entry = (text) => ({ type: 'file', size: () => text.length, read: () => Buffer.from(text) });
  return expand(located(set), {
    repo: new Repo(new Map(Object.entries(files).map(([path, text]) => [path, entry(text)]))),
    locality: (url) => (url === repoURL ? 'here' : 'elsewhere'),
    clusters: clustersOf(secrets),
    clustersComplete: false,
    newGlobbing: false,
    templateWork: { steps: 0 },
    budget: limits.applications,
    ...context,
  });
}

/** The files of a repository that holds one set, and the folder that it deploys. */
export const withSet = (set, others = {}) => ({
  'sets/fleet.yaml': set,
  'web/deployment.yaml': deployment('web'),
  ...others,
});

/** Each finding as its severity and the text of its line. */
export const verdicts = (findings) => findings.map(({ severity, source }) => `${severity} ${source}`);

export function clustersOf(secrets) {
  return knownClusters(secrets.map((value) => clusterSecretIn(toResource({ value })))).clusters;
}
