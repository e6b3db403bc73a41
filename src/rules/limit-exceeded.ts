import page from '../../docs/rules/limit-exceeded.md';
import { effectsOf, matchedExamples, writtenIgnoreRules } from '../analysis/ignore/effects.ts';
import type { Match, Rule } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { applyIgnoreRules, type Outcome } from '../ignore/index.ts';
import { limits } from '../limits.ts';
import { placeOf } from '../yaml/origin.ts';

export const limitExceeded: Rule = {
  id: 'limit-exceeded',
  severity: 'error',
  page,
  async *check(fleet, _base, { problems }) {
    const matches = problems.failing.filter(({ cause }) => cause === 'limit').map(({ match }) => match);
    for (const [application, effects] of await effectsOf(fleet)) {
      for (const { outcomes } of effects)
        matches.push(...outcomes.flatMap((outcome) => jqMatches(outcome, [application])));
    }
    for (const written of writtenIgnoreRules(fleet)) {
      for (const { sample, applications } of matchedExamples(written)) {
        matches.push(...jqMatches(await applyIgnoreRules([written.rule], sample), applications));
      }
    }
    yield* matches;
  },
};

function jqMatches({ failures }: Outcome, applications: readonly Application[]): Match[] {
  return failures
    .filter(({ limit }) => limit)
    .map(({ step }) => ({
      place: placeOf(step.origin),
      identity: ['jq', step.text],
      message: `This jq expression ran out of memory, or past the limit of ${limits.jqMilliseconds / 1000} s for an object or ${limits.jqOvertimeMilliseconds / 1000} s of slow runs in all, so what it hides was not checked.`,
      help: 'Select the field by a plain path.',
      applications,
      isSettled: true,
    }));
}
