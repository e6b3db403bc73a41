import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { isStale } from '../../src/render/helm/lock.ts';
import { checkTree } from '../support/check.ts';
import { application, argocdCm, configMap, deployment, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { writeTree } from '../support/tree.ts';
import { chart, printing, render, requestFor, useRenderer } from './support.ts';

// Beside the recorded vectors: where each refusal stands, and its look-alikes.

const codesAt = ({ problems }) => problems.map(({ code, at }) => `${code} ${at}`);

describe('annotations', () => {
  const errorsOf = async (value, more = {}, resource = configMap('a', {}, { annotations: { note: value } })) => {
    const { findings } = await checkTree({ 'app.yaml': application('web'), 'web/a.yaml': resource, ...more });
    return findings.filter(({ severity }) => severity === 'error').map(({ rule, source }) => `${rule} ${source}`);
  };

  test('null fails where Argo CD tracks by annotation', async () => {
    expect(await errorsOf(null)).toEqual(['render-error note: null']);
    expect(await errorsOf(null, { 'cm.yaml': argocdCm({ 'application.resourceTrackingMethod': 'label' }) })).toEqual(
      [],
    );
    expect(await errorsOf(null, { '.argo-lookout.yaml': { argocdVersion: '2.14' } })).toEqual([]);
  });

  test('a number is one finding', async () => {
    expect(await errorsOf(1)).toHaveLength(1);
  });
});

test.each([
  ['', 'override-file-not-a-map web/.argocd-source.yaml: '],
  ['kustomize:\n  NAMEPREFIX: 1\n', 'override-file-type web/.argocd-source.yaml: NAMEPREFIX: 1'],
  ['directory:\n  recurse: "true"\n', 'override-file-type web/.argocd-source.yaml: recurse: "true"'],
])('the override file %j is refused', async (text, expected) => {
  expect(codesAt(await render({ 'web/.argocd-source.yaml': text }, { path: 'web' }))).toEqual([expected]);
});

test('an override file takes names in any case, and its null removes nothing', async () => {
  const files = {
    'web/.argocd-source.yaml': { Directory: { RECURSE: true, exclude: null }, unknown: 1 },
    'web/in/a.yaml': configMap('a'),
    'web/in/b.yaml': configMap('b'),
  };
  expect((await render(files, { path: 'web', directory: { exclude: 'in/b.yaml' } })).ids).toEqual(['ConfigMap/a']);
});

test('a faulty item is found on its line, and the others are kept', async () => {
  const list = { apiVersion: 'v1', kind: 'List', items: [configMap('a'), { metadata: { name: 'b' } }] };
  const rendering = await render({ 'web/list.yaml': list }, { path: 'web' });
  expect([rendering.ids, codesAt(rendering)]).toEqual([
    ['ConfigMap/a'],
    ['document-invalid web/list.yaml: - metadata:'],
  ]);
});

test('each object of a JSON stream keeps its place', async () => {
  const objects = [configMap('a', { text: '}{ \\" {' }), configMap('b')];
  const text = objects.map((each) => JSON.stringify(each, null, 2)).join('\n');
  const { where, ids } = await render({ 'web/all.yaml': text }, { path: 'web' });
  expect([ids.length, where('ConfigMap/b', 'metadata', 'name')]).toEqual([2, 'web/all.yaml: "name": "b"']);
});

test.each([
  ['$ARGOCD_APP_NAME/a.yaml', [{ ref: 'v' }], 'unknown-ref'],
  ['$v/a.yaml', [{ ...remoteChart, ref: 'v' }], 'ref-unusable'],
])('the value file %s is refused, though the chart is out of reach', async (file, others, code) => {
  const source = { repoURL: `${repoURL}-other`, path: 'chart', ref: 'own', helm: { valueFiles: [file] } };
  const { problems } = await render({ 'a.yaml': 'a: 1\n' }, [source, ...others]);
  expect(problems.map((problem) => problem.code)).toEqual(['git-not-fetched', code]);
});

test.each([
  ['env/**/x/v.yaml', ['env/x/v.yaml', 'env/a/x/v.yaml']],
  ['env/*/*.yaml', ['env/a/v.yaml', 'env/a-b/v.yaml', 'env/x/v.yaml']],
  ['env/{x,a/x}/*.yaml', ['env/a/x/v.yaml', 'env/x/v.yaml']],
])('%s gives its files in the order of Go', (pattern, expected) => {
  const names = ['env/a/v.yaml', 'env/a-b/v.yaml', 'env/a/x/v.yaml', 'env/x/v.yaml'];
  const files = { ...chart('web'), ...Object.fromEntries(names.map((name) => [name, 'a: 1\n'])) };
  const { reads } = useRenderer().plan(requestFor(files, { path: 'web', helm: { valueFiles: [`/${pattern}`] } }));
  expect(reads.filter((path) => path.startsWith('env/'))).toEqual(expected);
});

testWithTools('a lock file is stale just when helm says so', async () => {
  const dependencies = [
    {
      name: 'sub',
      version: '>=1.0.0 <2',
      repository: 'file://../sub',
      alias: 'one',
      condition: 'one.enabled',
      tags: ['a'],
      enabled: true,
      'import-values': ['data', { parent: 'p', child: 'c' }],
    },
  ];
  const folder = writeTree({
    ...chart('web', { 'templates/a.yaml': printing('1') }, { dependencies }),
    ...chart('sub'),
  });
  execFileSync('helm', ['dependency', 'update', '--skip-refresh', join(folder, 'web')], { stdio: 'pipe' });
  const lock = parse(readFileSync(join(folder, 'web/Chart.lock'), 'utf8'));
  expect([isStale(lock, dependencies), isStale(lock, [{ ...dependencies[0], alias: 'two' }])]).toEqual([false, true]);

  writeTree(chart('sub', {}, { version: '1.1.0' }), folder);
  expect(codesAt(await render(folder, { path: 'web' }))).toEqual([]);
  writeTree({ 'web/charts': null }, folder);
  expect(codesAt(await render(folder, { path: 'web' }))).toEqual(['lock-stale web/Chart.yaml: dependencies:']);
});

testWithTools('an image of the kustomization keeps its place when overrides sort the list', async () => {
  const files = {
    'web/kustomization.yaml': { resources: ['a.yaml'], images: [{ name: 'nginx', newTag: 'mine' }] },
    'web/a.yaml': deployment('web'),
  };
  const { where } = await render(files, { path: 'web', kustomize: { images: ['alpine:3'] } });
  expect(where('Deployment', 'spec', 'template', 'spec', 'containers', 0, 'image')).toMatch(/^web\/kustomization.yaml/);
});

testWithTools('a build option that argocd-cm lacks is one warning, unless an operator may run others', async () => {
  const overlay = { resources: ['../shared.yaml'] };
  const files = {
    'apps.yaml': [application('a'), application('b')],
    'a/kustomization.yaml': overlay,
    'b/kustomization.yaml': overlay,
    'shared.yaml': configMap('shared'),
  };
  const outcome = async (cm, more = {}) => {
    const { findings, unchecked } = await checkTree({ ...files, 'cm.yaml': cm, ...more });
    const failures = findings.filter(({ rule }) => rule === 'render-error');
    return [failures.map(({ severity, file }) => `${severity} ${file}`), unchecked.length];
  };
  expect(await outcome(argocdCm({ url: 'https://cd.example.com' }))).toEqual([['warning cm.yaml'], 0]);
  const operated = { apiVersion: 'argoproj.io/v1beta1', kind: 'ArgoCD', metadata: { name: 'team' }, spec: {} };
  expect(await outcome(operated)).toEqual([[], 2]);
  const patched = {
    'kustomization.yaml': { resources: ['cm.yaml'], patches: [{ path: 'rbac.yaml', target: { kind: 'ArgoCD' } }] },
    'rbac.yaml': '- {op: add, path: /spec/rbac, value: {policy: open}}\n',
  };
  expect(await outcome(operated, patched)).toEqual([[], 2]);
});
