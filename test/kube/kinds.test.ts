import { expect, test } from 'vitest';
import { isBuiltIn, isClusterScoped, knownKinds } from '../../src/kube/kinds.ts';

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
