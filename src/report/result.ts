import type { Changes } from '../analysis/changes.ts';
import type { FailLevel } from '../config/options.ts';
import type { Finding, Unchecked } from '../findings/finding.ts';
import type { Coverage, Summary } from '../findings/totals.ts';
import type { UncheckedGroup } from '../findings/unchecked.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import type { Outline } from '../outline/model.ts';
import type { Repo } from '../repo/repo.ts';

/** What a check comes to. Every output format is a view of it. */
export interface Result {
  /** The absolute path that reported paths are relative to. */
  top: string;
  /** The files that were checked, for code frames and fixes. */
  repo: Repo;
  fleet: Fleet;
  /** Those that the rules were run on. */
  checked: readonly Application[];
  summary: Summary;
  coverage: Coverage;
  /** The worst first, then by place. */
  findings: readonly Finding[];
  unchecked: readonly Unchecked[];
  uncheckedGroups: readonly UncheckedGroup[];
  notes: readonly string[];
  /** Present when there was a base. */
  changes?: Changes;
  /** Only what the change reaches was checked, and a note says how much that is. */
  isPartial?: boolean;
  /** It is the check of a change whose base could not be had. */
  lacksBase?: boolean;
  failOn: FailLevel;
  /** The findings that fail the check; none means that it passed. */
  failing: readonly Finding[];
  outline: Outline;
}
