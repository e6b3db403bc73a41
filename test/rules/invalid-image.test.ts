import { expect, test } from 'vitest';
import { invalidImage as rule } from '../../src/rules/invalid-image.ts';
import { findingsOf } from '../support/check.ts';
import { application } from '../support/manifests.ts';

const hex = 'a1'.repeat(32);
const findingsFor = (image) =>
  findingsOf(rule, {
    'app.yaml': application('web'),
    'web/pod.yaml': {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'web' },
      spec: { containers: [{ name: 'web', image }] },
    },
  });

test.each([
  ['web@', 'has no digest'],
  ['web:', 'has no tag'],
  [`web:@sha256:${hex}`, 'has no tag'],
  [`sha256:${hex}`, 'a digest without a name'],
  ['web:4.65109e+06', 'took for a number'],
  ['web:%!s(float64=1.2)', 'took for a number'],
  ['web:1.4+build', 'has a tag that is not'],
  ['web:<nil>', 'has a tag that is not'],
  ['web@1.4', 'no valid digest'],
  [`web@sha256:${hex.slice(1)}`, 'no valid digest'],
  [`web:sha256:${hex}`, 'has two tags'],
  ['web:1.4:1.5', 'has two tags'],
  [':1.4', 'lacks a part'],
  ['registry.example.com//web:1.4', 'lacks a part'],
  ['https://registry.example.com/web', 'starts with a scheme'],
  ['registry.example.com/Shop/web', 'lower-case'],
  ['web: 1.4', 'holds a space'],
])('%s is reported', async (image, words) => {
  expect(await findingsFor(image)).toMatchObject([
    { severity: 'warning', source: expect.stringContaining('image:'), message: expect.stringContaining(words) },
  ]);
});

test.each([
  'web',
  'auto',
  ' ',
  'localhost:5000/a/b__c/d--e.f:V1_2-x',
  'Registry.Example.com/web',
  '[::1]:5000/web',
  `web:1.4@sha256:${hex}`,
  'web:<TAG>',
  '<path:secret/data/web#image>',
  'web:$TAG',
])('%j is not', async (image) => {
  expect(await findingsFor(image)).toEqual([]);
});
