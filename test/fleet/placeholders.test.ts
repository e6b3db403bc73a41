import { describe, expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, configMap, remoteChart, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const chart = { apiVersion: 'v2', name: 'boot', version: '1.0.0' };
const from = (path, rest = {}) => application('web', { source: { repoURL, path, ...rest } });
const errors = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
const reasons = ({ unchecked }) => unchecked.map(({ reason }) => reason);

describe('a placeholder in a path', () => {
  const variable = ['clusters/$', '{cluster}'].join('');

  test.each([variable, 'clusters/$CLUSTER', 'clusters/<CLUSTER_NAME>', 'clusters/__CLUSTER__', 'clusters/{{ name }}'])(
    '%s is not checked in a file that is applied by hand',
    async (path) => {
      const result = await checkTree({ 'app.yaml': from(path) });
      expect([errors(result), result.unchecked.length]).toEqual([[], 1]);
    },
  );

  test('nothing fills a variable in a file that Argo CD reads, but a token is filled before that', async () => {
    const deployed = (path) => checkTree({ 'root.yaml': application('apps'), 'apps/web.yaml': from(path) });
    expect(errors(await deployed(variable))).toEqual(['render-error']);
    expect(errors(await deployed('clusters/<CLUSTER_NAME>'))).toEqual([]);
  });
});

describe('a root chart with blank values', () => {
  const tree = (env, app, others = {}) => ({
    'boot/Chart.yaml': chart,
    'boot/values.yaml': { env },
    'boot/templates/app.yaml': toYaml(app),
    'web/Chart.yaml': chart,
    'web/templates/config.yaml': toYaml(configMap('web', { env: '{{ required "env" .Values.env }}' })),
    ...others,
  });
  const perEnv = from('web', { helm: { valueFiles: ['values-{{ .Values.env }}.yaml'] } });
  const passing = from('web', { helm: { values: 'env: {{ .Values.env }}\n' } });

  testWithTools('is not blamed for what the blanks break', async () => {
    for (const app of [perEnv, passing]) {
      const result = await checkTree(tree(null, app));
      expect([errors(result), result.unchecked]).toMatchObject([[], [{ help: expect.stringContaining('blank') }]]);
    }
  });

  testWithTools('nor when it has no values at all, and hands them down', async () => {
    const handing = (name, path) =>
      toYaml(application(name, { source: { repoURL, path, helm: { values: '{{ toJson .Values }}\n' } } }));
    const result = await checkTree(
      tree(null, passing, {
        'boot/values.yaml': '# Set by the installer.\n',
        'boot/templates/app.yaml': handing('middle', 'middle'),
        'middle/Chart.yaml': chart,
        'middle/values.yaml': { size: 1 },
        'middle/templates/app.yaml': handing('web', 'web'),
      }),
    );
    expect([errors(result), result.unchecked]).toMatchObject([[], [{ file: 'web/templates/config.yaml' }]]);
  });

  testWithTools('is blamed for anything else, and once they are filled', async () => {
    expect(errors(await checkTree(tree(null, from('wbe'))))).toEqual(['render-error']);
    expect(errors(await checkTree(tree('prod', perEnv)))).toEqual(['render-error']);
    const filled = tree(null, from('web'), { 'boot/values-prod.yaml': { env: 'prod' } });
    expect(errors(await checkTree(filled))).toEqual(['render-error']);
  });

  testWithTools('is listed when it makes no Application, unless it is a library', async () => {
    const template = `{{- range .Values.apps }}\n${toYaml(from('web'))}{{- end }}\n`;
    const files = { 'boot/Chart.yaml': chart, 'boot/templates/apps.yaml': template, 'web/a.yaml': configMap('a') };
    expect(reasons(await checkTree(files))).toEqual([expect.stringContaining('makes no Application')]);
    const library = { ...files, 'boot/Chart.yaml': { ...chart, type: 'library' }, 'app.yaml': from('web') };
    expect(reasons(await checkTree(library))).toEqual([]);
  });
});

describe('a catalogue of Applications', () => {
  const partial = application('web', { source: { path: 'web' } });
  const patch = [{ op: 'add', path: '/spec/source/repoURL', value: repoURL }];
  const patches = [{ target: { group: 'argoproj.io', kind: 'Application' }, patch: toYaml(patch) }];

  testWithTools('leaves required fields to patches, and is listed once', async () => {
    const files = { 'kustomization.yaml': { resources: [], patches }, 'all/a.yaml': partial, 'all/b.yaml': partial };
    const result = await checkTree(files);
    expect([errors(result), result.unchecked]).toMatchObject([[], [{ file: 'kustomization.yaml' }]]);
    expect(errors(await checkTree({ 'all/a.yaml': partial }))).toEqual(['invalid-manifest']);
  });

  testWithTools('may leave the URL empty, which is an error only once it is deployed so', async () => {
    const blank = { 'apps/web.yaml': application('web', { source: { repoURL: '', path: 'web' } }) };
    const result = await checkTree({ ...blank, 'kustomization.yaml': { resources: [], patches } });
    expect([errors(result), result.unchecked]).toMatchObject([[], [{ file: 'kustomization.yaml' }]]);
    expect(errors(await checkTree({ ...blank, 'root.yaml': application('apps') }))).toEqual(['invalid-manifest']);
  });

  testWithTools('may have a broken file that is commented out', async () => {
    const result = await checkTree({
      'kustomization.yaml': 'resources:\n- a.yaml\n#- b.yaml\n',
      'a.yaml': application('a', { source: remoteChart }),
      'b.yaml': `${toYaml(partial)} broken: yes\n`,
    });
    expect(result.findings.filter(({ file }) => file === 'b.yaml')).toMatchObject([{ severity: 'notice' }]);
  });

  testWithTools('may keep a list to copy over its kustomization', async () => {
    const result = await checkTree({ 'lists/kustomization.yaml': { resources: ['a.yaml', 'b.yaml'], patches } });
    const scaffold = expect.stringContaining('template of another tool');
    expect([errors(result), reasons(result)]).toEqual([[], [scaffold, scaffold]]);
  });
});

testWithTools('a remote chart that by its name makes Applications is listed', async () => {
  const helmCharts = [{ name: 'argocd-app-of-app', repo: 'https://charts.example.com', version: '1.0.0' }];
  const result = await checkTree({ 'boot/kustomization.yaml': { helmCharts } });
  expect(reasons(result)).toContainEqual(expect.stringContaining('argocd-app-of-app'));
});
