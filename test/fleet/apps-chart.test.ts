import { expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const entry = { ...application('web').spec, syncPolicy: { syncOptions: ['CreateNamespace=true', 'SelfHeal=true'] } };
const values = { applications: { web: entry, off: null } };
const workload = { 'web/all.yaml': [deployment('web', { replicas: 2 }), hpa('web')] };
const appsChart = { ...remoteChart, chart: 'argocd-apps' };
const serious = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'notice').map(({ rule, file, source }) => [rule, file, source]);
const expectBoth = async (file, files) =>
  expect(serious(await checkTree({ ...workload, ...files }))).toEqual([
    ['invalid-sync-option', file, '- SelfHeal=true'],
    ['hpa-replicas', 'web/all.yaml', 'replicas: 2'],
  ]);
const names = ({ fleet }) => fleet.applications.map(({ name }) => name);

test.each([
  ['a loose file', { 'boot.yaml': values }],
  ['a list, as before version 2', { 'boot.yaml': { applications: [{ name: 'web', ...entry }] } }],
  ['valuesObject', { 'boot.yaml': application('a', { source: { ...appsChart, helm: { valuesObject: values } } }) }],
  ['values', { 'boot.yaml': application('a', { source: { ...appsChart, helm: { values: toYaml(values) } } }) }],
  [
    'a lent value file',
    {
      'app.yaml': application('a', {
        sources: [
          { ...appsChart, helm: { valueFiles: ['$own/boot.yaml'] } },
          { repoURL, ref: 'own' },
        ],
      }),
      'boot.yaml': values,
    },
  ],
])('the Applications in %s are followed', (_, files) => expectBoth('boot.yaml', files));

const dependency = { name: 'argocd-apps', alias: 'apps', version: '2.0.0', repository: 'https://charts.example.com' };
const umbrella = { apiVersion: 'v2', name: 'boot', version: '1.0.0', dependencies: [dependency] };

testWithTools("a dependency's values are laid over each other", () =>
  expectBoth('boot/values-prod.yaml', {
    'boot/Chart.yaml': umbrella,
    'boot/values.yaml': { apps: { applications: { web: application('web').spec, gone: entry } } },
    'boot/values-prod.yaml': { apps: { applications: { web: { syncPolicy: entry.syncPolicy }, gone: null } } },
  }),
);

test('a set is expanded, without the fields that the chart drops', async () => {
  const template = { metadata: { name: '{{name}}', annotations: { wave: 1 }, other: 1 }, spec: entry };
  const applicationsets = { all: { generators: [{ list: { elements: [{ name: 'a' }] } }], template, other: 1 } };
  const result = await checkTree({ ...workload, 'boot.yaml': { applicationsets } });
  expect(names(result)).toEqual(['a']);
  expect(result.findings.map(({ rule }) => rule)).not.toContain('invalid-manifest');
});

test('values of another shape or chart, and entries that are not whole, give nothing', async () => {
  const result = await checkTree({
    'app.yaml': application('a', { source: { ...remoteChart, helm: { valuesObject: values } } }),
    'other.yaml': { ...values, replicas: 1 },
    'part.yaml': { applications: { web: { ...entry, destination: { namespace: 'shop' } } } },
  });
  expect(names(result)).toEqual(['a']);
});

testWithTools("the values of a kustomization's helmCharts are read, unless it may patch the result", async () => {
  const helmCharts = [{ name: 'argocd-apps', version: '2.0.2', repo: remoteChart.repoURL, valuesFile: 'values.yaml' }];
  const files = (more) => ({ 'boot/kustomization.yaml': { helmCharts, ...more }, 'boot/values.yaml': values });
  await expectBoth('boot/values.yaml', files({ namespace: 'argocd' }));
  expect(names(await checkTree({ ...workload, ...files({ namePrefix: 'prod-' }) }))).toEqual([]);
});
