import { expect, test } from 'vitest';
import { emptyClusterSelector } from '../../src/rules/empty-cluster-selector.ts';
import { applicationSet, clusters, list, matrix, merge, toEachCluster, verdicts, withSet } from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';

const judged = async (generator, template = toEachCluster) =>
  verdicts(await findingsOf(emptyClusterSelector, withSet(applicationSet([generator], template))));
const all = { clusters: {} };
const excluding = (operator, values) => ({
  clusters: { selector: { matchExpressions: [{ key: 'env', operator, values }] } },
});

test.each([
  [all, 'warning - clusters: {}'],
  [{ clusters: { selector: {} } }, 'warning selector: {}'],
  [clusters({}), 'warning selector:'],
  [{ clusters: { selector: { matchExpressions: [] } } }, 'warning selector:'],
  [{ clusters: { selector: { env: 'dev' } } }, 'warning env: dev'],
  [{ clusters: { matchLabels: { env: 'dev' } } }, 'warning matchLabels:'],
  [matrix(list({ app: 'a' }), all), 'warning - clusters: {}'],
  [{ ...matrix(list({ app: 'a' }), all), selector: { matchLabels: { app: 'a' } } }, 'warning - clusters: {}'],
  [excluding('NotIn', ['prod']), 'notice selector:'],
  [excluding('DoesNotExist'), 'notice selector:'],
  [merge(['server'], all, clusters({ env: 'prod' })), 'notice - clusters: {}'],
])('reports %j', async (generator, verdict) => {
  expect(await judged(generator)).toEqual([verdict]);
});

test.each([
  clusters({ env: 'dev' }),
  clusters({ 'argocd.argoproj.io/secret-type': 'cluster' }),
  { ...all, selector: { matchLabels: { 'metadata.labels.env': 'dev' } } },
  { ...matrix(list({ app: 'a' }), all), selector: { matchLabels: { name: 'edge' } } },
  merge(['server'], clusters({ env: 'prod' }), all),
])('is quiet for %j', async (generator) => {
  expect(await judged(generator)).toEqual([]);
});

test('is quiet for a fixed destination, unless the selector is misplaced', async () => {
  expect(await judged(all, {})).toEqual([]);
  expect(await judged({ clusters: { selector: { env: 'dev' } } }, {})).toEqual(['warning env: dev']);
});

test('reads the older syntax', async () => {
  const set = applicationSet([all], { name: '{{name}}', destination: { name: '{{ name }}' } }, { goTemplate: false });
  expect(await findingsOf(emptyClusterSelector, withSet(set))).toHaveLength(1);
});

test.each([
  ['adds the selector', []],
  ['does not build', ['https://git.example.com/other//base']],
])('is quiet under an overlay that %s', async (_, remote) => {
  const patch = JSON.stringify([
    { op: 'add', path: '/spec/generators/0/clusters/selector', value: { matchLabels: { a: 'b' } } },
  ]);
  const files = withSet(applicationSet([all], toEachCluster), {
    'sets/kustomization.yaml': { resources: ['fleet.yaml'] },
    'prod/kustomization.yaml': {
      resources: ['../sets', ...remote],
      patches: [{ patch, target: { kind: 'ApplicationSet' } }],
    },
  });
  expect(await findingsOf(emptyClusterSelector, files)).toEqual([]);
});
