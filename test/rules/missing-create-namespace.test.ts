import { expect, test } from 'vitest';
import { missingCreateNamespace as rule } from '../../src/rules/missing-create-namespace/index.ts';
import { checkChange, checkFolder, findingsOf } from '../support/check.ts';
import { application, configMap, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';

const find = (syncPolicy, more = {}) =>
  findingsOf(rule, { 'app.yaml': application('web', { syncPolicy }), 'web/config.yaml': configMap('web'), ...more });
const create = { syncOptions: ['CreateNamespace=true'] };
const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };

test('a namespace that nothing creates is only a notice, with no fix', async () => {
  expect(await find({})).toMatchObject([{ severity: 'notice', source: 'namespace: shop', fix: undefined }]);
});

test('the option, a Namespace, another Application or an explicit false settles it', async () => {
  expect(await find(create)).toEqual([]);
  expect(await find({}, { 'web/namespace.yaml': namespace })).toEqual([]);
  expect(await find({}, { 'other.yaml': application('other', { source: remoteChart, syncPolicy: create }) })).toEqual(
    [],
  );
  expect(await find({ syncOptions: ['CreateNamespace=false'] })).toEqual([]);
});

test('managedNamespaceMetadata needs the option even when the namespace exists', async () => {
  const managedNamespaceMetadata = { labels: { team: 'shop' } };
  expect(await find({ managedNamespaceMetadata }, { 'web/namespace.yaml': namespace })).toMatchObject([
    { severity: 'warning', source: 'managedNamespaceMetadata:', fix: { description: 'add CreateNamespace=true' } },
  ]);
  expect(await find({ managedNamespaceMetadata, ...create })).toEqual([]);
});

test('the option creates only the destination namespace', async () => {
  expect(await find(create, { 'web/config.yaml': configMap('web', {}, { namespace: 'billing' }) })).toMatchObject([
    { severity: 'notice', source: 'namespace: billing' },
  ]);
});

testWithTools('kustomize.namespace that differs from the destination is such a namespace', async () => {
  const source = { repoURL, path: 'web', kustomize: { namespace: 'billing' } };
  const more = {
    'app.yaml': application('web', { source, syncPolicy: create }),
    'web/kustomization.yaml': { resources: ['config.yaml'] },
  };
  expect(await find(create, more)).toMatchObject([{ message: expect.stringContaining('billing') }]);
});

test.each([
  ['project.openshift.io/v1', 0],
  ['kargo.akuity.io/v1alpha1', 0],
  ['example.com/v1', 1],
])('a Project of %s leaves %i findings', async (apiVersion, count) => {
  expect(await find({}, { 'web/project.yaml': { ...namespace, apiVersion, kind: 'Project' } })).toHaveLength(count);
});

testWithTools('a chart that does not render may hold the Namespace', async () => {
  const chart = {
    'app.yaml': application('web'),
    'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'web/templates/fails.yaml': '{{ fail "no" }}',
  };
  expect(await findingsOf(rule, chart)).toEqual([]);
});

const operator = (valuesObject, namespace = 'default') => ({
  'operator.yaml': application('operator', {
    source: { ...remoteChart, helm: { valuesObject } },
    destination: { name: 'in-cluster', namespace },
  }),
});

test.each([
  [{ namespaces: ['shop'] }, 'default', 0],
  [{ tenants: { shop: { quota: 1 } } }, 'default', 0],
  [{ namespace: { create: true } }, 'shop', 0],
  [{ title: 'shop' }, 'default', 1],
  [{ namespaceOverride: 'shop' }, 'shop', 2],
])('an unfetched chart with the values %j in %s leaves %i notices', async (values, namespace, count) => {
  expect(await find({}, operator(values, namespace))).toHaveLength(count);
});

test('a change to such values is judged alike with --affected', async () => {
  const web = { 'app.yaml': application('web'), 'web/config.yaml': configMap('web') };
  const folder = scratch();
  const base = commit(folder, { ...web, ...operator({ namespaces: ['shop'] }) });
  const { findings } = await checkFolder(writeTree(operator({ namespaces: [] }), folder), { base, affected: true });
  expect(findings).toMatchObject([
    { rule: rule.id, file: 'app.yaml', severity: 'warning', new: true },
    { rule: 'unchecked-source' },
  ]);
});

const appWith = (syncPolicy, name = 'shop') => ({
  'app.yaml': application('web', { syncPolicy, destination: { name: 'in-cluster', namespace: name } }),
});
const placed = (name) => ({ 'web/more.yaml': configMap('more', {}, { namespace: name }) });

async function warnings(before, change) {
  const { findings } = await checkChange({ 'web/config.yaml': configMap('web'), ...before }, change, [rule]);
  return findings.filter((each) => each.new && each.severity === 'warning');
}

test.each([
  ['drops the option', appWith(create), appWith({}), 'After this change nothing'],
  [
    'moves the Application',
    { ...appWith({}), 'web/ns.yaml': namespace },
    appWith({}, 'store'),
    'from the namespace shop',
  ],
  ['moves a resource', { ...appWith(create), ...placed('shop') }, placed('example'), 'in the namespace example'],
  [
    'leaves the resources outside the destination',
    { ...appWith(create), 'web/config.yaml': configMap('web', {}, { namespace: 'shop' }) },
    appWith(create, 'toolbox'),
    'for the destination namespace only',
  ],
  ['adds a resource with a slip', appWith({}), placed('shpo'), 'in the namespace shpo'],
])('a change that %s gets one warning', async (_, before, change, words) => {
  expect(await warnings(before, change)).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test.each([
  ['declines the option', appWith(create), appWith({ syncOptions: ['CreateNamespace=false'] })],
  ['replaces the option with a Namespace', appWith(create), { ...appWith({}), 'web/ns.yaml': namespace }],
  [
    'changes a destination that the resources never were in',
    { ...appWith(create), 'web/config.yaml': configMap('web', {}, { namespace: 'tools' }) },
    appWith(create, 'toolbox'),
  ],
  ['moves between namespaces from elsewhere', appWith({}), appWith({}, 'store')],
  ['adds a resource to a namespace unlike any other', appWith(create), placed('monitoring')],
  [
    'moves a resource to a namespace that is in use',
    { ...appWith(create), ...placed('shop'), 'web/old.yaml': configMap('old', {}, { namespace: 'tools' }) },
    placed('tools'),
  ],
])('a change that %s gets no warning', async (_, before, change) => {
  expect(await warnings(before, change)).toEqual([]);
});
