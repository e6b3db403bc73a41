import { application, configMap, remoteChart, repoURL } from '../support/manifests.ts';

const chartOf = (files, metadata = {}) => ({
  'Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0', ...metadata },
  ...files,
});
const kustomization = (fields, files = {}) => ({ 'kustomization.yaml': fields, 'cm.yaml': configMap('a'), ...files });
const built = kustomization({ resources: ['cm.yaml'] });
const plain = { 'cm.yaml': configMap('a') };
const failingPatch = { target: { kind: 'ConfigMap' }, patch: '- {op: remove, path: /spec}' };
const aliases = Array.from({ length: 8 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);

/** By the code of its problem: the files of a source's folder, and the fields of the source. */
export const brokenSources = {
  'path-missing': [{}],
  'path-outside': [{}, { path: '../other' }],
  'path-absolute': [{}, { path: '/apps' }],
  'file-missing': [kustomization({ resources: ['v2/gone.yaml'] })],
  'file-outside': [kustomization({ resources: ['../../up.yaml'] })],
  'file-absolute': [kustomization({ resources: ['/etc/up.yaml'] })],
  'content-elsewhere': [{ 'a.yaml': 'version https://git-lfs.github.com/spec/v1\n' }],
  'invalid-yaml': [{ 'a.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: [\n' }],
  'invalid-json': [{ 'a.json': '{"kind": }' }],
  'document-without-kind': [{ 'a.yaml': [configMap('a'), { data: {} }] }],
  'two-tools': [plain, { helm: { releaseName: 'a' }, kustomize: { namePrefix: 'a' } }],
  'unknown-value': [chartOf({}), { helm: { valueFiles: ['$ARGOCD_APP_REVISION.yaml'] } }],
  plugin: [plain, { plugin: { name: 'vault' } }],
  jsonnet: [{ 'a.jsonnet': '{}' }],
  'content-limit': [{ 'a.yaml': `kind: A\na0: &a0 x\n${aliases.join('\n')}\n` }],
  'chart-not-fetched': [{}, { ...remoteChart, path: undefined }],
  'git-not-fetched': [{}, { repoURL: 'https://git.example.com/other/apps.git', targetRevision: 'v2' }],
  'file-not-fetched': [kustomization({ resources: ['cm.yaml', 'https://files.example.com/install.yaml'] })],
  'kustomize-fails': [
    kustomization({ resources: ['cm.yaml'], patches: [failingPatch] }),
    { kustomize: { namePrefix: 'a' } },
  ],
  'kustomize-overrides-fail': [built, { kustomize: { replicas: [{ name: 'web', count: 2 }] } }],
  'override-patch-invalid': [built, { kustomize: { patches: [{ patch: 'a: [' }] } }],
  'override-repeats-key': [kustomization({ commonLabels: { a: 'b' } }), { kustomize: { commonLabels: { a: 'c' } } }],
  'path-without-kustomization': [plain, { kustomize: { namePrefix: 'a' } }],
  'base-without-kustomization': [kustomization({ resources: ['base'] }, { 'base/a.yaml': configMap('b') })],
  'several-kustomizations': [{ ...built, 'kustomization.yml': {} }],
  'kustomization-cycle': [kustomization({ resources: ['.'] })],
  'resource-repeats-key': [{ ...built, 'cm.yaml': 'kind: A\nmetadata: {name: a}\ndata: {k: a, k: b}\n' }],
  'resource-lacks-field': [{ ...built, 'cm.yaml': { apiVersion: 'v1', metadata: { name: 'a' } } }],
  'kustomize-plugin': [
    {
      ...kustomization({ resources: ['cm.yaml'], generators: ['function.yaml'] }),
      'function.yaml': configMap('a', {}, { annotations: { 'config.kubernetes.io/function': 'exec: {path: ./a}' } }),
    },
  ],
  'resource-as-plugin': [kustomization({ resources: ['cm.yaml'], generators: ['cm.yaml'] })],
  'chart-inflation-generator': [kustomization({ resources: ['cm.yaml'], helmChartInflationGenerator: [{}] })],
  'chart-entry-unsafe': [kustomization({ resources: ['cm.yaml'], helmCharts: [{ name: '--web' }] })],
  'chart-invalid': [chartOf({ 'templates/a.yaml': '{{name}}' })],
  'helm-fails': [chartOf({ 'templates/a.yaml': '{{ required "give 1 host" .Values.host }}' })],
  'chart-asks-cluster': [chartOf({ 'templates/a.yaml': '{{ if .Capabilities }}{{ fail "no" }}{{ end }}' })],
  'output-without-kind': [chartOf({ 'templates/a.yaml': 'a: b' })],
  'dependency-version': [
    chartOf(
      { 'db/Chart.yaml': { apiVersion: 'v2', name: 'db', version: '2.0.0' } },
      { dependencies: [{ name: 'db', version: '1.0.0', repository: 'file://db' }] },
    ),
  ],
  'value-file-not-a-map': [chartOf({ 'prod.yaml': '- a' }), { helm: { valueFiles: ['prod.yaml'] } }],
  'inline-values-not-a-map': [chartOf({}), { helm: { values: '- a' } }],
  'inline-values-invalid': [chartOf({}), { helm: { values: 'a: [' } }],
  'no-value-file-matches': [chartOf({}), { helm: { valueFiles: ['env/*.yaml'] } }],
  'archive-unreadable': [chartOf({ 'charts/db.tgz': 'text' })],
  'release-name-unsafe': [chartOf({}), { helm: { releaseName: '{{ env "A" }}' } }],
  'file-parameter-unsafe': [chartOf({}), { helm: { fileParameters: [{ name: 'a,b', path: 'Chart.yaml' }] } }],
  'value-file-plugin': [chartOf({}), { helm: { valueFiles: ['s3://bucket/values.yaml'] } }],
};

/** An Application for each, named after the code, and settings under which every problem is a finding. */
export function brokenFleet() {
  const files = Object.entries(brokenSources).flatMap(([code, [own, source]]) => [
    [`apps/${code}.yaml`, application(code, { source: { repoURL, path: code, ...source } })],
    ...Object.entries(own).map(([name, content]) => [`${code}/${name}`, content]),
  ]);
  return { ...Object.fromEntries(files), '.argo-lookout.yaml': { rules: { 'unchecked-source': 'warning' } } };
}
