import { expect, test } from 'vitest';
import { excludedResource } from '../../src/rules/excluded-resource.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, configMap } from '../support/manifests.ts';

const object = (apiVersion, kind, metadata = {}) => ({ apiVersion, kind, metadata: { name: 'db', ...metadata } });
const skipped = object('v1', 'Event', { annotations: { 'argocd.argoproj.io/hook': 'Skip' } });
const resources = [configMap('db'), object('v1', 'Endpoints'), object('velero.io/v1', 'Backup'), skipped];
const cm = (key, list) => ({ 'apps/cm.yaml': argocdCm({ [`resource.${key}`]: JSON.stringify(list) }) });

async function reported(files, spec = {}) {
  const tree = { 'apps/web.yaml': application('web', spec), 'web/all.yaml': resources, ...files };
  return (await findingsOf(excludedResource, tree)).map(({ severity, source }) => `${severity} ${source}`);
}

test('an excluded kind is reported on the resource, with the item that excludes it', async () => {
  const exclusions = '- kinds: [Other]\n- apiGroups: ["*.io"]\n  kinds: ["*"]\n';
  const files = { 'apps/web.yaml': application('web'), 'web/all.yaml': resources };
  const findings = await findingsOf(excludedResource, {
    ...files,
    'apps/cm.yaml': argocdCm({ 'resource.exclusions': exclusions }),
  });
  expect(findings).toMatchObject([
    {
      severity: 'warning',
      source: 'kind: Backup',
      message: expect.stringContaining('Backup shop/db is never applied'),
      related: [{ file: 'apps/cm.yaml', line: 11 }],
    },
  ]);
});

test('the stock list is a notice, and the kinds that are always left out a warning', async () => {
  expect(await reported({ 'web/lease.yaml': object('coordination.k8s.io/v1', 'Lease') })).toEqual([
    'warning kind: Lease',
    'notice kind: Endpoints',
  ]);
});

test.each([
  ['Argo CD 2', { '.argo-lookout.yaml': { argocdVersion: '2.14' } }],
  ['an empty list', cm('exclusions', [])],
  [
    'a list that the chart is told to drop',
    { 'argocd/values.yaml': { configs: { cm: { 'resource.exclusions': '' } } } },
  ],
  ['a glob among the kinds, where it is plain text', cm('exclusions', [{ kinds: ['Back*', 'backup'] }])],
  ['a list for another cluster', cm('exclusions', [{ kinds: ['Backup'], clusters: ['https://prod.*'] }])],
  [
    'two installations, of which one allows it',
    {
      'a/cm.yaml': cm('exclusions', [{ kinds: ['Backup'] }])['apps/cm.yaml'],
      'b/cm.yaml': cm('exclusions', [])['apps/cm.yaml'],
    },
  ],
])('%s is quiet', async (_, files) => {
  expect(await reported(files)).toEqual([]);
});

test('inclusions keep all other kinds out, on the clusters that they cover', async () => {
  const core = [{ apiGroups: [''], clusters: ['https://kubernetes.*'] }];
  expect(await reported(cm('inclusions', core))).toEqual(['warning kind: Backup', 'notice kind: Endpoints']);
  for (const destination of [{ server: 'https://prod.example.com' }, { name: 'prod' }])
    expect(await reported(cm('inclusions', core), { destination })).toEqual(['notice kind: Endpoints']);
});

test('inclusions that keep nearly everything out are one finding', async () => {
  const kinds = ['Service', 'Secret', 'ServiceAccount', 'Namespace'].map((kind) => object('v1', kind));
  const files = { ...cm('inclusions', [{ kinds: ['EndpointSlice'] }]), 'web/more.yaml': kinds };
  expect(await reported(files)).toEqual([expect.stringMatching(/^warning resource.inclusions:/)]);
});
