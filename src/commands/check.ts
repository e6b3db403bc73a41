import { type Checked, checkAffected } from '../affected/index.ts';
import type { Changes } from '../analysis/changes.ts';
import type { CheckOptions } from '../config/options.ts';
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
import { type Loader, loadBoth, withLoader } from './load.ts';

/** Loads the fleet, judges it, and compares it with the base if there is one. */
export function check(options: CheckOptions, rules: readonly Rule[] = allRules): Promise<Result> {
  const { base: commit, affected, failOn = 'error' } = options;
  return withLoader(options, async (loader) => {
    const run = { loader, rules, commit };
    const { fleet, results, unchecked, notes, ...checked } = await checkSides(run, affected);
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

async function checkSides(run: CheckInput, affected = false) {
  const { head, base } = run.loader;
  if (!base) return checkFleets(run, await head());
  if (affected) {
    const [edited, loadHead, loadBase, pin] = [base.edited(), head, base.load, base.pin];
    return checkAffected({ edited, loadHead, loadBase, pin, checkFleets: (...sides) => checkFleets(run, ...sides) });
  }
  const { before, after } = await loadBoth(run.loader, base);
  return checkFleets(run, after, before);
}

async function checkFleets(
  { loader, rules, commit }: CheckInput,
  fleet: Fleet,
  base?: Fleet,
): Promise<Checked & { changes?: Changes }> {
  const baseResults = base && (await runRules(rules, base));
  const results = await runRules(rules, fleet, base && baseResults && { fleet: base, results: baseResults });
  const alone = { fleet, results, findings: results.findings, unchecked: results.unchecked, notes: fleet.notes };
  if (!base || !baseResults || !commit) return alone;
  const comparison = { diff: diffFleets(base, fleet), results: { before: baseResults, after: results } };
  return { ...alone, baseResults, ...(await compare(comparison, { top: loader.top, commit })) };
}
