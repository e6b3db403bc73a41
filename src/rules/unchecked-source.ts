import page from '../../docs/rules/unchecked-source.md';
import { diffFleets } from '../diff/index.ts';
import type { Match, Rule } from '../findings/rule.ts';
import { type Gap, gapOf } from '../findings/touched/gap.ts';
import { touchedGaps } from '../findings/touched/index.ts';

const id = 'unchecked-source';

export const uncheckedSource: Rule = {
  id,
  severity: 'warning',
  page,
  needsBase: 'partly',
  check(fleet, base, { problems, doubted }) {
    const touched = base ? touchedGaps(diffFleets(base, fleet), problems, doubted) : [];
    // A severity in the settings asks for all of them.
    const others = id in fleet.settings.rules ? problems.listed.map(gapOf) : [];
    return [...touched.map((gap) => ({ ...matchOf(gap), isOfChange: true })), ...others.map(matchOf)];
  },
};

function matchOf({ place, identity, message, help, applications, related, isAvoidable }: Gap): Match {
  const severity = isAvoidable ? 'error' : 'warning';
  return { place, identity, severity, message: `Not checked: ${message}`, help, applications, related };
}
