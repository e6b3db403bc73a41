import { expect, test } from 'vitest';
import { fileOf, filesOf, headlineClasses, mutations } from '../../scripts/record-kubernetes/mutations.js';
import { invalidResource } from '../../src/rules/invalid-resource/index.ts';
import { findingsOf } from '../support/check.ts';
import { repoURL } from '../support/manifests.ts';
import { seed, verdicts } from './differential.json' with { type: 'json' };

test('on recorded mutations: no error for what the API server accepts, and nine in ten of the common faults', async () => {
  const mutants = mutations(verdicts.length, seed).map((mutant, index) => {
    const [title, verdict] = verdicts[index].split(': ');
    expect(title, 'record again after changing the mutations').toBe(
      `${mutant.type}, ${mutant.object.kind} ${mutant.path}`,
    );
    return { ...mutant, verdict };
  });
  const findings = await findingsOf(invalidResource, filesOf(mutants, repoURL));
  const severitiesOf = (mutant) =>
    findings.filter(({ file }) => file === fileOf(mutant)).map(({ severity }) => severity);

  expect(mutants.filter((each) => each.verdict !== 'refused' && severitiesOf(each).includes('error'))).toEqual([]);
  expect(mutants.filter((each) => each.verdict === 'accepted' && severitiesOf(each).length > 0)).toEqual([]);
  for (const type of headlineClasses) {
    const faulty = mutants.filter((each) => each.type === type && each.verdict !== 'accepted');
    expect(faulty.filter((each) => severitiesOf(each).length > 0).length / faulty.length, type).toBeGreaterThan(0.9);
  }
});
