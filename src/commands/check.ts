import { type Checked, checkAffected } from '../affected/index.ts';
import { rendersOf } from '../cluster/load.ts';
import type { CheckOptions } from '../config/options.ts';
import { counterparts } from '../diff/counterparts.ts';
import type { Pair } from '../diff/model.ts';
import { foldFindings } from '../findings/merge.ts';
import { withoutRepeats } from '../findings/repeats.ts';
import type { RuleResults } from '../findings/results.ts';
import type { Rule } from '../findings/rule.ts';
import { runRules } from '../findings/runner.ts';
import { schemalessNotes } from '../findings/schemaless.ts';
import { coverageOf, totalsOf } from '../findings/totals.ts';
import { groupUnchecked } from '../findings/unchecked.ts';
import { allUnits, type Units } from '../findings/units.ts';
import { isRendered } from '../fleet/model.ts';
import { withoutCredentials } from '../kube/secrets.ts';
import { conclusionOf } from '../outline/conclusion.ts';
import { helmNotes } from '../render/helm/major.ts';
import type { Result } from '../report/result.ts';
import { rules as allRules } from '../rules/index.ts';
import { compare, compareUnits } from './compare.ts';
import { type Loader, loadBoth, withLoader } from './load.ts';
import { withLoneFiles } from './lone-files.ts';

/** Loads the fleet, judges it, and compares it with the base if there is one. */
export function check(options: CheckOptions, rules: readonly Rule[] = allRules): Promise<Result> {
  const { base: commit, affected, failOn = 'error' } = options;
  return withLoader(options, async (loader) => {
    const { units, results, unchecked, notes, ...checked } = await checkSides({ loader, rules, commit }, affected);
    const { fleet } = units;
    const findings = foldFindings(withoutRepeats(checked.findings));
    const changes = checked.changes && { ...checked.changes, resolved: foldFindings(checked.changes.resolved) };
    return {
      top: loader.top,
      repo: fleet.repo,
      fleet,
      checked: units.applications,
      summary: totalsOf(fleet, findings, results.suppressed),
      coverage: coverageOf(fleet.applications),
      unchecked,
      uncheckedGroups: groupUnchecked(unchecked),
      isPartial: checked.isPartial,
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

async function checkSides(run: CheckInput, affected = false): Promise<Checked> {
  const { loader, rules, commit } = run;
  if (!loader.base || !commit) {
    const units = await allUnits(await loader.head());
    return checkedAlone(units, await runRules(rules, units));
  }
  const { before: base, after: head } = await loadBoth(loader, loader.base, affected);
  const pairs = await counterparts(base, head);
  const checkUnits = async (units: Pair<Units>) => {
    const comparison = await compareUnits(rules, pairs, units);
    return {
      ...(await checkedAlone(units.after, comparison.results.after)),
      ...(await compare(comparison, { top: loader.top, commit })),
    };
  };
  const checked = await (affected
    ? checkAffected(pairs, rules, checkUnits)
    : checkUnits({ before: await allUnits(base), after: await allUnits(head) }));
  if (affected && [base, head].some((fleet) => rendersOf(fleet).hasSurprise)) return checkSides(run);
  return withLoneFiles(checked, pairs, loader.base, rules);
}

async function checkedAlone(units: Units, results: RuleResults): Promise<Checked> {
  const { fleet } = units;
  const helmMajor = fleet.applications
    .filter(isRendered)
    .flatMap(({ sources }) => sources)
    .find((each) => each.helmMajor)?.helmMajor;
  const notes = [
    ...fleet.notes,
    ...helmNotes(helmMajor, fleet.settings.argocdVersion),
    ...(await schemalessNotes(units)),
  ];
  return { units, results, findings: results.findings, unchecked: results.unchecked, notes };
}
