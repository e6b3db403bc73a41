import type { ResourceChange } from '../diff/model.ts';
import type { PrintableDiff } from '../diff/printable.ts';
import type { Loosening } from '../findings/compare/sides.ts';
import type { Finding } from '../findings/finding.ts';
import type { Resource } from '../kube/resource.ts';
import { placeOf } from '../yaml/origin.ts';
import type { IgnoreRuleChange } from './ignore/rule-changes.ts';
import type { MembershipChange } from './sets/membership.ts';

/** What a reviewer should know of a change, besides its findings. */
export interface Changes {
  /** The base commit. */
  base: string;
  /** What the merge does. */
  diff: PrintableDiff;
  /** Findings of the base that the change mends. Their places are in the base. */
  resolved: readonly Finding[];
  rules: readonly IgnoreRuleChange[];
  applications: readonly MembershipChange[];
  /** Settings and suppressions that the change makes more lenient, and parts that it leaves unchecked. */
  loosened: readonly Loosening[];
}

/** The resource that a change renames to this new one, or moves from another namespace. */
export function predecessorOf(
  { kind, name, origin }: Resource,
  changes: readonly ResourceChange[],
): Resource | undefined {
  const gone = changes.flatMap(({ before, after }) => (!after && before?.kind === kind ? before : []));
  return (
    gone.find((each) => each.name === name) ?? gone.find((each) => placeOf(each.origin).file === placeOf(origin).file)
  );
}
