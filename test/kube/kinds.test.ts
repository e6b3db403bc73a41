import { expect, test } from 'vitest';
import { isBuiltIn, isClusterScoped, knownKinds, mergeKeysAt } from '../../src/kube/kinds.ts';

test.each([
  ['', 'Namespace', true, true],
  ['', 'Secret', false, true],
  ['apps', 'Deployment', false, true],
  ['apiextensions.k8s.io', 'CustomResourceDefinition', true, true],
  ['cert-manager.io', 'ClusterIssuer', true, false],
  ['argoproj.io', 'Rollout', false, false],
  ['example.com', 'Namespace', false, false],
  ['', 'Deployment', false, false],
])('%s/%s', (group, kind, clusterScoped, builtIn) => {
  expect([isClusterScoped(group, kind), isBuiltIn(group, kind)]).toEqual([clusterScoped, builtIn]);
});

test('every kind is a plain name, listed once in its group', () => {
  expect(knownKinds.filter(({ kind }) => !/^[A-Z]\w+$/.test(kind))).toEqual([]);
  expect(new Set(knownKinds.map(({ group, kind }) => `${group}/${kind}`)).size).toBe(knownKinds.length);
});

const pod = ['spec', 'template', 'spec'];

test.each([
  ['apps', 'Deployment', [...pod, 'containers'], ['name']],
  ['apps', 'Deployment', [...pod, 'containers', 0, 'ports'], ['containerPort', 'protocol']],
  ['batch', 'CronJob', ['spec', 'jobTemplate', ...pod, 'initContainers', 1, 'volumeMounts'], ['mountPath']],
  ['', 'Service', ['spec', 'ports'], ['port', 'protocol']],
  ['apps', 'Deployment', [...pod, 'tolerations'], []],
  ['apps', 'Deployment', ['spec', 'containers'], []],
  ['argoproj.io', 'Rollout', [...pod, 'containers'], []],
])('the merge keys of %s/%s at %j', (group, kind, path, keys) => {
  expect(mergeKeysAt(group, kind, path)).toEqual(keys);
});
