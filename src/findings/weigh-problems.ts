import type { Fleet } from '../fleet/model.ts';
import { onFailure, onRegression } from './certainty.ts';
import { problemsOf, type StatedProblem } from './problems.ts';
import { regressionTest } from './regressions.ts';
import type { Match } from './rule.ts';
import { type Undecided, undecidedBy } from './unchecked.ts';
import { lowered } from './weigh-matches.ts';

export interface WeighedProblems {
  /** Each with the match that reports it. A rule takes those that are its subject. */
  failing: readonly (StatedProblem & { match: Match })[];
  /** Not checked: unseen, or possibly caused by an assumption. */
  listed: readonly Undecided[];
}

/** Applies the table of assumptions to all that could not be read, expanded or rendered. */
export function weighProblems(fleet: Fleet, base: Fleet | undefined): WeighedProblems {
  const failing: WeighedProblems['failing'][number][] = [];
  const listed: Undecided[] = [];
  const isRegression = base ? regressionTest(base, fleet) : () => false;
  for (const problem of problemsOf(fleet)) {
    const { owner, code, title = code, cause, place, identity, message, help, applications, assumptions } = problem;
    const match = { place, identity, message, help, applications, severity: 'error' as const };
    const hidesApplications = owner.of !== 'source';
    const unchecked = { ...match, identity: identityWhenListed(problem) };
    if (cause === 'unseen') listed.push({ ...unchecked, code, title, hidesApplications });
    else if (cause === 'limit') failing.push({ ...problem, match: { ...match, isSettled: true } });
    else {
      const isSettled = isRegression(problem);
      const verdict = (isSettled ? onRegression : onFailure)(assumptions, cause);
      if (verdict.effect === 'stands') failing.push({ ...problem, match: { ...match, isSettled } });
      else if (verdict.effect === 'warning' || verdict.effect === 'notice')
        failing.push({ ...problem, match: lowered({ ...match, isSettled }, verdict.effect, verdict.assumption) });
      else listed.push({ ...undecidedBy(verdict.assumption, unchecked), hidesApplications });
    }
  }
  return { failing, listed };
}

/** Stored fingerprints were made with this lead, which a set's identity has already. */
function identityWhenListed({ owner, identity: [first, ...rest] }: StatedProblem): string[] {
  return [`${owner.of === 'set' ? '' : 'Not checked: '}${first}`, ...rest];
}
