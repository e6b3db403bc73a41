import type { Unchecked } from '../finding.ts';
import type { Match, RatedMatch } from '../match.ts';
import type { StatedProblem } from '../problems.ts';
import type { Doubt } from './classes.ts';

/** A match that is no finding, since what was assumed could itself have caused it. */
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
  /** Each with the match that reports it. A rule takes those that are its subject. */
  failing: readonly (StatedProblem & { match: Match })[];
  /** Not checked: unseen, or possibly caused by an assumption. */
  listed: readonly (Undecided & { problem: StatedProblem })[];
}
