import type { Changes } from '../analysis/changes.ts';
import { rendersOf } from '../cluster/load.ts';
import { editedPaths } from '../diff/hunks.ts';
import type { Counterparts, Pair } from '../diff/model.ts';
import type { Finding, Unchecked } from '../findings/finding.ts';
import { givesWayTo } from '../findings/precedence.ts';
import type { RuleResults } from '../findings/results.ts';
import type { Rule } from '../findings/rule.ts';
import type { Units } from '../findings/units.ts';
import { type Fleet, isRendered, type PlannedApplication } from '../fleet/model.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { plural } from '../text.ts';
import type { ChangedUnits } from './changed-units.ts';
import { changedUnitsOf } from './differences.ts';

/** What the rules say of a change. */
export interface Checked {
  units: Units;
  results: RuleResults;
  findings: readonly Finding[];
  changes?: Changes;
  unchecked: readonly Unchecked[];
  notes: readonly string[];
  /** Some Applications were left out. */
  isPartial?: boolean;
}

/**
 * Runs the rules on the units whose inputs changed, which gives the new findings and the diff of a full run. One finding
 * may stand for many Applications, so where one comes or goes, all that share its file are checked too.
 */
export async function checkAffected(
  pairs: Counterparts,
  rules: readonly Rule[],
  checkUnits: (units: Pair<Units>) => Promise<Checked>,
): Promise<Checked> {
  const changed = changedUnitsOf(pairs);
  const byResource = new Set(rules.flatMap(({ id, resource, holding }) => (resource || holding ? id : [])));
  const needsAllResources = ({ rule }: Finding) => [rule, ...(givesWayTo[rule] ?? [])].some((id) => byResource.has(id));
  for (;;) {
    const checked = await checkUnits(await changed.units());
    const differing = {
      before: checked.changes?.resolved ?? [],
      after: checked.findings.filter((finding) => finding.new),
    };
    const size = changed.size;
    for (const [side, fleet] of [
      ['before', pairs.base],
      ['after', pairs.head],
    ] as const)
      for (const finding of differing[side]) {
        changed.addAll(applicationsOf(finding, fleet), needsAllResources(finding));
        changed.addAll(changed.sharers[side].of(finding.file), needsAllResources(finding));
      }
    if (changed.size === size) return withoutUnproved(checked, pairs, rules, changed);
  }
}

/**
 * Drops the old findings that a full run might not give, because an Application or file behind them was skipped here.
 * Unchecked parts of skipped Applications are dropped too.
 */
function withoutUnproved(
  checked: Checked,
  pairs: Counterparts,
  rules: readonly Rule[],
  changed: ChangedUnits,
): Checked {
  const { head } = pairs;
  const isChecked = (application: PlannedApplication) => changed.has(application);
  if (changed.isAll) return checked;
  const edited = editedPaths(pairs);
  const byLine = new Set(rules.flatMap(({ id, line }) => (line ? id : [])));
  const isProved = (finding: Finding) =>
    (finding.applications.length > 0 ? applicationsOf(finding, head).every(isChecked) : edited.has(finding.file)) &&
    (!byLine.has(finding.rule) || changed.sharers.after.of(finding.file).every(isChecked));
  const [rendered, total] = [
    head.applications.filter((each) => rendersOf(head).hasRun(each)).length,
    head.applications.length,
  ];
  return {
    ...checked,
    findings: checked.findings.filter((finding) => finding.new || isProved(finding)),
    unchecked: checked.unchecked.filter(
      (each) => each.hidesApplications || edited.has(each.file) || applicationsOf(each, head).some(isRendered),
    ),
    isPartial: true,
    notes: [
      `Checked ${rendered} of ${total} ${plural(total, 'Application')}: only those that this change can affect.`,
      ...checked.notes,
    ],
  };
}

const indexes = new WeakMap<Fleet, Map<string, PlannedApplication[]>>();

function applicationsOf({ applications }: Pick<Finding, 'applications'>, fleet: Fleet): PlannedApplication[] {
  const byName = once(indexes, fleet, () => {
    const index = new Map<string, PlannedApplication[]>();
    for (const application of fleet.declared)
      append(index, `${application.name}\n${application.root.path}`, application);
    return index;
  });
  return applications.flatMap(({ name, root }) => byName.get(`${name}\n${root}`) ?? []);
}
