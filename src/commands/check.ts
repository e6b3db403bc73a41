import { type Checked, checkAffected } from '../affected/index.ts';
import type { Changes } from '../analysis/changes.ts';
import { type CheckOptions, UsageError } from '../config/options.ts';
import { diffFleets } from '../diff/index.ts';
import { foldFindings } from '../findings/merge.ts';
import type { Rule } from '../findings/rule.ts';
import { runRules } from '../findings/runner.ts';
import { coverageOf, totalsOf } from '../findings/totals.ts';
import { groupUnchecked } from '../findings/unchecked.ts';
import type { Fleet } from '../fleet/model.ts';
import { withoutCredentials } from '../kube/secrets.ts';
import { conclusionOf } from '../outline/conclusion.ts';
import type { Result } from '../report/result.ts';
import { rules as allRules } from '../rules/index.ts';
import { compare } from './compare.ts';
import { type Loader, withLoader } from './load.ts';

/** Loads the fleet, judges it, and compares it with the base if there is one. */
export function check(options: CheckOptions, rules: readonly Rule[] = allRules): Promise<Result> {
  const { base: commit, affected, failOn = 'error' } = options;
  return withLoader(options, async (loader) => {
    const run = { loader, rules, commit };
    const { fleet, results, unchecked, notes, ...checked } =
      (affected && commit && (await checkReached({ ...run, commit }))) || (await checkAll(run));
    const findings = foldFindings(checked.findings);
    const changes = checked.changes && { ...checked.changes, resolved: foldFindings(checked.changes.resolved) };
    return {
      top: loader.top,
      repo: fleet.repo,
      fleet,
      summary: totalsOf(fleet, findings, results.suppressed),
      coverage: coverageOf(fleet.applications),
      unchecked,
      uncheckedGroups: groupUnchecked(unchecked),
      notes: notes.map(withoutCredentials),
      ...conclusionOf(findings, failOn, changes),
    };
  });
}

interface CheckInput {
  loader: Loader;
  rules: readonly Rule[];
  commit: string | undefined;
}

async function checkAll(run: CheckInput) {
  const { loader, commit } = run;
  const fleet = await loader.head();
  const notes = [...fleet.notes];
  const base = commit === undefined ? undefined : await loader.at(commit).catch((error) => unusable(error, notes));
  return { ...(await checkFleets(run, fleet, base)), notes };
}

/** Undefined when a side cannot be loaded. The full run then says which, and why. */
async function checkReached(run: CheckInput & { commit: string }) {
  const { loader, commit } = run;
  try {
    return await checkAffected({
      edited: loader.changedSince(commit),
      loadHead: loader.head,
      loadBase: (selection) => loader.at(commit, selection),
      checkFleets: (head, base) => checkFleets(run, head, base),
    });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return undefined;
  }
}

async function checkFleets(
  { loader, rules, commit }: CheckInput,
  fleet: Fleet,
  base?: Fleet,
): Promise<Checked & { changes?: Changes }> {
  const results = await runRules(rules, fleet, base);
  const alone = { fleet, results, findings: results.findings, unchecked: results.unchecked, notes: fleet.notes };
  if (!base || !commit) return alone;
  const baseResults = await runRules(rules, base);
  const comparison = { diff: diffFleets(base, fleet), results: { before: baseResults, after: results } };
  return { ...alone, baseResults, ...(await compare(comparison, { top: loader.top, commit })) };
}

function unusable(error: unknown, notes: string[]): undefined {
  if (!(error instanceof UsageError)) throw error;
  notes.push(
    `The base cannot be checked, so every finding counts, and what the merge deletes or changes was not checked. ${error.message}`,
  );
}
