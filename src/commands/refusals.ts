import type { RuleResults } from '../findings/finding.ts';
import { runRules } from '../findings/runner.ts';
import type { Fleet } from '../fleet/model.ts';
import { rules } from '../rules/index.ts';

/** What some rules say whatever the settings lower or suppress, since Argo CD does not read those. */
export function runUnadjusted(ids: readonly string[], fleet: Fleet): Promise<RuleResults> {
  const chosen = rules.filter(({ id }) => ids.includes(id));
  return runRules(chosen, { ...fleet, settings: { ...fleet.settings, rules: {}, suppress: [] } });
}
