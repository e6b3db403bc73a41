import page from '../../docs/rules/render-error.md';
import { type FleetProblem, problemsOf } from '../fleet/problems.ts';
import { stringAt } from '../yaml/value.ts';
import { problemReport } from './support/problem-report.ts';
import type { Rule } from './support/rule.ts';
import { leftoverIn } from './support/sets.ts';

export const renderError: Rule = {
  id: 'render-error',
  severity: 'error',
  page,
  check: (fleet) =>
    problemsOf(fleet, 'error', 'missing')
      .filter((problem) => problem.stage === 'render' && !isUnfilledPath(problem))
      .map(problemReport),
};

/** A path that a set left a placeholder in is generator-error's finding. */
function isUnfilledPath({ kind, applications }: FleetProblem): boolean {
  const sources = applications.flatMap(({ set, sources }) => (set ? sources : []));
  return kind === 'missing' && sources.some(({ value }) => leftoverIn(stringAt(value, 'path')) !== undefined);
}
