import { diffFleets } from '../diff/index.ts';
import type { Finding, RuleResults, Unchecked } from '../findings/finding.ts';
import type { Selection } from '../fleet/context.ts';
import { type Fleet, isSkipped } from '../fleet/model.ts';
import { once } from '../memo.ts';
import { plural } from '../text.ts';
import { touchTest } from './edits.ts';
import { Reach } from './reach.ts';
import { widenByChange } from './widen-by-change.ts';
import { applicationsOf, widenBySuppressions, widenToComplete, widenToProve } from './widen-by-findings.ts';

/** What the rules say of a head, against its base if it has one. */
export interface Checked {
  fleet: Fleet;
  results: RuleResults;
  baseResults?: RuleResults;
  findings: readonly Finding[];
  changes?: { resolved: readonly Finding[] };
  unchecked: readonly Unchecked[];
  notes: readonly string[];
}

interface AffectedCheck<T> {
  /** The paths that differ between the sides. */
  edited: ReadonlySet<string>;
  loadHead(selection: Selection): Promise<Fleet>;
  loadBase(selection: Selection): Promise<Fleet>;
  /** True when both sides must be loaded again, since the change edits a revision. */
  pin(base: Fleet, head: Fleet): boolean;
  checkFleets(head: Fleet, base: Fleet): Promise<T>;
}

/**
 * Judges a change by as few renders as give the new findings and the diff of a full run. It starts with what reads an
 * edited file, and loads both sides again with more until neither the change nor a finding that differs asks for any.
 */
export async function checkAffected<T extends Checked>(run: AffectedCheck<T>): Promise<T> {
  const wanted = new Set<string>();
  const isTouched = touchTest(run.edited);
  const selection: Selection = ({ name }, plans) => {
    if (plans.some(isTouched)) wanted.add(name);
    return wanted.has(name);
  };
  const lacksSome = ({ applications }: Fleet) => applications.some((each) => wanted.has(each.name) && isSkipped(each));
  let head = await run.loadHead(selection);
  let base = await run.loadBase(selection);
  while (run.pin(base, head)) [head, base] = [await run.loadHead(selection), await run.loadBase(selection)];
  for (;;) {
    if (lacksSome(head)) head = await run.loadHead(selection);
    if (lacksSome(base)) base = await run.loadBase(selection);
    if (![base, head].some(({ applications }) => applications.some(isSkipped))) return run.checkFleets(head, base);
    const reach = new Reach([base, head]);
    await widenByChange(reach, diffFleets(base, head));
    if (reach.names.size === 0) {
      const checked = await run.checkFleets(head, base);
      widenByJudgement(reach, checked, base);
      if (reach.names.size === 0) return withoutUnproved(checked, run.edited);
    }
    for (const name of reach.names) wanted.add(name);
  }
}

function widenByJudgement(
  reach: Reach,
  { fleet, findings, changes, results, baseResults }: Checked,
  base: Fleet,
): void {
  for (const finding of findings) if (finding.new) widenToComplete(reach, finding, fleet);
  for (const finding of changes?.resolved ?? []) widenToComplete(reach, finding, base);
  if (baseResults) widenBySuppressions(reach, baseResults, results);
}

/** What is said of a skipped Application, or for want of one, may be untrue. It is the same on both sides, and goes. */
function withoutUnproved<T extends Checked>(checked: T, edited: ReadonlySet<string>): T {
  const { fleet, findings, unchecked, notes } = checked;
  const proved = new Map<string, boolean>();
  const isProved = (finding: Finding) =>
    once(proved, JSON.stringify([finding.rule, finding.applications, finding.resourceKeys]), () => {
      const reach = new Reach([fleet]);
      widenToProve(reach, finding, fleet);
      return reach.names.size === 0;
    });
  const isNearby = (finding: Finding) =>
    finding.applications.length > 0 ? !applicationsOf(finding, fleet).some(isSkipped) : edited.has(finding.file);
  const rendered = fleet.applications.filter((each) => !isSkipped(each)).length;
  const total = fleet.applications.length;
  return {
    ...checked,
    findings: findings.filter((finding) => finding.new || (isNearby(finding) && isProved(finding))),
    unchecked: unchecked.filter(
      (each) => each.hidesApplications || edited.has(each.file) || !applicationsOf(each, fleet).every(isSkipped),
    ),
    notes: [
      `Rendered only what this change can reach: ${rendered} of ${total} ${plural(total, 'Application')}. Old findings elsewhere are left out.`,
      ...notes,
    ],
  };
}
