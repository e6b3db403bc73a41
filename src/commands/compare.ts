import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Changes } from '../analysis/changes.ts';
import { ignoreRuleChanges } from '../analysis/ignore/rule-changes.ts';
import { membershipChanges } from '../analysis/sets/membership.ts';
import { settingsFile } from '../config/settings.ts';
import { diffFleets } from '../diff/index.ts';
import type { Counterparts, FleetDiff, Pair } from '../diff/model.ts';
import { printableDiff } from '../diff/print.ts';
import { withCausingEdits } from '../findings/compare/causing-edit.ts';
import { loosenedSettings } from '../findings/compare/loosened-settings.ts';
import { newlyExcluded } from '../findings/compare/lost-coverage.ts';
import { compareFindings } from '../findings/compare/new-and-resolved.ts';
import type { Comparison, Loosening } from '../findings/compare/sides.ts';
import type { Finding } from '../findings/finding.ts';
import type { Rule } from '../findings/rule.ts';
import { runRules } from '../findings/runner.ts';
import type { Units } from '../findings/units.ts';
import type { Fleet } from '../fleet/model.ts';
import { rules } from '../rules/index.ts';
import { placeOf } from '../yaml/origin.ts';

/** Runs the rules on the units of both sides. */
export async function compareUnits(
  chosen: readonly Rule[],
  pairs: Counterparts,
  units: Pair<Units>,
): Promise<Comparison> {
  const diff = await diffFleets(pairs, { before: units.before.applications, after: units.after.applications });
  const before = await runRules(chosen, units.before);
  return { diff, results: { before, after: await runRules(chosen, units.after, { diff, before }) } };
}

/** The head's findings, each marked new or not, and what else a reviewer should know of the change. */
export async function compare(
  comparison: Comparison,
  { top, commit }: { top: string; commit: string },
): Promise<{ findings: Finding[]; changes: Changes }> {
  const { diff } = comparison;
  const { findings, resolved } = compareFindings(comparison);
  const changes = {
    base: commit,
    diff: await printableDiff(diff),
    resolved,
    rules: await ignoreRuleChanges(diff),
    applications: membershipChanges(diff),
    loosened: [...loosenedSettings(comparison, rules), ...loweredTop(top, diff), ...newlyExcluded(diff)],
  };
  return { findings: withCausingEdits(findings, diff), changes };
}

/**
 * A new settings file in a subfolder makes that the repository root for both sides, so nothing outside it is checked.
 */
function loweredTop(top: string, { base, head }: FleetDiff): Loosening[] {
  const hasSettings = ({ repo }: Fleet) => repo.entries.has(settingsFile);
  if (hasSettings(base) || !hasSettings(head) || existsSync(join(top, '.git'))) return [];
  const message = `Adds ${settingsFile} in a subfolder of the Git repository, so files outside its folder are no longer checked.`;
  return [{ message, place: head.settingsOrigin && placeOf(head.settingsOrigin) }];
}
