import type { Severity } from '../config/settings.ts';
import type { DoubtedMatch, WeighedProblems } from './doubt/weighed.ts';
import type { Finding, Suppression, Unchecked } from './finding.ts';

/** What the rules say of one fleet. */
export interface RuleResults {
  /** The worst first, then by place. */
  findings: readonly Finding[];
  suppressions: readonly Suppression[];
  /** How many findings the suppressions silence for all of their Applications. */
  suppressed: number;
  /** For each rule that reported, its worst severity before the `rules` setting was applied. */
  ratings: ReadonlyMap<string, Severity>;
  /** The matches that doubt keeps from being findings. */
  doubted: readonly DoubtedMatch[];
  problems: WeighedProblems;
  unchecked: readonly Unchecked[];
}
