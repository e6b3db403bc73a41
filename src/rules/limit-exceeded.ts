import page from '../../docs/rules/limit-exceeded.md';
import { effectsOf, matchedExamples, writtenIgnoreRules } from '../analysis/ignore/effects.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { applyIgnoreRules, type Outcome } from '../ignore/index.ts';
import { limits } from '../limits.ts';
import { placeOf } from '../yaml/origin.ts';

export const limitExceeded: Rule = {
  id: 'limit-exceeded',
  severity: 'error',
  page,
  repository: (_, { problems }) => problems.failing.filter(({ cause }) => cause === 'limit').map(({ match }) => match),
  application: async (application) =>
    (await effectsOf(application)).flatMap(({ outcomes }) =>
      outcomes.flatMap((outcome) => jqMatches(outcome, [application])),
    ),
  async *line(all, { fleet }) {
    for (const written of writtenIgnoreRules(fleet, all))
      for (const { sample, applications } of matchedExamples(written))
        yield* jqMatches(await applyIgnoreRules([written.rule], sample), applications);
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
