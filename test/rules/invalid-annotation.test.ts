import { expect, test } from 'vitest';
import { invalidAnnotation } from '../../src/rules/invalid-annotation.ts';
import { findingsOf } from '../support/check.ts';
import { application, deployment, setOf } from '../support/manifests.ts';

const argo = (name, value) => ({ [`argocd.argoproj.io/${name}`]: value });
const checkResource = (resource) =>
  findingsOf(invalidAnnotation, { 'app.yaml': application('web'), 'web/a.yaml': resource });
const check = (annotations) => checkResource(deployment('api', {}, { annotations }));

test.each([
  [argo('hook', 'presync'), 'never applied', 'Write PreSync.'],
  [argo('hook', 'PreSync, post-sync'), 'Argo CD ignores it', 'Write PostSync.'],
  [{ ...argo('hook', 'Before'), 'helm.sh/hook': 'pre-install' }, 'Argo CD ignores it', 'Use one of'],
  [argo('hook-delete-policy', 'hook-succeeded'), 'Argo CD ignores it', 'Write HookSucceeded.'],
  [argo('sync-wave', '1.5'), 'goes in wave 0', 'whole number'],
  [argo('sync-wave', 1), 'must be a string', 'quotes'],
  [argo('sync-waves', '1'), 'does not know', 'argocd.argoproj.io/sync-wave.'],
  [{ 'argoproj.io/hook': 'PreSync' }, 'does not know', 'argocd.argoproj.io/hook.'],
  [argo('compare-options', 'ServerSideDiff=true'), 'only on an Application', 'Move it'],
  [argo('compare-options', 'ignoreExtraneous'), 'Argo CD ignores it', 'Write IgnoreExtraneous.'],
  [argo('tracking-id', 'web'), 'is not of the form', 'Remove'],
  [argo('tracking-id', 'web:apps/Deployment:other/api'), 'names another object', 'Remove'],
])('%j', async (annotations, words, help) => {
  expect(await check(annotations)).toMatchObject([
    {
      severity: words === 'must be a string' ? 'error' : 'warning',
      message: expect.stringContaining(words),
      help: expect.stringContaining(help),
      source: expect.stringContaining(Object.keys(annotations)[0]),
      applications: [{ name: 'web' }],
    },
  ]);
});

test('valid annotations are quiet', async () => {
  const annotations = {
    ...argo('hook', 'PreSync, PostSync'),
    ...argo('hook-delete-policy', 'BeforeHookCreation,HookSucceeded'),
    ...argo('sync-wave', '-3'),
    ...argo('compare-options', 'IgnoreExtraneous'),
    ...argo('tracking-id', 'web:apps/Deployment:shop/api'),
    ...argo('sync-options', 'Prune=false'),
    'helm.sh/hook': 'test',
    'workflows.argoproj.io/hook': 'a',
  };
  expect(await check(annotations)).toEqual([]);
});

test('a wave as a label or on the pod template, unless the object has one too', async () => {
  const wave = argo('sync-wave', '1');
  const onPods = (metadata) => {
    const resource = deployment('api', {}, metadata);
    resource.spec.template.metadata.annotations = wave;
    return checkResource(resource);
  };
  expect(await checkResource(deployment('api', {}, { labels: wave }))).toHaveLength(1);
  expect(await onPods({})).toHaveLength(1);
  expect(await onPods({ annotations: wave })).toEqual([]);
});

test('an Application takes its own compare options and those of a resource', async () => {
  const annotations = argo('compare-options', 'ServerSideDiff=true,IncludeMutationWebhook=true,IgnoreExtraneous');
  expect(await findingsOf(invalidAnnotation, { 'app.yaml': application('web', {}, { annotations }) })).toEqual([]);
});

test("a set's template is one finding, and an unknown value none", async () => {
  const set = (generator) => {
    const template = {
      metadata: { name: '{{name}}', annotations: argo('sync-wave', '{{name}}') },
      spec: application('web').spec,
    };
    return {
      'set.yaml': setOf({ name: 'shops', namespace: 'argocd' }, { generators: [generator], template }),
    };
  };
  const elements = [{ name: 'a' }, { name: 'b' }];
  expect(await findingsOf(invalidAnnotation, set({ list: { elements } }))).toHaveLength(1);
  expect(await findingsOf(invalidAnnotation, set({ clusters: { selector: { matchLabels: { env: 'a' } } } }))).toEqual(
    [],
  );
});
