import page from '../../docs/rules/unchecked-source.md';
import { problemsOf } from '../fleet/problems.ts';
import { problemReport } from './support/problem-report.ts';
import type { Rule } from './support/rule.ts';

export const uncheckedSource: Rule = {
  id: 'unchecked-source',
  severity: 'off',
  page,
  check: (fleet) =>
    problemsOf(fleet, 'unchecked').map((problem) =>
      problemReport({ ...problem, message: `Not checked: ${problem.message}` }),
    ),
};
