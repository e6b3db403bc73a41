import page from '../../docs/rules/invalid-ignore.md';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { Application } from '../fleet/model.ts';
import { placeOf } from '../yaml/origin.ts';
import { writtenRules } from './support/effects.ts';
import { type JqFault, jqFaults, updateConsequence } from './support/jq-faults.ts';
import type { Report, Rule } from './support/rule.ts';

export const invalidIgnore: Rule = {
  id: 'invalid-ignore',
  severity: 'error',
  page,
  async *check(fleet) {
    for (const { rule, applications } of writtenRules(fleet)) {
      for (const fault of await jqFaults(rule)) yield report(rule, fault, applications);
    }
    for (const { cm } of fleet.installations) {
      const compared = new Set(cm.rules.flatMap(({ steps }) => steps));
      for (const rule of cm.updateRules) {
        for (const fault of await jqFaults(rule, updateConsequence)) {
          // A broken update rule costs refreshes, but blocks no sync.
          if (!compared.has(fault.step)) yield { ...report(rule, fault, []), severity: 'warning' };
        }
      }
    }
  },
};

function report(rule: IgnoreRule, { step, message, help }: JqFault, applications: readonly Application[]): Report {
  return { place: placeOf(step.origin), identity: [rule.group, rule.kind, step.text], message, help, applications };
}
