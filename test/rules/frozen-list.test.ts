import { expect, test } from 'vitest';
import { frozenList } from '../../src/rules/frozen-list.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, deployment } from '../support/manifests.ts';

const containers = [
  { name: 'app', image: 'app:1', args: ['-a', '-b'], env: [{ name: 'A' }, { name: 'B' }] },
  { name: 'sidecar', image: 'side:1' },
];
const web = deployment('web', { replicas: 2, template: { spec: { containers } } });
const resources = [web, { ...web, apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout' }];
const [builtIn, custom] = [
  { group: 'apps', kind: 'Deployment' },
  { group: 'argoproj.io', kind: 'Rollout' },
];
const [list, pointer] = ['.spec.template.spec.containers', '/spec/template/spec/containers'];
const sidecar = `${list}[] | select(.name == "sidecar")`;
const variable = `${list}[].env[]? | select(.name == "B")`;
const respected = { syncOptions: ['RespectIgnoreDifferences=true'] };
const ruleOf = (scope, text) => ({ ...scope, [text.startsWith('/') ? 'jsonPointers' : 'jqPathExpressions']: [text] });

function found(scope, text, spec = {}) {
  const app = application('web', { syncPolicy: respected, ignoreDifferences: [ruleOf(scope, text)], ...spec });
  return findingsOf(frozenList, { 'app.yaml': app, 'web/all.yaml': resources });
}

test.each([
  [builtIn, `${sidecar} | .image`, 0],
  [builtIn, sidecar, 0],
  [builtIn, variable, 0],
  [builtIn, `${pointer}/0/image`, 0],
  [builtIn, `${pointer}/0/args/1`, 1],
  [custom, `${sidecar} | .image`, 1],
  [custom, `${pointer}/1/image`, 1],
  [custom, variable, 1],
  [custom, `${list}[].imagePullPolicy`, 1],
  [custom, '/spec/replicas', 0],
  [custom, pointer, 0],
  [custom, `${list}[]`, 0],
  [custom, '.spec.template.spec.volumes[]?.name', 0],
  [custom, '.status.conditions[]?.reason', 0],
])('%j %s', async (scope, text, count) => {
  expect((await found(scope, text)).map(({ severity }) => severity)).toEqual(Array(count).fill('warning'));
});

test('names the list, and shows what the rule hides', async () => {
  const [finding] = await found(custom, `${pointer}/1/image`);
  expect(finding.source).toBe(`- ${pointer}/1/image`);
  expect(finding.message).toContain('the list spec.template.spec.containers of Rollout shop/web');
  expect(finding.preview).toContain('image: side:1');
});

test('quiet without the option', async () => {
  expect(await found(custom, sidecar, { syncPolicy: {} })).toEqual([]);
});

test.each([
  [custom, `${sidecar} | .image`, ['warning']],
  [custom, '/spec/replicas', []],
  [custom, `${list}[*].image`, []],
  [{ kind: 'Rollout' }, sidecar, []],
  [builtIn, `${sidecar} | .image`, []],
  [builtIn, `${pointer}/0/args/1`, ['notice']],
  [{ group: 'apps', kind: 'StatefulSet' }, '.spec.volumeClaimTemplates[]?.apiVersion', []],
  [{ group: 'admissionregistration.k8s.io', kind: '*' }, '.webhooks[]?.clientConfig.caBundle', []],
])('not rendered: %j %s', async (scope, text, severities) => {
  const source = { repoURL: 'https://charts.example.com', chart: 'web', targetRevision: '1.0.0' };
  expect((await found(scope, text, { source })).map(({ severity }) => severity)).toEqual(severities);
});

test('a rule of argocd-cm is one finding for all the Applications that respect it', async () => {
  const findings = await findingsOf(frozenList, {
    'apps.yaml': ['a', 'b', 'c'].map((name) => application(name, name === 'c' ? {} : { syncPolicy: respected })),
    'cm.yaml': argocdCm({
      'resource.customizations.ignoreDifferences.argoproj.io_Rollout': `jsonPointers: [${pointer}/1/image]`,
    }),
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}/all.yaml`, resources])),
  });
  expect(findings).toMatchObject([{ file: 'cm.yaml', applications: [{ name: 'a' }, { name: 'b' }] }]);
});
