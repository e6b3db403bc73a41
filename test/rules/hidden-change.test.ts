import { expect, test } from 'vitest';
import { hiddenChange } from '../../src/rules/hidden-change.ts';
import { checkChange } from '../support/check.ts';
import { application, argocdCm, deployment, repoURL } from '../support/manifests.ts';
import { setOver } from '../support/sets.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const respect = 'RespectIgnoreDifferences=true';
const containers = '/spec/template/spec/containers';
const sidecarImage = '.spec.template.spec.containers[] | select(.name == "sidecar") | .image';
const pointer = (path) => ({ jsonPointers: [path] });
const ignoring = (steps, ...syncOptions) => ({
  ignoreDifferences: [{ group: '*', kind: '*', ...steps }],
  syncPolicy: { automated: {}, syncOptions },
});
const web = toYaml(deployment('web', { replicas: 2 }));
const newImage = { 'web/web.yaml': web.replace('nginx:1.25', 'nginx:1.26') };
const moreReplicas = { 'web/web.yaml': web.replace('replicas: 2', 'replicas: 3') };
const configMap = (value) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' }, data: { value } });

async function findings(spec, after, files = {}) {
  const before = { 'app.yaml': application('web', spec), 'web/web.yaml': web, 'web/c.yaml': configMap('a'), ...files };
  return (await checkChange(before, after, [hiddenChange])).findings;
}
const fates = async (...args) => (await findings(...args)).map(({ message }) => /waits|never/.exec(message)[0]).join();

test('shows the edit, its line and the rule', async () => {
  expect(await findings(ignoring(pointer('/spec/replicas'), respect), moreReplicas)).toMatchObject([
    {
      source: 'replicas: 3',
      new: true,
      message: expect.stringMatching(/sets spec.replicas of Deployment shop\/web to 3 \(it was 2\).*never deploys/),
      related: [{ file: 'app.yaml' }],
      preview: '  # Deployment shop/web, in Application web\n  spec:\n-   replicas: 2\n+   replicas: 3',
    },
  ]);
});

test.each([
  ['/spec', ignoring(pointer('/spec')), 'waits', ''],
  ['the containers', ignoring(pointer(containers)), 'waits', ''],
  ['/spec, respected', ignoring(pointer('/spec'), respect), 'never', 'never'],
  ['the image, respected', ignoring(pointer(`${containers}/0/image`), respect), 'never', 'never'],
  ['/spec, syncing only what differs', ignoring(pointer('/spec'), 'ApplyOutOfSyncOnly=true'), 'waits', 'waits'],
  ['the sidecar', ignoring({ jqPathExpressions: [sidecarImage] }, respect), '', ''],
  ["Argo CD's manager", ignoring({ group: 'apps', managedFieldsManagers: ['argocd-controller'] }), 'waits', ''],
  ['another manager', ignoring({ managedFieldsManagers: ['kubectl'] }), '', ''],
])('a new image under a rule for %s, alone and with a visible edit', async (_, spec, alone, accompanied) => {
  expect(await fates(spec, newImage)).toBe(alone);
  expect(await fates(spec, { ...newImage, 'web/c.yaml': configMap('b') })).toBe(accompanied);
});

test("an edit in a custom resource's frozen list never deploys", async () => {
  const custom = web.replace('apps/v1', 'example.com/v1');
  const change = [{ 'web/web.yaml': custom.replace('nginx:1.25', 'nginx:1.26') }, { 'web/web.yaml': custom }];
  expect(await fates(ignoring({ jqPathExpressions: [sidecarImage] }, respect), ...change)).toBe('never');
  expect(await fates(ignoring({ jqPathExpressions: [sidecarImage] }), ...change)).toBe('');
});

test('a container put in front does not make the others look edited', async () => {
  const value = deployment('web', { replicas: 2 });
  value.spec.template.spec.containers.unshift({ name: 'first', image: 'busybox' });
  expect(await findings(ignoring({ jqPathExpressions: [sidecarImage] }, respect), { 'web/web.yaml': value })).toEqual(
    [],
  );
  const [{ preview }] = await findings(ignoring(pointer(containers)), { 'web/web.yaml': value });
  expect(preview.match(/^[-+].*/gm).map((line) => line.replace(/ +/g, ' '))).toEqual([
    '+ - name: first',
    '+ image: busybox',
  ]);
});

test('taking the ignored field out of Git is quiet, taking something out of it is not', async () => {
  const without = { 'web/web.yaml': deployment('web') };
  expect(await fates(ignoring(pointer('/spec/replicas'), respect), without)).toBe('');
  expect(await fates(ignoring(pointer('/spec'), respect), without)).toBe('never');
});

test('quiet for reformatting, but not for an edit that a later revision will bring', async () => {
  const spec = ignoring(pointer('/spec'));
  expect(await findings(spec, { 'web/web.yaml': JSON.stringify(deployment('web', { replicas: 2 })) })).toEqual([]);
  expect(await findings({ ...spec, source: { repoURL, path: 'web', targetRevision: 'v1' } }, newImage)).toHaveLength(1);
});

test("argocd-cm's rules count, and a set gets one finding", async () => {
  const cm = argocdCm({
    'resource.customizations.ignoreDifferences.apps_Deployment': 'jsonPointers: [/spec/replicas]',
  });
  expect(await findings({}, moreReplicas, { 'cm.yaml': cm, 'app.yaml': setOver(['a', 'b']) })).toMatchObject([
    { related: [{ file: 'cm.yaml' }], applications: [{ name: 'web-a' }, { name: 'web-b' }] },
  ]);
});

test.each([
  ['data', 'never'],
  ['stringData', 'waits'],
])("a Secret's edited %s stays secret", async (field, fate) => {
  const secret = (key) => ({
    'web/s.yaml': { apiVersion: 'v1', kind: 'Secret', metadata: { name: 's' }, [field]: { key } },
  });
  const found = await findings(ignoring(pointer('/data/key'), respect), secret('bmV3bmV3'), secret('b2xkb2xk'));
  expect(found.map(({ message }) => message)).toEqual([expect.stringContaining(fate)]);
  expect(found[0].message + found[0].preview).not.toMatch(/bmV3|b2xk/);
});

testWithTools("a chart's edited value counts, and its random one does not", async () => {
  const template = (name, value) => toYaml({ ...configMap('VALUE'), metadata: { name } }).replace('VALUE', value);
  const chart = {
    'app.yaml': application('chart', ignoring(pointer('/data/value'), respect)),
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'chart', version: '1.0.0' },
    'chart/values.yaml': { mode: 'old' },
    'chart/templates/mode.yaml': template('mode', '{{ .Values.mode }}'),
    'chart/templates/token.yaml': template('token', '{{ randAlpha 20 }}'),
  };
  expect(await findings({}, { 'chart/values.yaml': { mode: 'new' } }, chart)).toMatchObject([
    { message: expect.stringContaining('ConfigMap shop/mode to new (it was old)') },
  ]);
});
