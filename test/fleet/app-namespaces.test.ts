import { expect } from 'vitest';
import { checkTree } from '../support/check.ts';
import { application, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';

const project = (namespace, sourceNamespaces) => ({
  'apps/project.yaml': {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'AppProject',
    metadata: { name: 'team', namespace },
    spec: { sourceNamespaces },
  },
});
const overriding = (suffix) => ({ [`chart/.argocd-source-${suffix}.yaml`]: { helm: { values: `file: ${suffix}` } } });

/** What reaches the chart of the Application `shop` in the namespace `blue`. */
async function valuesUnder(files) {
  const helm = { parameters: [{ name: 'app', value: '$ARGOCD_APP_NAME' }] };
  const { fleet } = await checkTree({
    'apps/shop.yaml': application('shop', { source: { repoURL, path: 'chart', helm } }, { namespace: 'blue' }),
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
    'chart/templates/cm.yaml':
      'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }}}\ndata: {{ toJson .Values }}\n',
    ...files,
  });
  const [{ name, value }] = fleet.applications[0].resources;
  return { release: name, ...value.data };
}

testWithTools("outside Argo CD's namespace an Application is NAMESPACE_NAME, except as a release", async () => {
  const files = { ...project('argocd', ['b*']), ...overriding('shop') };
  expect(await valuesUnder(files)).toEqual({ release: 'shop', app: 'blue_shop' });
  expect(await valuesUnder({ ...files, ...overriding('blue_shop') })).toMatchObject({ file: 'blue_shop' });
});

testWithTools("the namespace of the projects is Argo CD's own", async () => {
  const files = { ...project('blue', ['*']), ...overriding('shop') };
  expect(await valuesUnder(files)).toEqual({ release: 'shop', app: 'shop', file: 'shop' });
});

testWithTools('with no project in sight, the override file of either name counts', async () => {
  expect(await valuesUnder(overriding('shop'))).toMatchObject({ file: 'shop' });
  expect(await valuesUnder(overriding('blue_shop'))).toMatchObject({ file: 'blue_shop' });
});
