import { expect, test } from 'vitest';
import { duplicateKey } from '../../src/rules/duplicate-key/index.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, repoURL } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const key = 'resource.customizations.ignoreDifferences.apps_Deployment';
const check = (files) => findingsOf(duplicateKey, files);
const twice = `${toYaml(application('web'))}  syncPolicy:\n    syncOptions: [PruneLast=true]\n  syncPolicy:\n    automated: {}\n`;
const withValues = (values) => application('web', { source: { repoURL, path: 'web', helm: { values } } });
/** How many lines above each finding its lost key stands. */
const distances = (findings) => findings.map(({ line, related }) => line - related[0].line);

test.each([
  ['a loose file', { 'app.yaml': twice }],
  ['a directory source', { 'root.yaml': application('apps'), 'apps/app.yaml': twice }],
  ['a kustomization, which refuses to build', { 'kustomization.yaml': { resources: ['app.yaml'] }, 'app.yaml': twice }],
  ['a chart', { 'Chart.yaml': { apiVersion: 'v2', name: 'apps', version: '1.0.0' }, 'templates/app.yaml': twice }],
])('a key twice in an Application in %s', async (_, files) => {
  const findings = await check(files);
  expect(findings).toMatchObject([{ severity: 'error', source: 'syncPolicy:', applications: [{ name: 'web' }] }]);
  expect(findings[0].preview).toMatch(/^- +- PruneLast=true$/m);
  expect(distances(findings)).toEqual([2]);
});

test('equal values are a notice', async () => {
  const findings = await check({ 'app.yaml': `${toYaml(application('web'))}  project: default\n` });
  expect(findings).toMatchObject([{ severity: 'notice', preview: undefined }]);
});

test('overriding a merged key is no duplicate', async () => {
  const text = `${toYaml(application('web'))}  syncPolicy:\n    <<: {automated: {}}\n    automated: {prune: true}\n`;
  expect(await check({ 'app.yaml': text })).toEqual([]);
});

test('a data key twice in argocd-cm shows the lost block', async () => {
  const text = `${toYaml(argocdCm({ [key]: 'jsonPointers:\n  - /a\n' }))}  ${key}: |\n    jsonPointers: [/b]\n`;
  const findings = await check({ 'cm.yaml': text });
  expect(findings).toMatchObject([{ severity: 'error', preview: expect.stringMatching(/^- +- \/a$/m) }]);
});

test('a list three times in a block is reported at each repeat', async () => {
  const findings = await check({
    'cm.yaml': argocdCm({ [key]: 'jsonPointers:\n  - /a\njsonPointers: [/b]\njsonPointers: [/c]\n' }),
  });
  expect(findings.map(({ source }) => source)).toEqual(['jsonPointers: [/b]', 'jsonPointers: [/c]']);
  expect(distances(findings)).toEqual([2, 1]);
});

test('the legacy block and the blocks within it', async () => {
  const rule = 'Service:\n  ignoreDifferences: |\n    jsonPointers: [/a]\n    jsonPointers: [/b]\n';
  const findings = await check({ 'cm.yaml': argocdCm({ 'resource.customizations': `Service: {}\n${rule}` }) });
  expect(findings.map(({ source }) => source)).toEqual(['Service:', 'jsonPointers: [/b]']);
});

test('in Helm values, only what touches argocd-cm counts', async () => {
  const text = 'dex: 1\ndex: 2\nconfigs:\n  cm: {url: a}\nconfigs:\n  cm:\n    url: b\n    url: c\n';
  expect((await check({ 'values.yaml': text })).map(({ line }) => line)).toEqual([5, 8]);
});

test('inline values, without what lies inside a lost value', async () => {
  const findings = await check({ 'app.yaml': withValues('image:\n  tag: a\n  tag: b\nimage: {name: c}\n') });
  expect(findings).toMatchObject([{ source: 'image: {name: c}' }]);
  expect(distances(findings)).toEqual([3]);
});

test.each([
  'auth: {user: a, password: hunter2}\nauth: {}\n',
  'password: hunter2\npassword: other\n',
  'extra: [{kind: Secret, stringData: {a: hunter2}}]\nextra: []\n',
  'env: [{name: API_TOKEN, value: hunter2}]\nenv: []\n',
  'config: |\n  clientSecret: hunter2\nconfig: ""\n',
])('a credential is masked: %j', async (values) => {
  const [{ message, preview }] = await check({ 'app.yaml': withValues(values) });
  expect(preview).toContain('********');
  expect(message + preview).not.toContain('hunter2');
});

test('a key that a template pastes in again is a notice, and one that it writes twice is an error', async () => {
  const inChart = (values) =>
    check({
      'Chart.yaml': { apiVersion: 'v2', name: 'apps', version: '1.0.0' },
      'values.yaml': { all: { size: 1, team: 'a' }, own: { size: 2, team: 'a' } },
      'templates/app.yaml': toYaml(withValues(values)),
    });
  const pasted = (name) => `{{- toYaml .Values.${name} | nindent 8 }}\n`;
  expect(await inChart(pasted('all') + pasted('own'))).toMatchObject([
    { severity: 'notice', message: expect.stringContaining('puts size twice') },
  ]);
  expect(await inChart(`${pasted('all')}size: 3\n`)).toMatchObject([{ severity: 'notice' }]);
  expect(await inChart('size: {{ .Values.all.size }}\nsize: 3\n')).toMatchObject([{ severity: 'error' }]);
});

test('the files that Applications are made from, each reported once', async () => {
  const repeated = (key) => `${key}: [hunter2]\n${key}: []\n`;
  const helm = { valueFiles: ['../shared/$ARGOCD_APP_NAME.yaml'] };
  const findings = await check({
    'apps.yaml': [
      application('plain'),
      application('built'),
      application('chart', { source: { repoURL, path: 'chart', helm } }),
    ],
    'plain/a.yaml': `apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n${repeated('data')}`,
    'plain/app.yaml': twice,
    'plain/no-manifest.yaml': repeated('a'),
    'plain/.argocd-source.yaml': 'directory: {recurse: true}\ndirectory: {}\n',
    'built/kustomization.yaml': `${repeated('resources')}configMapGenerator: [{name: a, files: [data.yaml]}]\n`,
    'built/data.yaml': repeated('a'),
    'chart/Chart.yaml': `apiVersion: v2\nname: a\nversion: 1.0.0\n${repeated('keywords')}`,
    'chart/values.yaml': 'a: 1\na: 1\n',
    'chart/unused.yaml': repeated('a'),
    'shared/chart.yaml': repeated('routes'),
  });
  expect(findings.map(({ file, severity }) => `${file} ${severity}`).sort()).toEqual([
    'built/kustomization.yaml error',
    'chart/Chart.yaml warning',
    'chart/values.yaml notice',
    'plain/.argocd-source.yaml error',
    'plain/a.yaml notice',
    'plain/app.yaml error',
    'shared/chart.yaml warning',
  ]);
  expect(findings.map(({ message, preview }) => message + preview).join()).not.toContain('hunter2');
});
