import page from '../../docs/rules/limit-exceeded.md';
import type { Application } from '../fleet/model.ts';
import { problemsOf } from '../fleet/problems.ts';
import { applyRules, type Outcome } from '../ignore/index.ts';
import { limits } from '../limits.ts';
import { placeOf } from '../yaml/origin.ts';
import { effectsOf, exampleMatchesOf, writtenRules } from './support/effects.ts';
import { problemReport } from './support/problem-report.ts';
import type { Report, Rule } from './support/rule.ts';

export const limitExceeded: Rule = {
  id: 'limit-exceeded',
  severity: 'error',
  page,
  async *check(fleet) {
    const reports = problemsOf(fleet, 'limit').map(problemReport);
    for (const [application, effects] of await effectsOf(fleet)) {
      for (const { outcomes } of effects)
        reports.push(...outcomes.flatMap((outcome) => jqReports(outcome, [application])));
    }
    for (const written of writtenRules(fleet)) {
      for (const { sample, applications } of exampleMatchesOf(written)) {
        reports.push(...jqReports(await applyRules([written.rule], sample), applications));
      }
    }
    yield* reports;
  },
};

function jqReports({ failures }: Outcome, applications: readonly Application[]): Report[] {
  return failures
    .filter(({ limit }) => limit)
    .map(({ step }) => ({
      place: placeOf(step.origin),
      identity: ['jq', step.text],
      message: `This jq expression ran out of memory, or past the limit of ${limits.jqMilliseconds / 1000} s for an object or ${limits.jqOvertimeMilliseconds / 1000} s of slow runs in all, so what it hides was not checked.`,
      help: 'Select the field by a plain path.',
      applications,
    }));
}
