import page from '../../docs/rules/unchecked-source.md';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { type Gap, gapOf } from '../findings/touched/gap.ts';
import { touchedGaps } from '../findings/touched/index.ts';

const id = 'unchecked-source';

export const uncheckedSource: Rule = {
  id,
  severity: 'warning',
  page,
  needsBase: 'partly',
  change: async (diff, context) =>
    (await touchedGaps(diff, context)).map((gap) => ({ ...matchOf(gap), isOfChange: true })),
  // A severity in the settings asks for all of them.
  repository: ({ settings }, { problems }) => (id in settings.rules ? problems.listed.map(gapOf).map(matchOf) : []),
};

function matchOf({ place, identity, message, help, applications, related, isAvoidable }: Gap): Match {
  const severity = isAvoidable ? 'error' : 'warning';
  return { place, identity, severity, message: `Not checked: ${message}`, help, applications, related };
}
