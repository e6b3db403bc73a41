import type { Fleet } from '../../fleet/model.ts';
import { problemsOf, type StatedProblem } from '../problems.ts';
import type { Match } from '../rule.ts';
import { type Undecided, undecidedBy } from '../unchecked.ts';
import { doubtsOnFailure, greatest } from './classes.ts';
import { doubtOnRegression, regressionTest } from './regressions.ts';
import { lowered } from './weigh-matches.ts';

export interface WeighedProblems {
  /** Each with the match that reports it. A rule takes those that are its subject. */
  failing: readonly (StatedProblem & { match: Match })[];
  /** Not checked: unseen, or possibly caused by an assumption. */
  listed: readonly (Undecided & { problem: StatedProblem })[];
}

/** Sorts all that could not be read, expanded or rendered into faults and what was not checked. */
export function weighProblems(fleet: Fleet, base: Fleet | undefined): WeighedProblems {
  const failing: WeighedProblems['failing'][number][] = [];
  const listed: WeighedProblems['listed'][number][] = [];
  const isRegression = base ? regressionTest(base, fleet) : () => false;
  for (const problem of problemsOf(fleet)) {
    const { owner, code, title = code, cause, place, identity, message, help, applications, assumptions } = problem;
    const match = { place, identity, message, help, applications, severity: 'error' as const };
    const hidesApplications = owner.of !== 'source';
    if (cause === 'unseen') listed.push({ ...match, code, title, hidesApplications, problem });
    else if (cause === 'limit') failing.push({ ...problem, match: { ...match, isSettled: true } });
    else {
      const isSettled = isRegression(problem);
      const doubt = isSettled ? doubtOnRegression(assumptions, cause) : greatest(doubtsOnFailure(assumptions, cause));
      const own = { ...match, isSettled };
      if (doubt?.effect !== 'unchecked') failing.push({ ...problem, match: doubt ? lowered(own, doubt) : own });
      else listed.push({ ...undecidedBy(doubt.assumption, match), hidesApplications, problem });
    }
  }
  return { failing, listed };
}
