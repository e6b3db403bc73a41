import page from '../../docs/rules/unchecked-source.md';
import type { Rule } from '../findings/rule.ts';

export const uncheckedSource: Rule = {
  id: 'unchecked-source',
  severity: 'off',
  page,
  check: (_fleet, _base, { problems }) =>
    problems.listed.map(({ place, identity, message, help, applications }) => ({
      place,
      identity,
      message: `Not checked: ${message}`,
      help,
      applications,
    })),
};
