import { foldFindings, ordered } from '../findings/merge.ts';
import type { RuleResults } from '../findings/results.ts';
import type { Rule } from '../findings/rule.ts';
import { type Change, runRules } from '../findings/runner.ts';
import { allUnits } from '../findings/units.ts';
import type { Fleet } from '../fleet/model.ts';
import { rules } from '../rules/index.ts';

/** Runs some rules without the configured severities and the suppressions, to learn what Argo CD itself will refuse. */
export async function runUnadjusted(
  wanted: readonly (string | Rule)[],
  fleet: Fleet,
  change?: Change,
): Promise<RuleResults> {
  const chosen = [
    ...rules.filter(({ id }) => wanted.includes(id)),
    ...wanted.filter((each) => typeof each !== 'string'),
  ];
  const results = await runRules(chosen, await allUnits(unadjusted(fleet)), change);
  const suppressed = results.suppressions.flatMap(({ silenced }) => silenced);
  return { ...results, findings: ordered(foldFindings([...results.findings, ...suppressed])) };
}

function unadjusted(fleet: Fleet): Fleet {
  return { ...fleet, settings: { ...fleet.settings, rules: {}, suppress: [] } };
}
