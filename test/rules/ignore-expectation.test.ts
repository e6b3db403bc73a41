import { expect, test } from 'vitest';
import { ignoreExpectation } from '../../src/rules/ignore-expectation.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, deployment } from '../support/manifests.ts';

const image = (name) => `.spec.template.spec.containers[] | select(.name == "${name}") | .image`;
const ignoreDifferences = [
  { group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'], jqPathExpressions: [image('sidecar')] },
  { kind: 'Secret', jsonPointers: ['/data/a'] },
];
const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'web' }, stringData: { a: 'hunter2', b: 'x' } };
const wide = argocdCm({ 'resource.customizations.ignoreDifferences.all': 'jsonPointers:\n- /spec\n' });

function judge(entry, files = {}) {
  return findingsOf(ignoreExpectation, {
    '.argo-lookout.yaml': { expect: [{ application: 'w*', resource: 'Deployment/web', ...entry }] },
    'apps/web.yaml': application('web', { ignoreDifferences }),
    'web/all.yaml': [deployment('web', { replicas: 2 }), secret],
    ...files,
  });
}

test.each([
  { hidden: ['.spec.replicas', image('sidecar')], visible: [image('app')] },
  { resource: '*/w*', hidden: ['.spec.replicas'] },
  { resource: 'Secret/web', hidden: ['.data.a', '.stringData.a'], visible: ['.data.b'] },
])('%j holds', async (entry) => {
  expect(await judge(entry)).toEqual([]);
});

test.each([
  [{ hidden: ['.spec.template.spec.containers[].image'] }, '- .spec', 'containers[0].image of Deployment shop/web is'],
  [{ visible: ['.spec.replicas'] }, '- .spec.replicas', 'expected to be visible, but /spec/replicas hides it'],
  [{ visible: ['.spec.template'] }, '- .spec.template', 'containers[1].image'],
  [{ hidden: ['.spec.replica'] }, '- .spec.replica', 'selects no field in Deployment shop/web'],
  [{ visible: ['spec.replicas'] }, '- spec.replicas', 'does not compile'],
  [{ visible: ['.spec.volumes[]'] }, '- .spec.volumes[]', 'fails on Deployment shop/web'],
  [{ application: 'api', hidden: ['.spec'] }, '- application: api', 'No Application matches api'],
  [{ resource: 'Deployment/api', hidden: ['.spec'] }, 'resource: Deployment/api', 'No resource of'],
  [{}, 'resource: Deployment/web', 'lists no field'],
])('%j fails', async (entry, source, words) => {
  const findings = await judge(entry);
  expect(findings).toMatchObject([{ file: '.argo-lookout.yaml', severity: 'error' }]);
  expect(findings[0].source).toContain(source);
  expect(findings[0].message).toContain(words);
});

test('a rule in argocd-cm that hides a visible field is named and previewed', async () => {
  const [finding] = await judge({ visible: [image('app')] }, { 'argocd/cm.yaml': wide });
  expect(finding.related).toMatchObject([{ file: 'argocd/cm.yaml' }]);
  expect(finding.preview).toContain('image: nginx:1.25');
});

test('with several argocd-cms, it must fail under all', async () => {
  const files = { 'a/cm.yaml': wide, 'b/cm.yaml': argocdCm({ url: 'https://argocd.example.com' }) };
  expect(await judge({ visible: [image('app')] }, files)).toEqual([]);
});

test('no finding quotes a Secret', async () => {
  const findings = await judge({ resource: 'Secret/web', visible: ['.data.a', '.stringData.a[]'] });
  expect(findings).toHaveLength(2);
  expect(JSON.stringify(findings)).not.toMatch(/hunter2|aHVudGVy/);
});
