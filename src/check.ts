import { compare } from './changes/index.ts';
import { type CheckOptions, UsageError } from './config/options.ts';
import type { Fleet } from './fleet/model.ts';
import { withLoader } from './load.ts';
import { failingOf, type Result, type Summary } from './report/result.ts';
import { rules as allRules } from './rules/index.ts';
import type { Judgement } from './rules/support/finding.ts';
import { judge } from './rules/support/judge.ts';
import { foldFindings } from './rules/support/merge.ts';
import type { Rule } from './rules/support/rule.ts';

/** Loads the fleet, judges it, and compares it with the base if there is one. */
export function check(options: CheckOptions, rules: readonly Rule[] = allRules): Promise<Result> {
  const { base: commit, failOn = 'error' } = options;
  return withLoader(options, async (loader) => {
    const fleet = await loader.head();
    const notes = [...fleet.notes];
    const base = commit === undefined ? undefined : await loader.at(commit).catch((error) => unusable(error, notes));
    const judgement = await judge(rules, fleet, base);
    const comparison =
      base && commit
        ? await compare({
            top: loader.top,
            commit,
            base: { fleet: base, judgement: await judge(rules, base) },
            head: { fleet, judgement },
          })
        : undefined;
    const findings = foldFindings(comparison?.findings ?? judgement.findings);
    return {
      top: loader.top,
      repo: fleet.repo,
      fleet,
      summary: summarise(fleet, { ...judgement, findings }),
      findings,
      unchecked: judgement.unchecked,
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

function summarise(fleet: Fleet, { findings, suppressed }: Judgement): Summary {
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
