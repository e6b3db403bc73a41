import { expect, test } from 'vitest';
import { check } from '../../src/commands/check.ts';
import { useBundle } from '../support/bundle.ts';
import { application, argocdCm, configMap, deployment, hpa, remoteChart, repoURL } from '../support/manifests.ts';
import { commit, scratch, writeTree } from '../support/tree.ts';
import { outcomeOf, renderedBy } from './outcome.ts';

const cli = useBundle('cli.js');
const syncPolicy = { automated: { selfHeal: true }, syncOptions: ['CreateNamespace=true'] };
const on = (cluster, name, spec = {}) =>
  application(name, { destination: { name: cluster, namespace: 'shop' }, syncPolicy, ...spec });
const webWith = (container, spec = {}) => {
  const web = deployment('web', spec);
  Object.assign(web.spec.template.spec.containers[0], container);
  return web;
};
const fleet = {
  'root.yaml': application('root', { destination: { name: 'in-cluster', namespace: 'argocd' } }),
  'root/cm.yaml': argocdCm({ url: 'https://cd.example.com' }),
  'root/apps.yaml': [on('east', 'web'), on('east', 'scaler'), on('east', 'config'), on('west', 'far')],
  'root/chart.yaml': on('west', 'chart', { source: remoteChart }),
  'web/web.yaml': webWith({ envFrom: [{ configMapRef: { name: 'settings' } }] }),
  'scaler/hpa.yaml': hpa('web'),
  'config/settings.yaml': configMap('settings', { level: 'info' }),
  'far/old-fault.yaml': [deployment('far', { replicas: 2 }), hpa('far')],
};
const uses = { envFrom: [{ configMapRef: { name: 'settings' } }] };

test.each([
  ['an image', { 'web/web.yaml': webWith({ ...uses, image: 'nginx:1.27' }) }, 'root web', []],
  ['a value', { 'config/settings.yaml': configMap('settings', { level: 'debug' }) }, 'config root', []],
  ['a file that nothing reads', { 'README.md': 'Hello.\n' }, 'root', []],
  [
    "a remote chart's version",
    { 'root/chart.yaml': on('west', 'chart', { source: { ...remoteChart, targetRevision: '1.5.0' } }) },
    'chart root',
    [],
  ],
  [
    'a rename',
    { 'config/settings.yaml': configMap('options', { level: 'info' }) },
    'config root scaler web',
    ['broken-reference'],
  ],
  [
    'a replica count',
    { 'web/web.yaml': webWith(uses, { replicas: 3 }) },
    'config far root scaler web',
    ['hpa-replicas'],
  ],
  [
    'argocd-cm',
    { 'root/cm.yaml': argocdCm({ url: 'https://argo.example.com' }) },
    'chart config far root scaler web',
    [],
  ],
  [
    'the settings',
    { '.argo-lookout.yaml': { rules: { 'manual-prune': 'off' } } },
    'chart config far root scaler web',
    [],
  ],
])('an edit to %s', async (_, change, rendered, rules) => {
  const directory = scratch();
  const options = { directory, repoUrls: [repoURL], cache: false, base: commit(directory, fleet) };
  writeTree(change, directory);
  const result = await check({ ...options, affected: true });
  expect(renderedBy(result).join(' ')).toBe(rendered);
  expect(result.findings.filter((finding) => finding.new).map(({ rule }) => rule)).toEqual(rules);
  expect(outcomeOf(result)).toEqual(outcomeOf(await check(options)));
});

test('the command says what it leaves out, keeps old findings nearby, and refuses what needs them all', async () => {
  const cwd = scratch();
  const base = commit(cwd, { ...fleet, '.argo-lookout.yaml': { repoUrls: [repoURL] } });
  const report = async (change) => {
    writeTree(change, cwd);
    return JSON.parse((await cli(['check', '--base', base, '--affected', '--format', 'json'], { cwd })).stdout);
  };
  expect(await report({ 'config/settings.yaml': configMap('settings', { level: 'debug' }) })).toMatchObject({
    findings: [],
    unchecked: [],
    summary: { applications: 6, sources: 2, rendered: 2 },
    notes: ['Rendered only what this change can reach: 2 of 6 Applications. Old findings elsewhere are left out.'],
  });
  const { findings } = await report({
    'far/old-fault.yaml': [deployment('far', { replicas: 2 }), hpa('far', { maxReplicas: 5 })],
  });
  expect(findings).toMatchObject([{ rule: 'hpa-replicas', new: false }]);
  for (const [args, says] of [
    [[], 'needs --base'],
    [['--base', base, '--format', 'sarif'], '--format sarif'],
    [['--base', base, '--format', 'gitlab'], '--format gitlab'],
  ])
    expect(await cli(['check', '--affected', ...args], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(says),
    });
});
