import { expect, test } from 'vitest';
import { editsBetween } from '../../src/repo/edits.ts';
import { configMap, remoteChart } from '../support/manifests.ts';
import { serve } from './servers.ts';
import { chart, printing, requestFor, useRenderer } from './support.ts';

const files = {
  'plain/a.yaml': configMap('a'),
  'plain/README.md': 'a',
  'base/kustomization.yaml': { resources: ['a.yaml'] },
  'base/a.yaml': configMap('a'),
  'overlay/kustomization.yaml': { resources: ['../base', 'https://git.example.com/a/b?ref=v1'] },
  ...chart('web', { 'templates/a.yaml': printing('.Values'), 'prod.yaml': 'a: 1', 'test.yaml': 'a: 2' }),
  ...chart('reader', { 'templates/a.yaml': printing('.Files.Get "values-b.yaml"'), 'values-b.yaml': 'a: 1' }),
};
const plain = { path: 'plain' };
const overlay = { path: 'overlay', kustomize: { components: ['extra'], ignoreMissingComponents: true } };
const web = {
  path: 'web',
  helm: { valueFiles: ['prod.yaml', 'local.yaml', '/env/*.yaml'], ignoreMissingValueFiles: true },
};
const remote = [{ ...remoteChart, helm: { valueFiles: ['$here/web/prod.yaml'] } }, { ref: 'here' }];
const plugin = { path: 'overlay', plugin: { name: 'a' } };
const planOf = (tree, source, options) => useRenderer().plan(requestFor(tree, source, options));

test.each([
  ['plain/a.yaml', plain],
  ['plain/new.yaml', plain],
  ['plain/kustomization.yaml', plain],
  ['plain/.argocd-source.yaml', plain],
  ['gone/a.yaml', { path: 'gone' }],
  ['base/a.yaml', overlay],
  ['base/kustomization.yml', overlay],
  ['overlay/extra/kustomization.yaml', overlay],
  ['base/a.yaml', plugin],
  ['web/prod.yaml', web],
  ['web/local.yaml', web],
  ['env/eu.yaml', web],
  ['web/templates/new.yaml', web],
  ['web/charts/db.tgz', web],
  ['reader/values-b.yaml', { path: 'reader' }],
  ['web/prod.yaml', remote],
])('writing %s changes the key, and touches the plan of either side: %j', (path, source) => {
  const [before, after] = [planOf(files, source), planOf({ ...files, [path]: 'b: 2' }, source)];
  expect(after.key()).not.toBe(before.key());
  const edits = editsBetween(before.request.repo, after.request.repo);
  expect([before.isTouchedBy(edits), after.isTouchedBy(edits)]).toEqual([true, true]);
});

test.each([
  ['plain/README.md', plain],
  ['plain/below/a.yaml', plain],
  ['base/unlisted.yaml', overlay],
  ['web/test.yaml', web],
  ['web/README.md', web],
  ['web/test.yaml', remote],
])('writing %s leaves the key: %j', (path, source) => {
  expect(planOf({ ...files, [path]: 'b: 2' }, source).key()).toBe(planOf(files, source).key());
});

test('the key holds what the Application and the settings give, where the render can see it', () => {
  const key = (source, options) => planOf(files, source, options).key();
  expect(key(web, { name: 'other' })).toBe(key(web));
  expect(key({ ...plain, targetRevision: 'main' })).toBe(key(plain));
  const keys = [
    key(web),
    key(web, { kubernetesVersion: '1.30' }),
    key({ ...web, helm: { ...web.helm, parameters: [{ name: 'a', value: 'b' }] } }),
    key(overlay),
    key(overlay, { buildOptions: '--enable-helm' }),
    key({ path: 'overlay', kustomize: { namePrefix: 'a' } }),
    key(plugin),
    key({ ...plugin, plugin: { name: 'b' } }),
    key(remote),
    key(remote, { name: 'other' }),
    key([{ ...remote[0], targetRevision: '2.0.0' }, remote[1]]),
  ];
  expect(new Set(keys).size).toBe(keys.length);
});

test('planning runs nothing and downloads nothing', async () => {
  const { url, requests } = await serve();
  const renderer = useRenderer({ remote: true });
  const tree = { ...files, 'overlay/kustomization.yaml': { resources: [`${url}/a.yaml`] } };
  const plans = [overlay, web, { ...remoteChart, repoURL: url }].map((each) => renderer.plan(requestFor(tree, each)));
  expect(plans.map(({ tool }) => tool)).toEqual(['kustomize', 'helm', 'helm']);
  await fetch(`${url}/last`);
  expect([renderer.runs(), requests]).toEqual([0, ['/last']]);
});
