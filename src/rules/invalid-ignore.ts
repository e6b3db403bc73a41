import page from '../../docs/rules/invalid-ignore.md';
import { writtenIgnoreRules } from '../analysis/ignore/effects.ts';
import { type JqError, jqErrorsOf, updateConsequence } from '../analysis/ignore/jq-errors.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { Application } from '../fleet/model.ts';
import { placeOf } from '../yaml/origin.ts';

export const invalidIgnore: Rule = {
  id: 'invalid-ignore',
  severity: 'error',
  page,
  async *line(all, { fleet }) {
    for (const { rule, applications } of writtenIgnoreRules(fleet, all)) {
      for (const error of await jqErrorsOf(rule)) yield matchOf(rule, error, applications);
    }
  },
  async *repository({ installations }) {
    for (const { cm } of installations) {
      const compared = new Set(cm.ignoreRules.flatMap(({ steps }) => steps));
      for (const rule of cm.updateRules) {
        for (const error of await jqErrorsOf(rule, updateConsequence)) {
          // A broken update rule costs refreshes, but blocks no sync.
          if (!compared.has(error.step)) yield { ...matchOf(rule, error, []), severity: 'warning' };
        }
      }
    }
  },
};

function matchOf(rule: IgnoreRule, { step, message, help }: JqError, applications: readonly Application[]): Match {
  return { place: placeOf(step.origin), identity: [rule.group, rule.kind, step.text], message, help, applications };
}
