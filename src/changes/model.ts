import type { PrintableDiff } from '../diff/printable.ts';
import type { ApplicationRef, Finding, RuleResults } from '../findings/finding.ts';
import type { Fleet } from '../fleet/model.ts';
import type { Place } from '../yaml/origin.ts';

/** The base or the head. */
export interface Side {
  fleet: Fleet;
  results: RuleResults;
}

/** An ignore rule that the change adds, edits or removes, with its effect. */
export interface IgnoreRuleChange {
  change: 'added' | 'changed' | 'removed';
  /** Whose rule it is: `Application web`, `ApplicationSet shop` or `argocd-cm`. */
  owner: string;
  /** What it matches: `apps/Deployment web`. */
  target: string;
  /** In the head; absent when its owner is gone. */
  place?: Place;
  /** How many Applications see a difference. */
  applications: number;
  /** Previews, each a diff whose first line names the resource: `-` lines become hidden, `+` lines become visible. */
  hidden: readonly string[];
  visible: readonly string[];
  /** Field managers that it gains or loses. What they own is known only to the cluster. */
  managers: readonly string[];
}

/** The Applications that one set, or no set, gains and loses. */
export interface ApplicationChange {
  set?: string;
  place?: Place;
  added: readonly (ApplicationRef & { cluster: string })[];
  removed: readonly (ApplicationRef & { cluster: string })[];
}

export interface Changes {
  /** The base commit. */
  base: string;
  /** What the merge does. */
  diff: PrintableDiff;
  /** Findings of the base that the head no longer has. Their places are in the base. */
  resolved: readonly Finding[];
  rules: readonly IgnoreRuleChange[];
  applications: readonly ApplicationChange[];
  /** Settings and suppressions that the change makes more lenient, and parts that it leaves unchecked. */
  loosened: readonly { message: string; place?: Place }[];
}
