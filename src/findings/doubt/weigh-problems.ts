import type { StatedProblem } from '../problems.ts';
import { undecidedBy } from '../unchecked.ts';
import { doubtsOnFailure, greatest } from './classes.ts';
import { doubtOnRegression } from './regressions.ts';
import { lowered } from './weigh-matches.ts';
import type { WeighedProblems } from './weighed.ts';

/** Sorts all that could not be read, expanded or rendered into faults and what was not checked. */
export function weighProblems(
  all: readonly StatedProblem[],
  isRegression: (problem: StatedProblem) => boolean = () => false,
  isNew: (problem: StatedProblem) => boolean = () => false,
): WeighedProblems {
  const failing: WeighedProblems['failing'][number][] = [];
  const listed: WeighedProblems['listed'][number][] = [];

  for (const problem of all) {
    const { owner, code, title = code, cause, place, identity, message, help, applications, assumptions } = problem;
    const match = { place, identity, message, help, applications, severity: 'error' as const };
    const hidesApplications = owner.of !== 'source';
    // The cluster that the chart asks about is the same on both sides.
    if (code === 'chart-asks-cluster' && /nil pointer.*\.Values\./.test(identity.join()) && isRegression(problem))
      failing.push({ ...problem, cause: 'values', match: { ...match, severity: 'warning', isSettled: true } });
    else if (cause === 'unseen') listed.push({ ...match, code, title, hidesApplications, problem });
    else if (cause === 'limit') failing.push({ ...problem, match: { ...match, isSettled: true } });
    else {
      const isSettled = isRegression(problem);
      const doubt = isSettled
        ? doubtOnRegression(assumptions, cause)
        : greatest(doubtsOnFailure(assumptions, cause, isNew(problem)));
      const own = { ...match, isSettled };
      if (doubt?.effect !== 'unchecked') failing.push({ ...problem, match: doubt ? lowered(own, doubt) : own });
      else listed.push({ ...undecidedBy(doubt.assumption, match), hidesApplications, problem });
    }
  }
  return { all, failing, listed };
}
