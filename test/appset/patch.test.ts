import { describe, expect, test } from 'vitest';
import { toYaml } from '../support/tree.ts';
import { applicationSet, expandSet, list } from './support.ts';

const automated = { selfHeal: true, prune: true };
const syncPolicy = { automated, syncOptions: ['A=b', 'C=d'] };
const setWith = (templatePatch) => applicationSet([list({ name: 'a' })], { syncPolicy }, { templatePatch });
const specWith = (patch) => expandSet(setWith(patch)).applications[0].value.spec;

describe('field names in a templatePatch, as Argo CD 3.4.3 takes them', () => {
  test.each([
    [
      'spec: {syncPolicy: {automated: {selfheal: false, PRUNE: false, bogus: 1}}}',
      { ...syncPolicy, automated: { selfHeal: false, prune: true } },
    ],
    [
      'spec: {syncpolicy: {syncoptions: [X=y], automated: {allowempty: true}}}',
      { automated: { ...automated, allowEmpty: true }, syncOptions: ['X=y'] },
    ],
    [
      'Spec: {SyncPolicy: {syncOptions: [X=y], automated: {allowEmpty: true, selfHeal: false}}}',
      { ...syncPolicy, automated: { ...automated, allowEmpty: true } },
    ],
    ['spec: {syncpolicy: null}', syncPolicy],
  ])('%s', (patch, expected) => {
    expect(specWith(patch).syncPolicy).toEqual(expected);
  });

  test('list items are decoded too, and free keys are kept', () => {
    const spec = specWith(
      'spec: {ignoredifferences: [{Kind: X, jsonpointers: [/a], zz: 1}], source: {helm: {valuesobject: {Aa: 1}}}}',
    );
    expect(spec.ignoreDifferences).toEqual([{ kind: 'X', jsonPointers: ['/a'] }]);
    expect(spec.source.helm).toEqual({ valuesObject: { Aa: 1 } });
  });

  test('a wrong type stops the set under any spelling', () => {
    const { problems } = expandSet(setWith('spec: {syncpolicy: {automated: {selfheal: x}}}'));
    expect(problems).toMatchObject([
      { code: 'invalid-patch', arguments: { reason: expect.stringContaining('selfheal has the wrong type') } },
    ]);
  });

  test('a field leads back to its line', () => {
    const text = toYaml(setWith('spec:\n  syncpolicy:\n    automated:\n      selfheal: false\n'));
    const { line } = expandSet(text).applications[0].origin.locate(['spec', 'syncPolicy', 'automated', 'selfHeal']);
    expect(text.split('\n')[line - 1].trim()).toBe('selfheal: false');
  });
});
