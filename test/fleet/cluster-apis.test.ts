import { expect } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { outcomeOf, renderedBy } from '../affected/outcome.ts';
import { checkTree } from '../support/check.ts';
import { application, configMap, deployment, repoURL } from '../support/manifests.ts';
import { cacheOfFile } from '../support/reuse.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, toYaml, writeTree } from '../support/tree.ts';

const syncPolicy = { automated: { prune: true }, syncOptions: ['CreateNamespace=true'] };
const app = (name, spec = {}) => ({ [`apps/${name}.yaml`]: application(name, { syncPolicy, ...spec }) });
const crd = (group = 'example.com', served = true) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `widgets.${group}` },
  spec: {
    group,
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [{ name: 'v1', served, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
  },
});
const operator = (resources = crd(), spec = {}) => ({ ...app('operator', spec), 'operator/all.yaml': resources });
const has = (api) => `.Capabilities.APIVersions.Has "${api}"`;
const guarded = (resource, test = has('example.com/v1')) => `{{- if ${test} }}\n${toYaml(resource)}{{- end }}\n`;
const chart = (templates, folder = 'web') => ({
  [`${folder}/Chart.yaml`]: { apiVersion: 'v2', name: 'web', version: '1.0.0' },
  [`${folder}/templates/stay.yaml`]: configMap('stay'),
  ...Object.fromEntries(Object.entries(templates).map(([name, text]) => [`${folder}/templates/${name}.yaml`, text])),
});
const claim = (name) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name },
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
});
const extra = configMap('extra');
const asking = (test) => ({ ...app('web'), ...chart({ extra: guarded(extra, test) }) });
const service = {
  apiVersion: 'apiregistration.k8s.io/v1',
  kind: 'APIService',
  metadata: { name: 'v1.example.com' },
  spec: { group: 'example.com', version: 'v1', groupPriorityMinimum: 1, versionPriority: 1 },
};

for (const [what, files, isRendered] of [
  ["a neighbour's CRD", { ...asking(), ...operator() }, true],
  ['its kind', { ...asking(has('example.com/v1/Widget')), ...operator() }, true],
  ['an APIService', { ...asking(), ...operator(service) }, true],
  ["the chart's own CRD", { ...asking(), 'web/crds/widget.yaml': crd() }, true],
  [
    'an API that the values name',
    {
      ...asking('.Capabilities.APIVersions.Has .Values.api'),
      'web/values.yaml': { api: 'example.com/v1' },
      ...operator(),
    },
    true,
  ],
  [
    'a CRD behind a guard of its own',
    {
      ...asking(),
      ...app('middle'),
      ...chart({ crd: guarded(crd(), has('first.example.com/v1')) }, 'middle'),
      ...operator(crd('first.example.com')),
    },
    true,
  ],
  [
    'a CRD, under Kustomize',
    {
      ...app('web'),
      'web/kustomization.yaml': { helmCharts: [{ name: 'web', releaseName: 'web' }] },
      ...chart({ extra: guarded(extra) }, 'web/charts/web'),
      'web/charts/web/values.yaml': {},
      ...operator(),
    },
    true,
  ],
  ['another kind', { ...asking(has('example.com/v1/Gadget')), ...operator() }, false],
  ['a version that is not served', { ...asking(), ...operator(crd('example.com', false)) }, false],
  ['a CRD on another cluster', { ...asking(), ...operator(crd(), { destination: { name: 'far' } }) }, false],
  [
    'a CRD, when the source names its own APIs',
    { ...asking(), ...operator(), ...app('web', { source: { repoURL, path: 'web', helm: { apiVersions: ['v1'] } } }) },
    false,
  ],
]) {
  testWithTools(`a chart ${isRendered ? 'finds' : 'does not find'} ${what}`, async () => {
    const { resources } = (await checkTree(files)).fleet.applications.find(({ name }) => name === 'web');
    const names = resources.filter(({ kind }) => kind === 'ConfigMap').map(({ name }) => name);
    expect(names.sort()).toEqual(isRendered ? ['extra', 'stay'] : ['stay']);
  });
}

async function checkBothWays(before, after) {
  const directory = scratch();
  const options = { directory, base: commit(directory, before), repoUrls: [repoURL], cache: cacheOfFile() };
  writeTree(after, directory);
  const [full, affected] = [await check(options), await check({ ...options, affected: true })];
  expect(outcomeOf(affected)).toEqual(outcomeOf(full));
  const found = full.findings.filter((finding) => finding.new);
  return { found: found.map(({ rule, severity }) => `${severity} ${rule}`).sort(), rendered: renderedBy(affected) };
}

const bystander = { ...app('other'), 'other/all.yaml': crd('other.example.org') };
const withClaims = { ...app('web'), ...chart({ data: claim('data'), logs: claim('logs') }) };
const guardData = { 'web/templates/data.yaml': guarded(claim('data')) };

testWithTools('a new guard on an API that a neighbour brings deletes nothing', async () => {
  expect(await checkBothWays({ ...withClaims, ...operator(), ...bystander }, guardData)).toEqual({
    found: [],
    rendered: ['operator', 'web'],
  });
});

testWithTools('a new guard on an API that Git does not show is doubt, but only for what it guards', async () => {
  const { found } = await checkBothWays(withClaims, { ...guardData, 'web/templates/logs.yaml': '' });
  expect(found).toEqual(['error data-loss', 'warning data-loss']);
});

testWithTools('a new guard on a version that the CRD lacks is no doubt', async () => {
  const change = { 'web/templates/data.yaml': guarded(claim('data'), has('example.com/v2')) };
  expect((await checkBothWays({ ...withClaims, ...operator() }, change)).found).toEqual(['error data-loss']);
});

for (const resource of [crd(), service]) {
  testWithTools(`a new ${resource.kind} brings out what a chart guards`, async () => {
    const before = { ...app('web'), ...chart({ bad: guarded(configMap('Bad')) }), ...operator(configMap('a')) };
    const { found } = await checkBothWays(before, { 'operator/api.yaml': resource });
    expect(found).toEqual(['error invalid-resource']);
  });
}

testWithTools('a fault in what is rendered only for want of an API is lowered, and its neighbour is not', async () => {
  const templates = { bad: guarded(configMap('Bad'), `not (${has('example.com/v1')})`), worse: configMap('Worse') };
  const { findings } = await checkTree({ ...app('web'), ...chart(templates) });
  expect(findings.map(({ file, severity }) => [file, severity]).sort()).toEqual([
    ['web/templates/bad.yaml', 'notice'],
    ['web/templates/worse.yaml', 'error'],
  ]);
});

testWithTools('a reference to what a guard may keep is doubted', async () => {
  const user = deployment('web');
  user.spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: 'extra' } }];
  const before = { ...app('web'), ...chart({ user, extra }) };
  const directory = scratch();
  const base = commit(directory, before);
  writeTree({ 'web/templates/extra.yaml': guarded(extra) }, directory);
  const { findings } = await check({ directory, base, repoUrls: [repoURL], cache: cacheOfFile() });
  expect(findings).toMatchObject([{ rule: 'broken-reference' }]);
  expect(findings[0].related[0].label).toContain('It asks for example.com/v1');
});
