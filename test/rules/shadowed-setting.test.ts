import { expect, test } from 'vitest';
import { shadowedSetting } from '../../src/rules/shadowed-setting.ts';
import { findingsOf } from '../support/check.ts';
import { application, argocdCm, repoURL } from '../support/manifests.ts';
import { toYaml } from '../support/tree.ts';

const prefix = 'resource.customizations.ignoreDifferences';
const block = (...jsonPointers) => toYaml({ jsonPointers });
const legacy = { 'resource.customizations': toYaml({ 'apps/Deployment': { ignoreDifferences: block('/a', '/b') } }) };
const operator = (spec) => ({ apiVersion: 'argoproj.io/v1beta1', kind: 'ArgoCD', metadata: { name: 'argocd' }, spec });
const check = (content) => findingsOf(shadowedSetting, { 'a.yaml': content });
const loses = (words) => [{ severity: 'warning', message: expect.stringContaining(`This loses ${words}.`) }];

test('a split key replaces the legacy rule of its kind', async () => {
  const findings = await check(argocdCm({ ...legacy, [`${prefix}.apps_Deployment`]: block('/b') }));
  expect(findings).toMatchObject(loses('/a'));
  expect(findings[0].source).toBe('ignoreDifferences: |');
});

test('a replacement that loses nothing is a notice', async () => {
  const findings = await check(argocdCm({ ...legacy, [`${prefix}.apps_Deployment`]: block('/b', '/a', '/c') }));
  expect(findings).toMatchObject([{ severity: 'notice' }]);
});

test("a kind's rule, the all key and an Application's rule add up", async () => {
  const ignoreDifferences = [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/d'] }];
  const cm = argocdCm({ ...legacy, [`${prefix}.all`]: block('/c') });
  expect(await check([cm, application('web', { ignoreDifferences })])).toEqual([]);
});

test("extraConfig replaces the operator's own key", async () => {
  const spec = {
    extraConfig: { [`${prefix}.all`]: block('/b') },
    resourceIgnoreDifferences: { all: { jsonPointers: ['/a'] } },
  };
  expect(await check(operator(spec))).toMatchObject(loses('/a'));
});

test("the last of a kind wins in the operator's list", async () => {
  const resourceIdentifiers = ['/a', '/b'].map((pointer) => ({
    kind: 'Service',
    customization: { jsonPointers: [pointer] },
  }));
  expect(await check(operator({ resourceIgnoreDifferences: { resourceIdentifiers } }))).toMatchObject(loses('/a'));
});

test('valuesObject discards values', async () => {
  const withHelm = (helm) => check(application('web', { source: { repoURL, path: 'web', helm } }));
  const values = 'image: {tag: a}\nreplicas: 2\n';
  expect(await withHelm({ values, valuesObject: { replicas: 2 } })).toMatchObject(loses('image.tag'));
  expect(await withHelm({ values, valuesObject: {} })).toMatchObject(loses('image.tag, replicas'));
  expect(await withHelm({ values, valuesObject: null })).toEqual([]);
  expect(await withHelm({ values: '# nothing\n', valuesObject: { replicas: 2 } })).toEqual([]);
});

test('sources replaces source, unless it is empty', async () => {
  const source = { repoURL, path: 'old' };
  expect(await check(application('web', { source, sources: [{ repoURL, path: 'new' }] }))).toMatchObject(
    loses('the source old'),
  );
  expect(await check(application('web', { source, sources: [] }))).toEqual([]);
});

test('a directory block keeps Argo CD from seeing a chart or a kustomization', async () => {
  const app = (name, directory = { recurse: true }) =>
    application(name, { source: { repoURL, path: name, directory } });
  const chart = { apiVersion: 'v2', name: 'web', version: '1.0.0' };
  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'web' } };
  const findings = await findingsOf(shadowedSetting, {
    'apps.yaml': [
      app('empty'),
      app('plain'),
      app('overlay'),
      app('above'),
      app('meant', { exclude: 'kustomization.yaml' }),
    ],
    'empty/Chart.yaml': chart,
    'plain/Chart.yaml': chart,
    'plain/templates/account.yaml': account,
    'overlay/kustomization.yaml': { resources: [] },
    'above/below/Chart.yaml': chart,
    'meant/kustomization.yaml': { resources: [] },
  });
  expect(findings.map(({ severity, applications }) => `${severity} ${applications[0].name}`)).toEqual([
    'warning empty',
    'warning overlay',
    'notice plain',
  ]);
});
