import page from '../../docs/rules/render-error.md';
import { problemsOf } from '../fleet/problems.ts';
import { problemReport } from './support/problem-report.ts';
import type { Rule } from './support/rule.ts';

export const renderError: Rule = {
  id: 'render-error',
  severity: 'error',
  page,
  check: (fleet) =>
    problemsOf(fleet, 'error', 'missing')
      .filter(({ stage }) => stage === 'render')
      .map(problemReport),
};
