import { expect, test } from 'vitest';
import { checkChange, checkTree } from '../support/check.ts';
import { claim, deploying } from '../support/diff.ts';
import { application, configMap, deployment, hpa, repoURL } from '../support/manifests.ts';
import { testWithTools } from '../support/tools.ts';
import { toYaml } from '../support/tree.ts';

const strict = { syncPolicy: { automated: { selfHeal: true }, syncOptions: ['FailOnSharedResource=true'] } };
const sameObject = { 'a/all.yaml': configMap('settings'), 'b/all.yaml': configMap('settings') };
const found = ({ findings }, rule) => findings.filter((each) => each.rule === rule && each.new !== false);

async function sharing(files) {
  return found(await checkTree({ ...sameObject, ...files }), 'shared-resource').map(({ severity }) => severity);
}

test.each([
  ['argocd', 'argocd', ['error']],
  ['apps/a', 'apps/b', ['warning']],
  ['common', 'envs/prod', ['warning']],
  ['clusters/home/apps/a', 'clusters/home/infra', ['warning']],
  ['prod/a', 'production/b', ['warning']],
  ['apps/prod', 'apps/staging', []],
  ['apps/a/prod', 'apps/b/dev', []],
  ['clusters/east', 'clusters/west', []],
  ['roots/prod-eu', 'roots/qa-eu', []],
  ['apps/a', 'archive/b', []],
])('Applications in %s and %s that have one object give %j', async (one, other, severities) => {
  expect(await sharing({ [`${one}/a.yaml`]: application('a', strict), [`${other}/b.yaml`]: application('b') })).toEqual(
    severities,
  );
});

test('roots that define the same Application are alternatives, under any name', async () => {
  const files = { 'blue/a.yaml': application('a'), 'green/b.yaml': application('b'), 'c/all.yaml': configMap('c') };
  expect(await sharing(files)).toEqual(['warning']);
  for (const name of ['c', 'other-name']) {
    const twin = application(name, { source: { repoURL, path: 'c' } });
    expect(await sharing({ ...files, 'blue/c.yaml': application('c'), 'green/c.yaml': twin })).toEqual([]);
  }
});

testWithTools('the values files of one root chart are alternatives', async () => {
  const template = toYaml(application('NAME')).replaceAll('NAME', '{{ .Values.name }}');
  const chart = {
    'root/Chart.yaml': { apiVersion: 'v2', name: 'root', version: '1.0.0' },
    'root/templates/app.yaml': template,
  };
  expect(
    await sharing({ ...chart, 'root/values-red.yaml': { name: 'a' }, 'root/values-blue.yaml': { name: 'b' } }),
  ).toEqual([]);
});

test('a common root meets each environment, and those never meet each other', async () => {
  const result = await checkTree({
    ...sameObject,
    'c/all.yaml': configMap('settings'),
    'common/c.yaml': application('c'),
    'envs/dev/a.yaml': application('a'),
    'envs/prod/b.yaml': application('b'),
  });
  const groups = found(result, 'shared-resource').map(({ applications }) =>
    applications.map(({ name }) => name).join(),
  );
  expect(groups.sort()).toEqual(['a,c', 'b,c']);
});

test('an autoscaler from another root gives a warning, which says why it is no error', async () => {
  const files = (folder) => ({
    'apps/web/web.yaml': application('web', strict),
    [`${folder}/scaler.yaml`]: application('scaler'),
    'web/all.yaml': deployment('web', { replicas: 2 }),
    'scaler/all.yaml': hpa('web'),
  });
  expect(found(await checkTree(files('apps/web')), 'hpa-replicas')).toMatchObject([{ severity: 'error' }]);
  const [finding] = found(await checkTree(files('apps/scaler')), 'hpa-replicas');
  expect([finding.severity, finding.related[0].label]).toEqual([
    'warning',
    expect.stringContaining('another bootstrap manifest'),
  ]);
});

test('a Namespace that one folder deletes takes along the claim of another', async () => {
  const before = {
    'apps/spaces/app.yaml': deploying('spaces', 'spaces', 'default'),
    'apps/db/app.yaml': deploying('db', 'db', 'shop'),
    'spaces/shop.yaml': { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } },
    'spaces/other.yaml': configMap('other'),
    'db/claim.yaml': claim(),
  };
  const [finding] = found(await checkChange(before, { 'spaces/shop.yaml': null }), 'data-loss');
  expect([finding.severity, finding.message]).toEqual([
    'error',
    expect.stringContaining('PersistentVolumeClaim shop/data'),
  ]);
});
