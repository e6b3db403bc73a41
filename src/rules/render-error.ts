import page from '../../docs/rules/render-error.md';
import { leftoverIn } from '../analysis/sets/sets.ts';
import { problemMatch } from '../findings/problem-match.ts';
import type { Rule } from '../findings/rule.ts';
import { type FleetProblem, problemsOf } from '../fleet/problems.ts';
import { placeOf, samePlace } from '../yaml/origin.ts';
import { at, pathsTo, stringAt } from '../yaml/value.ts';

export const renderError: Rule = {
  id: 'render-error',
  severity: 'error',
  page,
  check: (fleet) =>
    problemsOf(fleet, 'error', 'missing')
      .filter((problem) => problem.stage === 'render' && !isUnfilledPath(problem))
      .map((problem) => problemMatch(atListElement(problem))),
};

/** A path that a set left a placeholder in is generator-error's finding. */
function isUnfilledPath({ kind, applications }: FleetProblem): boolean {
  const sources = applications.flatMap(({ set, sources }) => (set ? sources : []));
  return kind === 'missing' && sources.some(({ value }) => leftoverIn(stringAt(value, 'path')) !== undefined);
}

/** A missing path that stands whole in a list generator is mended there, and not in the template. */
function atListElement(problem: FleetProblem): FleetProblem {
  const [application] = problem.applications;
  if (problem.kind !== 'missing' || !application?.set) return problem;
  const { set, sources } = application;
  const path = stringAt(sources.find(({ origin }) => samePlace(placeOf(origin, 'path'), problem.place))?.value, 'path');
  if (path === '' || pathsTo(at(set.value, 'spec', 'template'), path).length > 0) return problem;
  const generators = ['spec', 'generators'];
  const [element, ...others] = pathsTo(at(set.value, ...generators), path, generators).filter((keys) =>
    keys.includes('elements'),
  );
  return element && others.length === 0 ? { ...problem, place: placeOf(set.origin, ...element) } : problem;
}
