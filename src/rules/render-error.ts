import page from '../../docs/rules/render-error.md';
import type { StatedProblem } from '../findings/problems.ts';
import type { Rule } from '../findings/rule.ts';
import { type Place, placeOf, samePlace } from '../yaml/origin.ts';
import { at, pathsTo, stringAt } from '../yaml/value.ts';

export const renderError: Rule = {
  id: 'render-error',
  severity: 'error',
  page,
  judgesLoneFiles: true,
  repository: (_, { problems }) =>
    problems.failing
      .filter(({ owner, cause }) => owner.of !== 'set' && cause !== 'limit')
      .filter(({ owner, cause }) => owner.of !== 'repository' || cause === 'files')
      .map((problem) => ({
        ...problem.match,
        place: listElementOf(problem) ?? problem.place,
        alsoAt: [problem.place],
      })),
};

/** A missing path that stands whole in a list generator is mended there, and not in the template. */
function listElementOf({ owner, code, place }: StatedProblem): Place | undefined {
  if (code !== 'path-missing' || owner.of !== 'source') return undefined;
  const [{ set }, path] = [owner.application, stringAt(owner.source.value, 'path')];
  if (!set || !samePlace(placeOf(owner.source.origin, 'path'), place)) return undefined;
  if (path === '' || pathsTo(at(set.value, 'spec', 'template'), path).length > 0) return undefined;
  const generators = ['spec', 'generators'];
  const [element, ...others] = pathsTo(at(set.value, ...generators), path, generators).filter((keys) =>
    keys.includes('elements'),
  );
  return element && others.length === 0 ? placeOf(set.origin, ...element) : undefined;
}
