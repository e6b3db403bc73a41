import page from '../../docs/rules/invalid-ignore.md';
import { writtenIgnoreRules } from '../analysis/ignore/effects.ts';
import { type JqFault, jqFaults, updateConsequence } from '../analysis/ignore/jq-faults.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { Match, Rule } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { placeOf } from '../yaml/origin.ts';

export const invalidIgnore: Rule = {
  id: 'invalid-ignore',
  severity: 'error',
  page,
  async *check(fleet) {
    for (const { rule, applications } of writtenIgnoreRules(fleet)) {
      for (const fault of await jqFaults(rule)) yield matchOf(rule, fault, applications);
    }
    for (const { cm } of fleet.installations) {
      const compared = new Set(cm.ignoreRules.flatMap(({ steps }) => steps));
      for (const rule of cm.updateRules) {
        for (const fault of await jqFaults(rule, updateConsequence)) {
          // A broken update rule costs refreshes, but blocks no sync.
          if (!compared.has(fault.step)) yield { ...matchOf(rule, fault, []), severity: 'warning' };
        }
      }
    }
  },
};

function matchOf(rule: IgnoreRule, { step, message, help }: JqFault, applications: readonly Application[]): Match {
  return { place: placeOf(step.origin), identity: [rule.group, rule.kind, step.text], message, help, applications };
}
