import page from '../../docs/rules/unchecked-source.md';
import { problemMatch } from '../findings/problem-match.ts';
import type { Rule } from '../findings/rule.ts';
import { problemsOf } from '../fleet/problems.ts';

export const uncheckedSource: Rule = {
  id: 'unchecked-source',
  severity: 'off',
  page,
  check: (fleet) =>
    problemsOf(fleet, 'unchecked').map((problem) =>
      problemMatch({ ...problem, message: `Not checked: ${problem.message}` }),
    ),
};
