import page from '../../docs/rules/limit-exceeded.md';
import { problemsOf } from '../fleet/problems.ts';
import { limits } from '../limits.ts';
import { placeOf } from '../yaml/origin.ts';
import { effectsOf } from './support/effects.ts';
import { problemReport } from './support/problem-report.ts';
import type { Rule } from './support/rule.ts';

export const limitExceeded: Rule = {
  id: 'limit-exceeded',
  severity: 'error',
  page,
  async *check(fleet) {
    yield* problemsOf(fleet, 'limit').map(problemReport);
    for (const [application, effects] of await effectsOf(fleet)) {
      const failures = effects.flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.failures));
      for (const { step } of failures.filter(({ limit }) => limit)) {
        yield {
          place: placeOf(step.origin),
          identity: ['jq', step.text],
          message: `This jq expression ran out of memory or past the limit of ${limits.jqMilliseconds / 1000} s, so what it hides was not checked. Argo CD stops it too, and then ignores nothing for it.`,
          help: 'Select the field by a plain path.',
          applications: [application],
        };
      }
    }
  },
};
