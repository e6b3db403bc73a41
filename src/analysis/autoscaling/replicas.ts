import { hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import type { IgnoreRule, IgnoreStep } from '../../argo/ignore-rule.ts';
import { syncOptionsAnnotation } from '../../argo/sync-options.ts';
import { applyIgnoreRules, hiding, jqCompileError, ruleMatches } from '../../ignore/index.ts';
import { annotationItems, type Resource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { at, type Json, type JsonObject, mergePatch, objectAt } from '../../yaml/value.ts';
import { isKeda, type Scaling } from './scalings.ts';

/** What a sync does to the count that the autoscaler chose. */
export interface Reset {
  /** How Git has the field. Left out, it is reset only because the whole object is replaced. */
  how: 'set' | 'null' | 'replaced';
  count: number;
}

/** Undefined when a sync leaves the count alone, or puts back the only one that the autoscaler allows. */
export function resetOf({ autoscaler, workload, path, application }: Scaling): Reset | undefined {
  const written = at(workload.value, ...path);
  const count = written ?? 1;
  if (typeof count !== 'number' || (autoscaler.min === count && autoscaler.max === count)) return undefined;
  // A HorizontalPodAutoscaler stands still while its target is at zero.
  if (count === 0 && !isKeda(autoscaler) && autoscaler.min !== 0) return undefined;
  if (written !== undefined) return { how: written === null ? 'null' : 'set', count };
  const replaced =
    annotationItems(workload.value, syncOptionsAnnotation).includes('Replace=true') ||
    (application !== undefined && hasSyncOption(application.value, 'Replace=true'));
  return replaced ? { how: 'replaced', count } : undefined;
}

/** `Git sets replicas: 2` */
export function describeReset({ path }: Scaling, { how, count }: Reset): string {
  if (how === 'replaced') return `Replace=true replaces it with a manifest that has no ${path.at(-1)}`;
  return `Git sets ${path.at(-1)}: ${how === 'null' ? 'null' : count}`;
}

/** The first advice of both replica rules. It is never a fix, because of what the next sync does. */
export function removalAdvice({ path, application }: Scaling, { how }: Reset): string {
  if (how !== 'replaced') {
    return `Remove ${path.at(-1)} from the manifest; the first sync after that can drop the workload to 1 pod until it is scaled up again.`;
  }
  const inOptions = application && hasSyncOption(application.value, 'Replace=true');
  return `Remove Replace=true from ${inOptions ? syncOptionsPath.slice(1).join('.') : "the workload's annotation"}.`;
}

/**
 * The step that hides the count from the comparison. `uncertain` when one may: it has unknown parts, or could not be
 * run, which another rule reports.
 */
export async function replicaGuard(
  scaling: Scaling,
  rules: readonly IgnoreRule[],
): Promise<IgnoreStep | 'uncertain' | undefined> {
  const { autoscaler, workload, path } = scaling;
  const outcome = await applyIgnoreRules(rules, { ...workload, value: asLive(workload.value, path) });
  const managers = ['kube-controller-manager', ...(isKeda(autoscaler) ? ['keda'] : [])];
  // A manager counts only for fields that Git has too.
  const isOwner = ({ type, text }: IgnoreStep) =>
    type === 'manager' && managers.includes(text) && at(workload.value, ...path) !== undefined;
  const step =
    hiding(outcome, path)?.step ??
    rules
      .filter((rule) => ruleMatches(rule, workload))
      .flatMap(({ steps }) => steps)
      .find(isOwner);
  if (step) return step;
  for (const failure of outcome.failures) {
    if (failure.limit || (await jqCompileError(failure.step.text))) return 'uncertain';
  }
  const possible = rules.flatMap((rule) => optimistic(rule, workload) ?? []);
  if (possible.some(({ steps }) => steps.some(({ text }) => hasUnknown(text)))) return 'uncertain';
  const changed = possible.filter((rule) => !rules.includes(rule));
  return changed.length > 0 && (await replicaGuard(scaling, changed)) ? 'uncertain' : undefined;
}

/** The rule as it would be if every unknown value fell so that it matches the workload. */
function optimistic(rule: IgnoreRule, workload: Resource): IgnoreRule | undefined {
  if (ruleMatches(rule, workload)) return rule;
  const hoped = { ...rule };
  for (const field of ['group', 'kind', 'name', 'namespace'] as const) {
    const unset = field === 'namespace' && workload.namespace === '';
    if (unset || hasUnknown([rule[field], workload[field]])) hoped[field] = workload[field];
  }
  return ruleMatches(hoped, workload) ? hoped : undefined;
}

const liveByValue = new WeakMap<JsonObject, JsonObject>();

/** The workload with a count, as the cluster has it. */
function asLive(value: JsonObject, path: readonly string[]): JsonObject {
  if (at(value, ...path) !== undefined) return value;
  const patch = path.reduceRight<Json>((inner, key) => ({ [key]: inner }), 1);
  return once(liveByValue, value, () => objectAt(mergePatch(value, patch)));
}
