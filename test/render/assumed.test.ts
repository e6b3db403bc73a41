import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { application, configMap } from '../support/manifests.ts';
import { testWithTools as test } from '../support/tools.ts';
import { writeTree } from '../support/tree.ts';
import { chart, printing, render } from './support.ts';

const kindsOf = ({ assumptions }) => assumptions.map(({ kind }) => kind);
const codesOf = ({ problems }) => problems.map(({ code }) => code);

describe("a plugin's folder", () => {
  const source = { path: 'app', plugin: { name: 'vault' } };

  test.each([
    [
      'a kustomization',
      { 'app/kustomization.yaml': { resources: ['a.yaml'] }, 'app/a.yaml': configMap('a') },
      'ConfigMap/a',
    ],
    ['a chart', chart('app', { 'templates/a.yaml': printing('1', 'a') }), 'ConfigMap/a'],
    ['Argo CD objects', { 'app/a.yaml': application('a') }, 'Application/a'],
  ])('that holds %s is built, and still listed', async (_name, files, id) => {
    const result = await render(files, source);
    expect([result.ids, kindsOf(result), codesOf(result)]).toEqual([[id], ['plugin'], ['plugin']]);
    expect(result.show(result.assumptions[0].place())).toBe('application.yaml: plugin:');
  });

  test('with other plain files gives nothing', async () => {
    const result = await render({ 'app/a.yaml': configMap('a'), 'app/b.json': '{' }, source);
    expect([result.ids, kindsOf(result), codesOf(result)]).toEqual([[], [], ['plugin']]);
  });

  test('may lack what the plugin makes', async () => {
    const { problems } = await render({ 'app/kustomization.yaml': { resources: ['made.yaml'] } }, source);
    expect(problems).toMatchObject([{ code: 'plugin' }, { code: 'file-missing', assumed: ['plugin'] }]);
  });
});

describe('encrypted values', () => {
  const sealed = (type) => `ENC[AES256_GCM,data:c2FtcGxl,iv:aXY=,tag:dGFn,type:${type}]`;
  const files = chart('app', {
    'values.yaml': { db: { port: 1 } },
    'secrets.yaml': { db: { password: sealed('str'), port: sealed('int'), host: 'db' }, sops: { mac: sealed('str') } },
    'templates/a.yaml': printing('.Values'),
  });
  const withFiles = (...valueFiles) => ({ path: 'app', helm: { valueFiles } });

  test.each([
    'secrets.yaml',
    'secrets://secrets.yaml',
    'secrets+age-import:///keys/key.txt?secrets.yaml',
    'secrets+gpg-import-kubernetes://argocd/keys#key.asc?../app/secrets.yaml',
  ])('in %s are unknown', async (file) => {
    const result = await render(files, withFiles(file));
    expect(result.manifests[0].value.data.value).toEqual({
      db: { password: '⟪encrypted.db.password⟫', port: 1, host: 'db' },
    });
    expect([kindsOf(result), codesOf(result)]).toEqual([['encrypted-values'], ['encrypted-values']]);
    expect(result.reads).toContain('app/secrets.yaml');
  });

  test('that are optional or kept elsewhere are left out, and a missing file is missed', async () => {
    const result = await render(files, withFiles('secrets://?gone.yaml', 'secrets+literal://vals!hunter2'));
    expect([result.ids, codesOf(result)]).toEqual([['ConfigMap/out'], ['encrypted-values', 'encrypted-values']]);
    expect(result.problems[1].message).not.toContain('hunter2');
    expect(codesOf(await render(files, withFiles('secrets://gone.yaml')))).toContain('path-missing');
  });

  test('may be why a chart fails', async () => {
    const failing = { ...files, 'app/templates/a.yaml': '{{ if eq .Values.db.port 1.0 }}{{ fail "no" }}{{ end }}' };
    const { problems } = await render(failing, withFiles('secrets://secrets.yaml'));
    expect(problems[1]).toMatchObject({ code: 'helm-fails', assumed: ['encrypted-values'] });
  });
});

test('an exec generator is left out, and the rest is built', async () => {
  const annotations = { 'config.kubernetes.io/function': 'exec: {path: ksops}' };
  const files = {
    'app/kustomization.yaml': { resources: ['a.yaml'], generators: ['ksops.yaml'] },
    'app/a.yaml': configMap('a'),
    'app/ksops.yaml': { apiVersion: 'viaduct.ai/v1', kind: 'ksops', metadata: { name: 'db', annotations } },
  };
  const result = await render(files, { path: 'app' });
  expect([result.ids, codesOf(result)]).toEqual([['ConfigMap/a'], ['kustomize-plugin']]);
});

test('a chart whose templates are a link renders', async () => {
  const folder = writeTree({ ...chart('app'), 'shared/a.yaml': printing('1') });
  symlinkSync('../shared', join(folder, 'app/templates'));
  const { where, reads } = await render(folder, { path: 'app' });
  expect([where('ConfigMap', 'kind'), reads]).toEqual([
    'shared/a.yaml: kind: ConfigMap',
    ['app/Chart.yaml', 'shared/a.yaml'],
  ]);
});
