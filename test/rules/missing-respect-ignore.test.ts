import { expect, test } from 'vitest';
import { missingRespectIgnore } from '../../src/rules/missing-respect-ignore.ts';
import { findingsOf } from '../support/check.ts';
import { fixTree } from '../support/fix.ts';
import { application, argocdCm, deployment, hpa, repoURL } from '../support/manifests.ts';

const workload = { group: 'apps', kind: 'Deployment' };
const replicas = { ...workload, jsonPointers: ['/spec/replicas'] };
const remote = { repoURL: 'https://charts.example.com', chart: 'web', targetRevision: '1.0.0' };
const web = deployment('web', { replicas: 2 });
const local = (rules, ...resources) => ({
  'app.yaml': application('web', { ignoreDifferences: rules }),
  'web/all.yaml': resources,
});
const lone = (...rules) => ({ 'app.yaml': application('web', { source: remote, ignoreDifferences: rules }) });
const found = (files) => findingsOf(missingRespectIgnore, files);

test('an autoscaled count is a warning on the rule, with the hidden line', async () => {
  const labels = { ...workload, jsonPointers: ['/spec/template/metadata/labels/app'] };
  const [finding, ...others] = await found(local([labels, replicas], web, hpa('web')));
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ severity: 'warning', file: 'app.yaml', source: '- /spec/replicas' });
  expect(finding.preview).toContain('!   replicas: 2');
  expect(finding.related.map(({ label }) => label)).toEqual(['Git sets replicas: 2', 'HorizontalPodAutoscaler web']);
});

test('for a rule of argocd-cm it stands in the Application', async () => {
  const cm = argocdCm({ 'resource.customizations.ignoreDifferences.all': 'jsonPointers: [/spec/replicas]' });
  const [finding] = await found({ ...local([], web, hpa('web')), 'cm.yaml': cm });
  expect(finding.file).toBe('app.yaml');
  expect(finding.related.at(-1).file).toBe('cm.yaml');
});

test.each([
  ['a count with no autoscaler in sight', local([replicas], web)],
  ['a lone Application with a remote chart', lone(replicas)],
  ['a lone Application whose path is missing', { 'app.yaml': application('web', { ignoreDifferences: [replicas] }) }],
])('%s is a notice, with no fix', async (_, files) => {
  expect(await found(files)).toMatchObject([{ severity: 'notice', source: '- /spec/replicas', fix: undefined }]);
});

test('an autoscaler for a chart that was not rendered makes it a warning', async () => {
  const beside = (rule) => ({
    'app.yaml': application('web', { sources: [remote, { repoURL, path: 'web' }], ignoreDifferences: [rule] }),
    'web/hpa.yaml': hpa('web'),
  });
  expect(await found(beside(replicas))).toMatchObject([{ severity: 'warning', fix: undefined }]);
  expect(await found(beside({ ...replicas, name: 'api' }))).toMatchObject([{ severity: 'notice' }]);
  const fixed = await fixTree(beside({ ...replicas, name: 'web' }), [missingRespectIgnore]);
  expect(fixed.value('app.yaml').spec.syncPolicy).toEqual({ syncOptions: ['RespectIgnoreDifferences=true'] });
});

const rollout = { group: 'argoproj.io', kind: 'Rollout' };
const image = {
  ...rollout,
  jqPathExpressions: ['.spec.template.spec.containers[] | select(.name == "sidecar") | .image'],
};
const asRollout = { ...web, apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout' };

test.each([
  ['no rule', local([], web)],
  ['a field that Git lacks', local([replicas], deployment('web'), hpa('web'))],
  ['a rule for another resource', local([{ ...replicas, name: 'api' }], web)],
  ['status', local([{ ...workload, jsonPointers: ['/status'] }], { ...web, status: { replicas: 1 } })],
  ['status, not rendered', lone({ ...workload, jqPathExpressions: ['.status'] })],
  ['what the API server writes', lone({ ...workload, jqPathExpressions: ['.metadata.generation, .metadata.uid'] })],
  [
    'the same where Git has it',
    local([{ ...workload, jsonPointers: ['/metadata/generation'] }], deployment('web', {}, { generation: 3 })),
  ],
  ["a Namespace's spec", lone({ kind: 'Namespace', jsonPointers: ['/spec/finalizers'] })],
  ['a dead rule', lone({ kind: 'Deployment', jsonPointers: ['/spec/replicas'] })],
  ['a list that would freeze', local([image], asRollout)],
  ['a list that would freeze, not rendered', lone(replicas, image)],
])('quiet for %s', async (_, files) => {
  expect(await found(files)).toEqual([]);
});

test('where a list would freeze, an autoscaled count is reported without advising the option', async () => {
  const scaleTargetRef = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout', name: 'web' };
  const [finding] = await found(local([{ ...replicas, ...rollout }, image], asRollout, hpa('web', { scaleTargetRef })));
  expect(finding).toMatchObject({ severity: 'warning', fix: undefined });
  expect(finding.help).toContain('freeze spec.template.spec.containers of Rollout web');
  expect(finding.help).not.toContain('RespectIgnoreDifferences');
});

test('a broad rule is left to broad-ignore, and beside one there is no fix', async () => {
  expect(await found(lone({ ...workload, jsonPointers: ['/spec'] }))).toEqual([]);
  expect(await found(lone({ ...workload, jsonPointers: ['/spec/replicas', '/spec/template'] }))).toMatchObject([
    { fix: undefined },
  ]);
});

test('injected certificates and normalised fields need no option', async () => {
  const crd = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' };
  const normalised = { ...crd, jsonPointers: ['/spec/preserveUnknownFields'] };
  const injected = {
    group: 'admissionregistration.k8s.io',
    kind: 'MutatingWebhookConfiguration',
    jqPathExpressions: ['.webhooks[]?.clientConfig.caBundle'],
  };
  expect(await found(lone(normalised, injected))).toEqual([]);
  expect(await found(lone(normalised, injected, replicas))).toMatchObject([{ source: '- /spec/replicas' }]);
  const definition = { apiVersion: `${crd.group}/v1`, kind: crd.kind, metadata: { name: 'a.example.com' } };
  expect(await found(local([normalised], { ...definition, spec: { preserveUnknownFields: false } }))).toEqual([]);
});

test('a count that only one of several argocd-cms hides is reset under each', async () => {
  const hiding = argocdCm({ 'resource.customizations.ignoreDifferences.all': 'jsonPointers: [/spec/replicas]' });
  const files = { ...local([], web, hpa('web')), 'cm/a.yaml': argocdCm({ url: 'a' }), 'cm/b.yaml': hiding };
  expect(await found(files)).toMatchObject([{ severity: 'warning', file: 'app.yaml' }]);
});
