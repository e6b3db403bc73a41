import { describe, expect, test } from 'vitest';
import { valuesClusters } from '../../src/argo/cm/chart-values.ts';
import { withFleet } from '../../src/commands/load.ts';
import { globalHints } from '../../src/fleet/installations/cm-layers.ts';
import { manifestsIn, readDocuments } from '../../src/yaml/documents.ts';
import { placeOf } from '../../src/yaml/origin.ts';
import { application, argocdCm, repoURL } from '../support/manifests.ts';
import { toYaml, writeTree } from '../support/tree.ts';

const key = 'resource.customizations.ignoreDifferences.apps_Deployment';
const block = (pointer) => `jsonPointers:\n  - ${pointer}\n`;
const values = (cm) => ({ configs: { cm } });
const remote = 'https://git.example.com/argo-cd/install.yaml';
const chart = { repoURL: 'https://charts.example.com', chart: 'argo-cd', targetRevision: '9.0.0' };
const umbrella = {
  apiVersion: 'v2',
  name: 'argocd',
  version: '1.0.0',
  dependencies: [{ name: 'argo-cd', version: '9.0.0', repository: chart.repoURL }],
};
const operator = (spec) => ({ apiVersion: 'argoproj.io/v1beta1', kind: 'ArgoCD', metadata: { name: 'argocd' }, spec });
const target = { kind: 'ConfigMap', name: 'argocd-cm' };

function fleetOf(files) {
  return withFleet({ directory: writeTree(files), repoUrls: [repoURL], cache: false }, async (fleet) => fleet);
}

/** For each installation, its pointers as `file: the text of the line that they lead to`. */
async function pointersOf(files) {
  const { installations, repo } = await fleetOf(files);
  const shown = ({ origin }) => {
    const { file, line } = placeOf(origin);
    return `${file}: ${repo.file(file).text.split('\n')[line - 1].trim()}`;
  };
  return installations
    .map(({ cm }) =>
      cm.ignoreRules.filter(({ scope }) => scope === 'argocd-cm').flatMap(({ steps }) => steps.map(shown)),
    )
    .sort();
}

describe('a rule leads to its own line', () => {
  const data = { [key]: block('/a') };
  const overlay = (fields) => ({ 'kustomization.yaml': { resources: [remote], ...fields } });
  const operation = [{ op: 'add', path: `/data/${key}`, value: block('/a') }];
  const inApplication = (helm) => ({ 'app.yaml': application('argocd', { source: { ...chart, helm } }) });
  test.each([
    ['a ConfigMap', 'cm.yaml', { 'cm.yaml': argocdCm(data) }],
    ['a patch file', 'cm.yaml', { ...overlay({ patches: [{ path: 'cm.yaml' }] }), 'cm.yaml': argocdCm(data) }],
    [
      'an old-style patch',
      'cm.yaml',
      { ...overlay({ patchesStrategicMerge: ['cm.yaml'] }), 'cm.yaml': argocdCm(data) },
    ],
    ['an inline patch', 'kustomization.yaml', overlay({ patches: [{ patch: toYaml(argocdCm(data)) }] })],
    ['an inline JSON patch', 'kustomization.yaml', overlay({ patches: [{ target, patch: toYaml(operation) }] })],
    [
      'a JSON patch file',
      'op.yaml',
      { ...overlay({ patches: [{ target, path: 'op.yaml' }] }), 'op.yaml': toYaml(operation) },
    ],
    [
      'a generator',
      'rule.txt',
      {
        ...overlay({ configMapGenerator: [{ name: 'argocd-cm', behavior: 'merge', files: [`${key}=rule.txt`] }] }),
        'rule.txt': block('/a'),
      },
    ],
    [
      'valuesInline',
      'kustomization.yaml',
      { 'kustomization.yaml': { helmCharts: [{ name: 'argo-cd', repo: chart.repoURL, valuesInline: values(data) }] } },
    ],
    ['a values file', 'values.yaml', { 'values.yaml': values(data) }],
    ['an umbrella chart', 'values.yaml', { 'Chart.yaml': umbrella, 'values.yaml': { 'argo-cd': values(data) } }],
    ['inline values', 'app.yaml', inApplication({ values: toYaml(values(data)) })],
    [
      'valuesObject',
      'app.yaml',
      inApplication({ valuesObject: values(data), values: toYaml(values({ [key]: block('/b') })) }),
    ],
    [
      'a parameter',
      'app.yaml',
      inApplication({ parameters: [{ name: `configs.cm.${key.replaceAll('.', '\\.')}`, value: block('/a') }] }),
    ],
    [
      "the operator's resource",
      'cr.yaml',
      {
        'cr.yaml': operator({
          resourceIgnoreDifferences: {
            resourceIdentifiers: [{ group: 'apps', kind: 'Deployment', customization: { jsonPointers: ['/a'] } }],
          },
        }),
      },
    ],
    ['extraConfig', 'cr.yaml', { 'cr.yaml': operator({ extraConfig: data }) }],
    [
      'a built overlay',
      'patch.yaml',
      {
        'kustomization.yaml': { resources: ['cm.yaml'], patches: [{ path: 'patch.yaml' }] },
        'cm.yaml': argocdCm({ [key]: block('/b') }),
        'patch.yaml': argocdCm(data),
      },
    ],
    [
      'a local chart',
      'values.yaml',
      {
        'Chart.yaml': { ...umbrella, dependencies: [] },
        'values.yaml': values(data),
        'templates/cm.yaml': `${toYaml(argocdCm(undefined))}data:\n{{ toYaml .Values.configs.cm | indent 2 }}\n`,
      },
    ],
  ])('in %s', async (_, file, files) => {
    expect(await pointersOf(files)).toEqual([[`${file}: - /a`]]);
  });
});

test('overlays over a remote base are separate installations, merged key by key', async () => {
  const overlay = { resources: ['../base'], patches: [{ path: 'cm.yaml' }] };
  expect(
    await pointersOf({
      'base/kustomization.yaml': { resources: [remote], patches: [{ path: 'cm.yaml' }] },
      'base/cm.yaml': argocdCm({
        [key]: block('/base'),
        'resource.customizations.ignoreDifferences.all': block('/all'),
      }),
      'dev/kustomization.yaml': overlay,
      'dev/cm.yaml': argocdCm({ [key]: null }),
      'prod/kustomization.yaml': overlay,
      'prod/cm.yaml': argocdCm({ [key]: block('/prod') }),
    }),
  ).toEqual([['base/cm.yaml: - /all'], ['base/cm.yaml: - /all', 'prod/cm.yaml: - /prod']]);
});

test("a chart's values files lie over its defaults, and an empty string drops a key", async () => {
  expect(
    await pointersOf({
      'Chart.yaml': umbrella,
      'values.yaml': { 'argo-cd': values({ [key]: block('/default') }) },
      'values-dev.yaml': { 'argo-cd': values({ [key]: '' }) },
      'values-prod.yaml': { 'argo-cd': values({ url: 'https://argocd.example.com' }) },
    }),
  ).toEqual([[], ['values.yaml: - /default']]);
});

test('Applications that share one values file make one installation with both roots', async () => {
  const sources = [
    { ...chart, helm: { valueFiles: ['$values/values.yaml'] } },
    { repoURL, ref: 'values' },
  ];
  const { installations } = await fleetOf({
    'a.yaml': application('a', { sources }),
    'b.yaml': application('b', { sources }),
    'values.yaml': values({ [key]: block('/a') }),
  });
  expect(installations.map(({ roots }) => [...roots].map(({ path }) => path))).toEqual([['a.yaml', 'b.yaml']]);
});

test.each([
  ['only other configs', { configs: { params: { 'server.insecure': true } } }],
  ['create: false', values({ create: false, [key]: block('/a') })],
  [
    'the wrong types',
    { configs: { cm: ['a'] }, other: { configs: 3 }, patches: [null, 1, { target }], helmCharts: [[]] },
  ],
])('values with %s make no installation', async (_, content) => {
  expect(await pointersOf({ 'values.yaml': content, 'app.yaml': application('web') })).toEqual([]);
});

test('the chart prints values as Go does', async () => {
  const { installations } = await fleetOf({
    'values.yaml': values({ 'admin.enabled': false, [key]: { jsonPointers: ['/a'] } }),
  });
  expect([...installations[0].cm.entries.values()].map(({ value }) => value)).toEqual([
    'false',
    'map[jsonPointers:[/a]]',
  ]);
});

test('a generator reads env files and literals', async () => {
  const generator = { name: 'argocd-cm', behavior: 'merge', envs: ['a.env'], literals: ['url="https://a?b=c"'] };
  const { installations } = await fleetOf({
    'kustomization.yaml': { resources: [remote], configMapGenerator: [generator] },
    'a.env': '# a=b\r\nadmin.enabled=false\r\n',
  });
  expect([...installations[0].cm.entries.values()].map(({ key, value }) => [key, value])).toEqual([
    ['admin.enabled', 'false'],
    ['url', 'https://a?b=c'],
  ]);
});

describe('globalHints', () => {
  const hintsOf = async (files) => {
    const { repo } = await fleetOf({ 'app.yaml': application('web'), ...files });
    return globalHints(repo, repo.files);
  };
  const globbing = 'applicationsetcontroller.enable.new.git.file.globbing';

  test('tells no argocd-cm from one without build options', async () => {
    expect(await hintsOf({})).toMatchObject({ buildOptions: undefined, newGlobbing: false });
    expect(await hintsOf({ 'cm.yaml': argocdCm({}) })).toMatchObject({ buildOptions: '', newGlobbing: false });
  });

  test('joins the build options of all installations', async () => {
    const { buildOptions } = await hintsOf({
      'a.yaml': values({ 'kustomize.buildOptions': '--enable-helm' }),
      'b.yaml': operator({ kustomizeBuildOptions: '--load-restrictor LoadRestrictionsNone' }),
    });
    expect(buildOptions).toBe('--enable-helm --load-restrictor LoadRestrictionsNone');
  });

  test.each([
    { configs: { params: { [globbing]: true } } },
    { ...argocdCm({ [globbing]: 'true' }), metadata: { name: 'argocd-cmd-params-cm' } },
  ])('finds the globbing flag', async (content) => {
    expect(await hintsOf({ 'a.yaml': content })).toMatchObject({ buildOptions: undefined, newGlobbing: true });
  });

  test.each([
    [{ extraCommandArgs: ['--enable-new-git-file-globbing'] }, true],
    [{ extraCommandArgs: ['--enable-new-git-file-globbing=false'] }, false],
    [{ env: [{ name: 'ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_NEW_GIT_FILE_GLOBBING', value: 'true' }] }, true],
  ])("reads the globbing flag from the operator's %j", async (applicationSet, newGlobbing) => {
    expect(await hintsOf({ 'a.yaml': operator({ applicationSet }) })).toMatchObject({ newGlobbing });
  });
});

test.each([
  [{ prod: { server: 'https://prod.example.com', labels: { tier: 1 } }, off: null }],
  [[{ name: 'prod', server: 'https://prod.example.com', labels: { tier: 1 } }]],
])('clusterCredentials register clusters', (clusterCredentials) => {
  const file = { path: 'values.yaml', text: toYaml({ 'argo-cd': { configs: { clusterCredentials } } }) };
  const labels = { tier: '1', 'argocd.argoproj.io/secret-type': 'cluster' };
  expect(readDocuments(file).flatMap(manifestsIn).flatMap(valuesClusters)).toEqual([
    { name: 'prod', server: 'https://prod.example.com', labels, annotations: {} },
  ]);
});
