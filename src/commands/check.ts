import { type CheckOptions, UsageError } from '../config/options.ts';
import { diffFleets } from '../diff/index.ts';
import { foldFindings } from '../findings/merge.ts';
import type { Rule } from '../findings/rule.ts';
import { runRules } from '../findings/runner.ts';
import { coverageOf, totalsOf } from '../findings/totals.ts';
import { groupUnchecked } from '../findings/unchecked.ts';
import { conclusionOf } from '../outline/conclusion.ts';
import type { Result } from '../report/result.ts';
import { rules as allRules } from '../rules/index.ts';
import { compare } from './compare.ts';
import { withLoader } from './load.ts';

/** Loads the fleet, judges it, and compares it with the base if there is one. */
export function check(options: CheckOptions, rules: readonly Rule[] = allRules): Promise<Result> {
  const { base: commit, failOn = 'error' } = options;
  return withLoader(options, async (loader) => {
    const fleet = await loader.head();
    const notes = [...fleet.notes];
    const base = commit === undefined ? undefined : await loader.at(commit).catch((error) => unusable(error, notes));
    const results = await runRules(rules, fleet, base);
    const comparison =
      base && commit
        ? await compare(
            { diff: diffFleets(base, fleet), results: { before: await runRules(rules, base), after: results } },
            { top: loader.top, commit },
          )
        : undefined;
    const findings = foldFindings(comparison?.findings ?? results.findings);
    const changes = comparison && { ...comparison.changes, resolved: foldFindings(comparison.changes.resolved) };
    return {
      top: loader.top,
      repo: fleet.repo,
      fleet,
      summary: totalsOf(fleet, findings, results.suppressed),
      coverage: coverageOf(fleet.applications),
      unchecked: results.unchecked,
      uncheckedGroups: groupUnchecked(results.unchecked),
      notes,
      ...conclusionOf(findings, failOn, changes),
    };
  });
}

function unusable(error: unknown, notes: string[]): undefined {
  if (!(error instanceof UsageError)) throw error;
  notes.push(`The base cannot be checked, so every finding counts. ${error.message}`);
}
