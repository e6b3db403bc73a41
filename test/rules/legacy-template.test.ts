import { expect, test } from 'vitest';
import { legacyTemplate } from '../../src/rules/legacy-template.ts';
import { applicationSet, list, verdicts, withSet } from '../appset/support.ts';
import { findingsOf } from '../support/check.ts';

const on = { '.argo-lookout.yaml': { rules: { 'legacy-template': 'warning' } } };

test.each([
  [{ goTemplate: undefined }, ['warning spec:']],
  [{ goTemplate: false, goTemplateOptions: ['missingkey=error'] }, ['warning goTemplate: false']],
  [{}, ['warning goTemplate: true']],
  [{ goTemplateOptions: ['missingkey=error', 'missingkey=zero'] }, ['warning goTemplateOptions:']],
  [{ goTemplateOptions: ['missingkey=error'] }, []],
])('%j', async (spec, expected) => {
  expect(
    verdicts(await findingsOf(legacyTemplate, withSet(applicationSet([list({ name: 'a' })], {}, spec), on))),
  ).toEqual(expected);
});
