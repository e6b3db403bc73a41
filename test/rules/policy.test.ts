import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { policy as rule } from '../../src/rules/policy/index.ts';
import { parseValue } from '../../src/yaml/parse.ts';
import { checkChange, findingsOf } from '../support/check.ts';
import { application, configMap, deployment, remoteChart } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const settings = { '.argo-lookout.yaml': { require: { syncOptions: ['PruneLast=true'] } } };
const withOptions = (...syncOptions) => ({
  ...settings,
  'app.yaml': application('web', { source: remoteChart, syncPolicy: { syncOptions } }),
});

test('a required option must be spelt exactly, and a fix adds it', async () => {
  expect(await findingsOf(rule, withOptions('PruneLast=true'))).toEqual([]);
  expect(await findingsOf(rule, withOptions('PruneLast=True'))).toMatchObject([
    { severity: 'error', source: 'syncOptions:', fix: { description: 'add PruneLast=true' } },
  ]);
});

const manual = [...readFileSync('docs/policies.md', 'utf8').matchAll(/^```yaml\n(policies:.*?)^```$/gms)].flatMap(
  ([, text]) => parseValue(text).policies,
);
const noLatest = manual.find(({ name }) => name === 'no-latest');
const podOf = (container = {}, pod = {}) => {
  const app = { name: 'app', image: 'registry.example.com/web:1.4', resources: { limits: { memory: '1Gi' } } };
  return deployment('web', { template: { spec: { containers: [{ ...app, ...container }], ...pod } } });
};
const core = (kind, fields = {}, metadata = {}) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name: 'web', ...metadata },
  ...fields,
});
const prod = (spec = {}) => application('web-prod', { project: 'shop', source: { ...remoteChart }, ...spec });
const conforming = {
  '.argo-lookout.yaml': { policies: manual },
  'apps.yaml': [application('web', { project: 'shop' }), prod()],
  'web/clean.yaml': [
    podOf(),
    configMap('web', { containers: 'text', volumes: 'text', securityContext: 'text' }),
    core('Service', { spec: { ports: [{ port: 80 }] } }),
    core('Secret'),
    core('CustomResourceDefinition', { spec: { properties: { containers: { type: 'array', items: {} } } } }),
    core('Namespace', {}, { labels: { team: 'shop' } }),
  ],
};

test('the manual has ten policies, and a repository that keeps them has no finding', async () => {
  expect(manual).toHaveLength(10);
  expect(await findingsOf(rule, conforming)).toEqual([]);
});

test.each([
  ['no-latest', podOf({ image: 'registry.example.com/web:latest' }), 'image: registry.example.com/web:latest'],
  ['no-latest', podOf({ image: 'registry.example.com/web' }), 'image: registry.example.com/web'],
  ['our-registry', podOf({}, { initContainers: [{ name: 'init', image: 'busybox:1' }] }), 'image: busybox:1'],
  ['memory-limit', podOf({ resources: { requests: { cpu: 1 } } }), 'resources:'],
  ['no-privileged', podOf({ securityContext: { privileged: true } }), 'privileged: true'],
  ['no-host-path', podOf({}, { volumes: [{ name: 'root', hostPath: { path: '/' } }] }), 'hostPath:'],
  ['no-load-balancer', core('Service', { spec: { type: 'LoadBalancer' } }), 'type: LoadBalancer'],
  ['no-plain-secret', core('Secret', { stringData: { password: 'hunter2' } }), 'stringData:'],
  ['team-label', core('Namespace'), 'metadata:'],
])("the manual's %s stands on its line", async (name, resource, source) => {
  const findings = await findingsOf(rule, { ...conforming, 'web/clean.yaml': resource });
  expect(findings).toMatchObject([{ source, message: expect.stringContaining(`breaks the policy ${name}.`) }]);
  expect(JSON.stringify(findings)).not.toContain('hunter2');
});

test.each([
  ['own-project', { project: 'default' }, 'project: default'],
  ['pinned-revision', { source: { ...remoteChart, targetRevision: '1.x' } }, 'targetRevision: 1.x'],
  [
    'pinned-revision',
    { source: undefined, sources: [{ repoURL: 'https://git.example.com/a', path: 'a' }] },
    '- repoURL: https://git.example.com/a',
  ],
])("the manual's %s judges the Application", async (name, spec, source) => {
  expect(await findingsOf(rule, { ...conforming, 'apps.yaml': prod(spec) })).toMatchObject([
    { source, message: expect.stringContaining(`breaks the policy ${name}.`) },
  ]);
});

const latest = { 'web/clean.yaml': podOf({ image: 'web:latest' }) };
const namesIn = (findings) => findings.map(({ message }) => /the policy ([\w-]+)/.exec(message)[1]).sort();

test('a suppression can single out one policy, in the settings or in a comment', async () => {
  const suppress = [{ rule: 'policy', policy: 'no-latest', application: 'web', reason: 'a test' }];
  const commented = toYaml(latest['web/clean.yaml']).replace(
    'web:latest',
    '$& # argo-lookout: allow policy/our-registry -- a test',
  );
  const left = async (files) => namesIn(await findingsOf(rule, { ...conforming, ...latest, ...files }));

  expect(await left({})).toEqual(['no-latest', 'our-registry']);
  expect(await left({ '.argo-lookout.yaml': { policies: manual, suppress } })).toEqual(['our-registry']);
  expect(await left({ 'web/clean.yaml': commented })).toEqual(['no-latest']);
});

test('only what is new fails, and a change cannot drop or lower the policy that it breaks', async () => {
  const withPolicies = (...policies) => ({ '.argo-lookout.yaml': { policies } });
  const before = { ...conforming, ...withPolicies(noLatest) };
  const failing = async (base, change) => namesIn((await checkChange(base, change, [rule])).failing);

  expect(await failing({ ...before, ...latest }, { 'web/more.yaml': configMap('more') })).toEqual([]);
  expect(await failing(before, { ...latest, ...withPolicies() })).toEqual(['no-latest']);
  expect(await failing(before, { ...latest, ...withPolicies({ ...noLatest, severity: 'notice' }) })).toEqual([
    'no-latest',
  ]);
  expect(await failing({ ...before, ...latest }, withPolicies())).toEqual([]);
  expect(await failing({ ...before, ...withPolicies({ ...noLatest, forbid: '.[' }) }, withPolicies(noLatest))).toEqual(
    [],
  );
});

test.each([
  [{ policies: [{ ...noLatest, forbid: '.spec[' }] }, /yaml:\d+: the policy no-latest does not compile/],
  [{ policies: [{ ...noLatest, forbid: '.spec.replicas > 3' }] }, /gives true or false, but must select fields/],
  [{ policies: [noLatest, { ...noLatest }] }, /two policies are named no-latest/],
  [{ suppress: [{ rule: 'data-loss', policy: 'no-latest' }] }, /only with rule: policy/],
])('faulty settings %# are refused', async (faulty, message) => {
  await expect(findingsOf(rule, { ...conforming, '.argo-lookout.yaml': faulty })).rejects.toThrow(message);
});

test.each([
  [{ forbid: '.spec.template.spec.containers[]' }, 'error', 'fails on'],
  [{ application: 'wbe-*' }, 'warning', 'No Application matches wbe-*'],
  [{ resource: 'Deploymnet/*' }, 'warning', 'Deploymnet is no known kind'],
  [{ resource: '{Job,Deploymnet}/*' }, 'warning', 'Deploymnet is no known kind'],
  [{ resource: '{Job, Deployment}/*' }, 'warning', '" Deployment" is no known kind'],
  [{ resource: 'apps/Deployment/*' }, 'warning', 'apps is no known kind'],
])('a policy with %j does not pass in silence', async (fields, severity, words) => {
  const findings = await findingsOf(rule, {
    ...conforming,
    '.argo-lookout.yaml': { policies: [{ ...noLatest, ...fields }] },
  });
  expect(findings).toContainEqual(expect.objectContaining({ severity, message: expect.stringContaining(words) }));
});

const under = (fields, more) => ({
  'apps.yaml': application('web'),
  '.argo-lookout.yaml': { policies: [{ ...noLatest, ...fields }], ...more },
});

test('a custom kind that resembles a common one is no slip', async () => {
  expect(await findingsOf(rule, { ...under({ resource: 'Rule/*' }), 'web/rule.yaml': core('Rule') })).toEqual([]);
});

test('a project that is applied by hand is checked too', async () => {
  const project = core('AppProject', { apiVersion: 'argoproj.io/v1alpha1', spec: { sourceRepos: ['*'] } });
  const files = under({ resource: 'AppProject/*', forbid: '.spec.sourceRepos[] | select(. == "*")' });
  expect(await findingsOf(rule, { ...files, 'project.yaml': project })).toMatchObject([
    { severity: 'error', file: 'project.yaml', source: '- "*"' },
  ]);
});

test('an old failure is new again for a change that edits the object', async () => {
  const before = {
    ...under({ resource: 'Deployment/*', forbid: '.spec.template.spec.initContainers[]' }),
    'web/clean.yaml': podOf(),
  };
  expect((await checkChange(before, { 'README.md': 'Hello.' }, [rule])).failing).toEqual([]);
  expect((await checkChange(before, latest, [rule])).failing).toMatchObject([
    { message: expect.stringContaining('fails on') },
  ]);
});

const secret = { 'web/secret.yaml': core('Secret', { stringData: { password: 'hunter2' } }) };

test('a key under stringData is set', async () => {
  expect(
    await findingsOf(rule, {
      ...under({ resource: 'Secret/*', forbid: '.data.password | select(. == null)' }),
      ...secret,
    }),
  ).toEqual([]);
});

test('a key that is made from a secret is not shown', async () => {
  const [{ message }] = await findingsOf(rule, {
    ...under({ resource: 'Secret/*', forbid: '.metadata[.stringData[]]' }),
    ...secret,
  });
  expect(message).toMatch(/is not set/);
  expect(message).not.toContain('hunter2');
});

test('for a file that takes no comments, the remedy is an entry that works as pasted', async () => {
  const json = { 'web/web.json': JSON.stringify(latest['web/clean.yaml']) };
  const [{ help }] = await findingsOf(rule, { ...under(), ...json });
  const suppress = [parseValue(help.slice(help.indexOf('{')))];
  expect(await findingsOf(rule, { ...under({}, { suppress }), ...json })).toEqual([]);
});
