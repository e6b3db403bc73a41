import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { FieldChange } from '../diff/model.ts';
import { applyIgnoreRules, hiding, type Outcome } from '../ignore/apply.ts';
import { pinned } from '../yaml/origin.ts';
import { type KeyPath, objectAt, startsWith } from '../yaml/value.ts';
import { differencesOf, type ObjectComparison } from './comparison.ts';
import { type Step, type Steps, stepsFor } from './steps.ts';

/** An object that differs in more fields than this has changed, not drifted. */
export const mostFields = 100;

export interface ProvedRule {
  rule: IgnoreRule;
  hides: readonly FieldChange[];
}

/** The rule that hides as many of the fields as can be hidden with nothing else. It has been run on both sides. */
export async function narrowestRule(
  comparison: ObjectComparison,
  fields: readonly FieldChange[],
): Promise<ProvedRule | undefined> {
  if (fields.length > mostFields) return undefined;
  const chosen: (Steps & { field: FieldChange })[] = [];
  for (const field of fields) {
    const steps = stepsFor(comparison, field);
    if (steps && (await removesOnly(comparison, [steps.removal], [field], fields))) chosen.push({ ...steps, field });
  }
  const [hides, removals] = [chosen.map(({ field }) => field), chosen.map(({ removal }) => removal)];
  // Each step works on what the one before it left, so they are tried together too.
  if (hides.length === 0 || !(await removesOnly(comparison, removals, hides, fields))) return undefined;

  const innermostFirst = chosen.flatMap(({ emptied }) => emptied).sort((a, b) => b.depth - a.depth);
  const rule = ruleOf(comparison, [...removals, ...innermostFirst.map(({ step }) => step)]);
  const [live, target] = await outcomesOf(comparison, rule);
  const left = differencesOf({ ...comparison, live: objectAt(live.result), target: objectAt(target.result) });
  return left.length <= fields.length - hides.length ? { rule, hides } : undefined;
}

/** Whether the steps remove the wanted fields from each side that has them, and nothing but fields that differ. */
async function removesOnly(
  comparison: ObjectComparison,
  steps: readonly Step[],
  wanted: readonly FieldChange[],
  differing: readonly FieldChange[],
): Promise<boolean> {
  const [live, target] = await outcomesOf(comparison, ruleOf(comparison, steps));
  const isExact = (outcome: Outcome, pathOf: (field: FieldChange) => KeyPath[]) => {
    const allowed = differing.flatMap(pathOf);
    return (
      outcome.failures.length === 0 &&
      wanted.flatMap(pathOf).every((path) => hiding(outcome, path)) &&
      outcome.hidden.every(({ path, value }) => value === null || allowed.some((each) => startsWith(path, each)))
    );
  };
  return (
    isExact(live, ({ type, before }) => (type === 'changed' || type === 'removed' ? [before] : [])) &&
    isExact(target, ({ type, after }) => (type === 'changed' || type === 'added' ? [after] : []))
  );
}

function outcomesOf({ id, live, target }: ObjectComparison, rule: IgnoreRule): Promise<[Outcome, Outcome]> {
  return Promise.all([
    applyIgnoreRules([rule], { ...id, value: live }),
    applyIgnoreRules([rule], { ...id, value: target }),
  ]);
}

/** Argo CD runs all pointers of an entry before its expressions. */
function ruleOf({ id }: ObjectComparison, steps: readonly Step[]): IgnoreRule {
  const origin = pinned({ file: '', line: 1, column: 1 });
  const distinct = [...new Map(steps.map((step) => [step.text, { ...step, origin }])).values()];
  const ordered = distinct.sort((a, b) => Number(a.type === 'jq') - Number(b.type === 'jq'));
  return { scope: 'application', ...id, steps: ordered, origin };
}
