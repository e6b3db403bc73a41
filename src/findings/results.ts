import type { Severity } from '../config/settings.ts';
import type { DoubtedMatch, WeighedProblems } from './doubt/weighed.ts';
import type { Finding, Suppression, Unchecked } from './finding.ts';

/** What the rules say of one fleet. */
export interface RuleResults {
  /** The worst first, then by place. */
  findings: readonly Finding[];
  suppressions: readonly Suppression[];
  /** How many findings they silence whole. */
  suppressed: number;
  /** For each rule that reported, the worst severity that it gave before the settings had their say. */
  ratings: ReadonlyMap<string, Severity>;
  /** The matches that doubt keeps from being findings. */
  doubted: readonly DoubtedMatch[];
  problems: WeighedProblems;
  unchecked: readonly Unchecked[];
}
