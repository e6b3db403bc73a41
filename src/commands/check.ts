import { compare } from '../changes/index.ts';
import { type CheckOptions, UsageError } from '../config/options.ts';
import type { RuleResults } from '../findings/finding.ts';
import { foldFindings } from '../findings/merge.ts';
import type { Rule } from '../findings/rule.ts';
import { runRules } from '../findings/runner.ts';
import type { Fleet } from '../fleet/model.ts';
import { failingOf, type Result, type Summary } from '../report/result.ts';
import { rules as allRules } from '../rules/index.ts';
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
        ? await compare({
            top: loader.top,
            commit,
            base: { fleet: base, results: await runRules(rules, base) },
            head: { fleet, results },
          })
        : undefined;
    const findings = foldFindings(comparison?.findings ?? results.findings);
    return {
      top: loader.top,
      repo: fleet.repo,
      fleet,
      summary: summarise(fleet, { ...results, findings }),
      findings,
      unchecked: results.unchecked,
      notes,
      changes: comparison && { ...comparison.changes, resolved: foldFindings(comparison.changes.resolved) },
      failOn,
      failing: failingOf(findings, failOn),
    };
  });
}

function unusable(error: unknown, notes: string[]): undefined {
  if (!(error instanceof UsageError)) throw error;
  notes.push(`The base cannot be checked, so every finding counts. ${error.message}`);
}

function summarise(fleet: Fleet, { findings, suppressed }: RuleResults): Summary {
  const applications = fleet.applications.filter(({ assumed }) => !assumed);
  const sources = applications.flatMap((application) => application.sources).filter(({ tool }) => tool !== 'none');
  const count = (wanted: string) => findings.filter(({ severity }) => severity === wanted).length;
  return {
    applications: applications.length,
    sources: sources.length,
    rendered: sources.filter(({ problems }) => problems.length === 0).length,
    errors: count('error'),
    warnings: count('warning'),
    notices: count('notice'),
    suppressed,
  };
}
