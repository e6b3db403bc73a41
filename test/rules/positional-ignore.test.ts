import { expect, test } from 'vitest';
import { applyIgnoreRules } from '../../src/ignore/index.ts';
import { positionalIgnore } from '../../src/rules/positional-ignore.ts';
import { rulesOf, targetOf } from '../ignore/support.ts';
import { findingsOf } from '../support/check.ts';
import { application, deployment } from '../support/manifests.ts';

const env = [
  { name: 'MODE', value: 'a' },
  { name: 'TOKEN', value: 'b' },
];
const solo = deployment('web', { template: { spec: { containers: [{ name: 'app', args: ['a', 'b'], env }] } } });
const containers = '/spec/template/spec/containers';

function judge(resource, ...jsonPointers) {
  const ignoreDifferences = [{ group: '*', kind: '*', jsonPointers }];
  return findingsOf(positionalIgnore, {
    'apps/web.yaml': application('web', { ignoreDifferences }),
    'web/all.yaml': resource,
  });
}

test.each([
  [`${containers}/1/resources`, deployment('web'), 'the container sidecar, one of 2'],
  [`${containers}/-1`, deployment('web'), 'the container sidecar, one of 2'],
  [`${containers}/0/env/1/value`, solo, 'the variable TOKEN, one of 2'],
])('%s is a notice, with an expression that hides the same', async (pointer, resource, words) => {
  const findings = await judge(resource, pointer);
  expect(findings).toMatchObject([
    { severity: 'notice', source: `- ${pointer}`, message: expect.stringContaining(words) },
  ]);
  const result = async (entry) => (await applyIgnoreRules(rulesOf(entry), targetOf(resource))).result;
  const expression = findings[0].help.split(': ')[1];
  expect(await result({ jqPathExpressions: [expression] })).toEqual(await result({ jsonPointers: [pointer] }));
});

test('a later pointer counts in the list that an earlier one left', async () => {
  const findings = await judge(deployment('web'), `${containers}/0`, `${containers}/0/image`);
  expect(findings.map(({ message }) => /container (\w+),/.exec(message)[1])).toEqual(['app', 'sidecar']);
});

test('an only container, other lists and indexes that reach nothing are quiet', async () => {
  const pointers = [`${containers}/0/args/1`, `${containers}/0/env`, `${containers}/3/image`];
  expect(await judge(solo, ...pointers)).toEqual([]);
});
