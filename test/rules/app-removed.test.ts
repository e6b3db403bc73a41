import { expect, test } from 'vitest';
import { appRemoved } from '../../src/rules/app-removed.ts';
import { checkChange } from '../support/check.ts';
import { deploying, syncOptions } from '../support/diff.ts';
import { application, configMap, deployment } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';

const both = ['staging', 'prod'];
const web = { 'web/web.yaml': deployment('web') };
const findings = async (before, after) => (await checkChange({ ...web, ...before }, after, [appRemoved])).findings;
const edit = (before, after, files = {}) => findings({ 'set.yaml': before, ...files }, { 'set.yaml': after });

test('a dropped element is reported on the generators', async () => {
  const claim = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' } };
  expect(await edit(setOver(both), setOver(['staging']), { 'web/claim.yaml': claim })).toMatchObject([
    {
      severity: 'warning',
      new: true,
      source: 'generators:',
      applications: [{ name: 'web-prod' }],
      message: expect.stringMatching(/drops Application web-prod .* every PersistentVolumeClaim/),
    },
  ]);
});

test('a rename is reported on the name', async () => {
  expect(await edit(setOver(both), setOver(both, { metadata: { name: '{{env}}-web' } }))).toMatchObject([
    { source: 'name: "{{env}}-web"', message: expect.stringContaining('web-staging becomes staging-web') },
  ]);
});

const preserve = { syncPolicy: { preserveResourcesOnDeletion: true } };
const finalizers = ['resources-finalizer.argocd.argoproj.io/background'];

test.each([
  ['preserving only from this change on', {}, { set: preserve }],
  ['a finalizer in the template', { set: preserve, metadata: { finalizers } }, { set: preserve }],
])('resources go despite %s', async (_, before, after) => {
  expect(await edit(setOver(both, before), setOver(['staging'], after))).toHaveLength(1);
});

test.each([
  ['resources are preserved', { set: preserve }],
  ['the set may not delete', { set: { syncPolicy: { applicationsSync: 'create-update' } } }],
])('quiet when %s', async (_, options) => {
  expect(await edit(setOver(both, options), setOver(['staging'], options))).toEqual([]);
});

test('quiet when every resource is kept', async () => {
  const kept = deployment('web', {}, { annotations: { 'argocd.argoproj.io/sync-options': 'Delete=false' } });
  expect(await edit(setOver(both), setOver(['staging']), { 'web/web.yaml': kept })).toEqual([]);
});

test('quiet when the set no longer generates', async () => {
  expect(await edit(setOver(both), setOver(both, { set: { goTemplate: true } }))).toEqual([]);
});

test('quiet when the file is only moved', async () => {
  expect(await findings({ 'set.yaml': setOver(both) }, { 'set.yaml': null, 'sets/a.yaml': setOver(both) })).toEqual([]);
});

test('a deleted set counts only under a parent that still renders', async () => {
  const files = { 'sets/web.yaml': setOver(both), 'sets/other.yaml': application('other', { source: null }) };
  const parent = { 'root.yaml': application('sets', { syncPolicy: { automated: { prune: true } } }) };
  expect(await findings(files, { 'sets/web.yaml': null })).toEqual([]);
  expect(await findings({ ...files, ...parent }, { 'sets/web.yaml': 'apiVersion: v1\nkind: A\nmetadata: [' })).toEqual(
    [],
  );
  expect(await findings({ ...files, ...parent }, { 'sets/web.yaml': null })).toMatchObject([
    { file: 'root.yaml', message: expect.stringContaining('deletes ApplicationSet web') },
  ]);
});

test('quiet when only the list of clusters in the settings changes', async () => {
  const set = setOver([], {
    metadata: { name: 'web-{{name}}' },
    spec: { destination: { server: '{{server}}' } },
    set: { generators: [{ clusters: {} }] },
  });
  const settings = (names) => ({ clusters: names.map((name) => ({ name, server: `https://${name}.example.com` })) });
  const before = { 'set.yaml': set, '.argo-lookout.yaml': settings(both) };
  expect(await findings(before, { '.argo-lookout.yaml': settings(['prod']) })).toEqual([]);
});

test('an Application made from a stand-in cluster gets a notice', async () => {
  const onEveryCluster = (environments) => {
    const generators = [{ matrix: { generators: [{ clusters: {} }, ...setOver(environments).spec.generators] } }];
    const spec = { destination: { server: '{{server}}', namespace: '{{env}}' } };
    const set = setOver([], { metadata: { name: '{{name}}-{{env}}' }, spec, set: { generators } });
    set.spec.generators[0].matrix.generators[0].clusters.selector = { matchLabels: { tier: 'workload' } };
    return set;
  };
  expect(await edit(onEveryCluster(both), onEveryCluster(['prod']))).toMatchObject([{ severity: 'notice' }]);
});

const child = (name, metadata = { finalizers }) => deploying(name, 'web', 'shop', null, metadata);
const family = (...children) => ({
  'root.yaml': deploying('root', 'apps', 'argocd'),
  'apps/all.yaml': [configMap('stay'), ...children],
});

test('a written child that its parent prunes or renames is reported on the edited line', async () => {
  expect(await findings(family(child('web')), family())).toMatchObject([
    {
      file: 'apps/all.yaml',
      message: expect.stringContaining('removes Application web. Application root will prune it'),
    },
  ]);
  expect(await findings(family(child('web')), family(child('shop')))).toMatchObject([
    { source: 'name: shop', message: expect.stringContaining('renames Application web to shop') },
  ]);
});

test('quiet for a written child without a finalizer, or with a guard', async () => {
  const guarded = child('guarded', { finalizers, ...syncOptions('Prune=false') });
  expect(await findings(family(child('web', {}), guarded), family())).toEqual([]);
});
