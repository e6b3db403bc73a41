import type { WeighedProblems } from '../doubt/weighed.ts';
import type { Match } from '../match.ts';
import type { StatedProblem } from '../problems.ts';

/** A part that was not checked. Its message is the reason, and its help the remedy. */
export interface Gap extends Pick<Match, 'place' | 'identity' | 'message' | 'help' | 'applications' | 'related'> {
  /** The run could have seen it. Otherwise it is unchecked by choice or by design. */
  isAvoidable?: boolean;
  /** The head's problem that kept the part from being checked, if there is one. */
  problem?: StatedProblem;
}

export function gapOf({
  place,
  identity,
  message,
  help,
  applications,
  problem,
}: WeighedProblems['listed'][number]): Gap {
  return { place, identity, message, help, applications, problem, isAvoidable: problem.isAvoidable };
}
