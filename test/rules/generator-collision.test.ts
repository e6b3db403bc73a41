import { expect, test } from 'vitest';
import { generatorCollision } from '../../src/rules/generator-collision.ts';
import {
  applicationSet,
  clusterSecret,
  clusters,
  git,
  list,
  matrix,
  merge,
  verdicts,
  withSet,
} from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';

const files = { 'a/x/app.yaml': 'team: a', 'b/y/env.yaml': 'env: b' };
const found = (generator, name, others = {}) =>
  findingsOf(
    generatorCollision,
    withSet(applicationSet([generator], { name }, { goTemplate: name.includes('{{.') }), { ...files, ...others }),
  );
const keys = (...values) => values.map((key) => list({ key }));
const twoGits = (rest) => matrix(git('files', 'a/*'), git('files', 'b/*', rest));
const workload = clusters({ tier: 'workload' });

test.each([
  ['different values, older syntax', matrix(...keys('a', 'b')), '{{key}}', ['error - key: b']],
  ['different values', matrix(...keys('a', 'b')), '{{.key}}', ['warning - key: b']],
  ['an empty first value', matrix(...keys('', 'b')), 'a{{.key}}', ['warning - key: b']],
  ['equal values', matrix(...keys('a', 'a')), '{{key}}', []],
  ['a parameter that is never read', matrix(...keys('a', 'b')), '{{.other}}', []],
  ['maps with other keys', matrix(...keys({ a: 1 }, { b: 1 })), '{{.key.a}}', []],
  ['a default in the second child', matrix(list({ key: 'a' }, { id: 'x' }), ...keys('b')), '{{.key}}', []],
  ['two git children, older syntax', twoGits(), '{{team}}', ['error - git:']],
  ['two git children', twoGits(), '{{.path.basename}}-{{.path.path}}', ['warning - git:']],
  ['two git children whose paths are not read', twoGits(), '{{.team}}-{{.env}}', []],
  ['a pathParamPrefix', twoGits({ pathParamPrefix: 'b' }), '{{path}}', []],
  ["a list's name and a cluster's", matrix(list({ name: 'web' }), workload), '{{.name}}', ['warning - name: web']],
  [
    'the same where it may be equal',
    matrix(list({ name: 'a' }), clusters({ id: '{{name}}' })),
    '{{name}}',
    ['notice - name: a'],
  ],
  [
    'a repeated merge key',
    merge(['id'], list({ id: 'a' }, { id: 'a' }), list({ id: 'a' })),
    '{{id}}',
    ['error - id: a'],
  ],
  ['an absent merge key', merge(['typo'], list({ id: 'a' }, { id: 'b' }), list()), '{{id}}', ['error mergeKeys:']],
  [
    'a nested merge key',
    merge(['values.zone'], workload, list({ values: { zone: 'a' } })),
    '{{.name}}',
    ['warning - values.zone'],
  ],
  ['a dotted merge key, older syntax', merge(['values.zone'], list({ values: { zone: 'a' } }), list()), '{{name}}', []],
  ['a merge key that unknown clusters may share', merge(['metadata.labels.env'], workload, list()), '{{name}}', []],
])('%s', async (_, generator, name, expected) => {
  expect(verdicts(await found(generator, name))).toEqual(expected);
});

test('two known clusters with one merge key are an error that gives the value', async () => {
  const secrets = ['a', 'b'].map((name) => clusterSecret(name, { tier: 'workload', env: 'prod' }));
  const findings = await found(merge(['metadata.labels.env'], workload, list()), '{{name}}', {
    'clusters/all.yaml': secrets,
  });
  expect(findings).toMatchObject([
    { severity: 'error', message: expect.stringContaining('metadata.labels.env "prod"') },
  ]);
});

test('files at another revision prove no error', async () => {
  expect(verdicts(await found(twoGits({ revision: 'v1.0.0' }), '{{team}}'))).toEqual(['warning - git:']);
});
