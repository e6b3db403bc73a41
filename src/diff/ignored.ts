import type { IgnoreRule } from '../argo/ignore-rule.ts';
import { type Application, ignoreRuleSetsOf } from '../fleet/model.ts';
import { applyIgnoreRules, type Hidden, hiding, type Outcome, ruleMatches } from '../ignore/index.ts';
import { trustsArgoCd } from '../ignore/managers.ts';
import type { Resource } from '../kube/resource.ts';
import type { FieldChange, Pair } from './model.ts';

/** The step of an ignore rule that hides a field, and the path that it takes out. */
export type Cover = Omit<Hidden, 'value'>;

/** The changed fields that Argo CD will not see, under whichever argocd-cm applies. */
export async function ignoredFields(
  application: Application,
  { before, after, fields }: Pair<Resource> & { fields: readonly FieldChange[] },
): Promise<ReadonlyMap<FieldChange, Cover>> {
  const views = await Promise.all(
    ignoreRuleSetsOf(application).map(async (rules) => {
      const [was, is] = await Promise.all([applyIgnoreRules(rules, before), applyIgnoreRules(rules, after)]);
      return (field: FieldChange) => hiddenBy(field, was, is) ?? ownManager(field, rules, after);
    }),
  );
  return new Map(
    fields.flatMap((field) => {
      const covers = views.map((coverOf) => coverOf(field));
      return covers[0] && covers.every(Boolean) ? [[field, covers[0]] as const] : [];
    }),
  );
}

/** Argo CD strips both sides before it compares them, so the field must be gone from each that has it. */
function hiddenBy({ type, before, after }: FieldChange, was: Outcome, is: Outcome): Cover | undefined {
  if (type === 'removed') return hiding(was, before);
  return type === 'added' || hiding(was, before) ? hiding(is, after) : undefined;
}

/** Argo CD's own manager owns all that Git sets, so ignoring it hides every changed value. */
function ownManager({ type, after }: FieldChange, rules: readonly IgnoreRule[], resource: Resource): Cover | undefined {
  for (const rule of type === 'changed' ? rules : []) {
    const step = rule.steps.find(trustsArgoCd);
    if (step && ruleMatches(rule, resource)) return { path: after, rule, step };
  }
  return undefined;
}
