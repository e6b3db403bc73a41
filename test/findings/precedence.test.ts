import { expect, test } from 'vitest';
import { givesWayTo } from '../../src/findings/precedence.ts';
import { rules } from '../../src/rules/index.ts';
import { checkFolder } from '../support/check.ts';
import { application, configMap, deployment, hpa, remoteChart, repoURL, setOf } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const web = (spec, metadata) => application('web', { source: remoteChart, ...spec }, metadata);
const set = (generators, { name = '{{.name}}', spec = {}, ...more } = {}) => ({
  'set.yaml': setOf(
    { name: 'fleet', namespace: 'argocd' },
    { goTemplate: true, generators, template: { metadata: { name }, spec: web(spec).spec }, ...more },
  ),
});
const list = (...elements) => ({ list: { elements } });
const below = (files) => ({ 'root.yaml': application('apps'), ...files });
const wave = { annotations: { 'argocd.argoproj.io/sync-wave': 1 } };

const webhook = {
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind: 'ValidatingWebhookConfiguration',
  metadata: { name: 'web', annotations: { 'cert-manager.io/inject-ca-from': 'shop/web' } },
  webhooks: [{ name: 'web.example.com', clientConfig: { caBundle: 'BUNDLE' } }],
};

const lending = (...others) => ({
  'app.yaml': application('web', {
    sources: [{ ...remoteChart, helm: { valueFiles: ['$own/values.yaml'] } }, ...others],
  }),
});

/** For each pair in the table, repositories with one fault that both rules see. A list is a base and a change to it. */
const examples = {
  'broken-reference to render-error': [[{ ...lending({ repoURL, ref: 'own' }), 'values.yaml': { a: 1 } }, lending()]],
  'contested-field to sync-loop': [
    {
      'app.yaml': application('web'),
      'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
      'web/templates/webhook.yaml': toYaml(webhook).replace('BUNDLE', '{{ randAlphaNum 8 | b64enc }}'),
    },
  ],
  'unchecked-source to inert-application': [
    [
      { 'app.yaml': application('web'), 'web/a.yaml': configMap('a') },
      { 'app.yaml': application('web', { source: { repoURL, path: 'web', targetRevision: 'trial' } }) },
    ],
  ],
  'duplicate-name to generator-error': [set([list({ name: 'a' }, { name: 'b' })], { name: 'web-{{.nmae}}' })],
  'generator-error to generator-collision': [
    set([{ matrix: { generators: [list({ name: 'a' }), list({ name: 'b' })] } }], {
      goTemplate: false,
      name: '{{name}}',
    }),
  ],
  'generator-error to invalid-manifest': [set([{ lists: { elements: [{ name: 'a' }] } }])],
  'generator-error to unmatched-cluster-selector': [
    {
      ...set([{ clusters: {}, selector: { matchLabels: { env: 'prod' } } }]),
      '.argo-lookout.yaml': { clusters: [{ name: 'a', server: 'https://a.example.com', labels: { env: 'prod' } }] },
    },
  ],
  'hpa-replicas to invalid-ignore': [
    {
      'app.yaml': application('web', {
        ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jqPathExpressions: ['spec.replicas'] }],
      }),
      'web/all.yaml': [deployment('web', { replicas: 2 }), hpa('web')],
    },
  ],
  'invalid-annotation to invalid-manifest': [{ 'app.yaml': web({}, wave) }],
  'invalid-manifest to empty-cluster-selector': [set([{ clusters: { matchLabels: { env: 'dev' } } }])],
  'invalid-manifest to invalid-sync-option': [
    { 'app.yaml': web({ syncPolicy: { syncOptions: { Validate: false } } }) },
  ],
  'missing-create-namespace to invalid-sync-option': ['createNamespace=true', 'CreateNamespce=true'].flatMap((option) =>
    [{}, { managedNamespaceMetadata: {} }].map((more) => ({
      'app.yaml': application('web', { syncPolicy: { syncOptions: [option], ...more } }),
      'web/config.yaml': configMap('web'),
    })),
  ),
  'render-error to generator-error': [
    set([list({ name: 'a' })], { spec: { source: { repoURL, path: '{{.folder}}' } } }),
  ],
  'render-error to invalid-annotation': [{ 'app.yaml': application('web'), 'web/a.yaml': configMap('a', {}, wave) }],
  'render-error to invalid-resource': [
    { 'app.yaml': application('web'), 'web/a.yaml': configMap('a', {}, { annotations: { port: 80 } }) },
  ],
  'render-error to invalid-manifest': [
    { 'app.yaml': application('web'), 'web/a.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: [' },
  ],
  'shared-resource to duplicate-name': [
    below({ 'apps/a.yaml': web(), 'apps/b.yaml': web({ project: 'other' }) }),
    below({ 'apps/all.yaml': [application('a'), application('b')], 'a/web.yaml': web(), 'b/web.yaml': web() }),
  ],
};

test('every pair has an example', () => {
  const pairs = Object.entries(givesWayTo).flatMap(([id, better]) => better.map((other) => `${id} to ${other}`));
  expect(Object.keys(examples).sort()).toEqual(pairs.sort());
});

testWithTools.each(Object.entries(examples))(
  '%s: one reports, and either does when the other is off',
  async (pair, trees) => {
    const [worse, better] = pair.split(' to ');
    for (const tree of trees) {
      const [before, after] = Array.isArray(tree) ? tree : [undefined, tree];
      const folder = scratch();
      const options = before && { base: commit(folder, before), headBranch: 'trial' };
      writeTree(after, folder);
      const reporting = async (...ids) => {
        const { findings } = await checkFolder(
          folder,
          options,
          rules.filter(({ id }) => ids.includes(id)),
        );
        return [...new Set(findings.map(({ rule }) => rule))];
      };
      expect(await reporting(worse, better)).toEqual([better]);
      expect(await reporting(worse)).toEqual([worse]);
      expect(await reporting(better)).toEqual([better]);
    }
  },
);
