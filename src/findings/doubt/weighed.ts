import type { Unchecked } from '../finding.ts';
import type { Match, RatedMatch } from '../match.ts';
import type { StatedProblem } from '../problems.ts';
import type { Doubt } from './classes.ts';

/** A match that is not reported as a finding, because an assumption of ours could have caused it. */
export interface DoubtedMatch extends RatedMatch {
  rule: string;
  doubt: Doubt;
}

export interface WeighedMatches {
  rated: RatedMatch[];
  doubted: DoubtedMatch[];
}

/** A problem or a match that cannot be decided, with the reason in place of its message. */
export interface Undecided extends Match, Pick<Unchecked, 'code' | 'title' | 'hidesApplications'> {}

export interface WeighedProblems {
  all: readonly StatedProblem[];
  /** The real faults, each with a ready match. A rule such as render-error picks those that it reports. */
  failing: readonly (StatedProblem & { match: Match })[];
  /** Not checked: unseen, or possibly caused by an assumption. */
  listed: readonly (Undecided & { problem: StatedProblem })[];
}
