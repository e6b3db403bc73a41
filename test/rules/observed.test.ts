import { expect, test } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, configMap, deployment, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

// Set-ups that were tried on Argo CD 3.4.3, judged by all rules together.

async function seriousIn(files) {
  const { findings } = await checkTree(files);
  return findings.filter(({ severity }) => severity !== 'notice').map(({ severity, rule }) => `${severity} ${rule}`);
}

const withOptions = (...syncOptions) => ({ syncPolicy: { syncOptions } });

test.each([[[]], [['SkipDryRunOnMissingResource=true']]])(
  'a custom resource may have its CRD elsewhere: %j',
  async (options) => {
    const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' } };
    expect(await seriousIn({ 'app.yaml': application('web', withOptions(...options)), 'web/a.yaml': widget })).toEqual(
      [],
    );
  },
);

test('FailOnSharedResource does not settle who owns an object: the syncs of one fail', async () => {
  const spec = { source: { repoURL, path: 'web' }, ...withOptions('FailOnSharedResource=true') };
  const files = { 'apps.yaml': [application('a', spec), application('b', spec)], 'web/a.yaml': configMap('a') };
  expect(await seriousIn(files)).toEqual(['error shared-resource']);
});

test.each([
  ['argocd-controller', ['warning broad-ignore']],
  ['kubectl', []],
  ['kubectl-edit', []],
])('the manager %s', async (manager, expected) => {
  const ignoreDifferences = [{ group: 'apps', kind: 'Deployment', managedFieldsManagers: [manager] }];
  const files = { 'app.yaml': application('web', { ignoreDifferences }), 'web/a.yaml': deployment('web') };
  expect(await seriousIn(files)).toEqual(expected);
});

const twice = `${toYaml(configMap('a', { key: 'first' }))}  key: second\n`;

for (const [tool, files, expected] of [
  ['a directory', { 'web/a.yaml': twice }, []],
  [
    'Helm',
    { 'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' }, 'web/templates/a.yaml': twice },
    [],
  ],
  ['Kustomize', { 'web/kustomization.yaml': { resources: ['a.yaml'] }, 'web/a.yaml': twice }, ['error render-error']],
]) {
  testWithTools(`a key twice in an ordinary resource, through ${tool}`, async () => {
    expect(await seriousIn({ 'app.yaml': application('web'), ...files })).toEqual(expected);
  });
}
