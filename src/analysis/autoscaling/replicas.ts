import { hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import type { IgnoreRule, IgnoreStep } from '../../argo/ignore-rule.ts';
import { fromLiveObject, syncOptionsAnnotation } from '../../argo/sync-options.ts';
import { type Application, ignoreRuleSetsOf } from '../../fleet/model.ts';
import { applyIgnoreRules, hiding, rulesMatching, type Target } from '../../ignore/index.ts';
import type { Autoscaler } from '../../kube/autoscalers.ts';
import { kindsWith } from '../../kube/controllers/index.ts';
import { losesClaimsWhenScaled } from '../../kube/pods.ts';
import { annotationItems, type Resource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { at, type Json } from '../../yaml/value.ts';
import { rulesThatMayMatch } from '../ignore/near-misses.ts';
import { type Scaling, scalingsOfWorkload, withCount } from './scalings.ts';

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
  if (isSwitchedOff(autoscaler, count)) return undefined;
  if (written !== undefined) return { how: written === null ? 'null' : 'set', count };
  const replaced =
    annotationItems(workload.value, syncOptionsAnnotation).includes('Replace=true') ||
    (application !== undefined && hasSyncOption(application.value, 'Replace=true'));
  return replaced ? { how: 'replaced', count } : undefined;
}

/** A HorizontalPodAutoscaler stands still while its target is at zero. */
function isSwitchedOff({ type, min }: Autoscaler, count: Json | undefined): boolean {
  return count === 0 && type === 'hpa' && min !== 0;
}

/** `Git sets replicas: 2` */
export function describeReset({ path }: Scaling, { how, count }: Reset): string {
  if (how === 'replaced') return `Replace=true replaces it with a manifest that has no ${path.at(-1)}`;
  return `Git sets ${path.at(-1)}: ${how === 'null' ? 'null' : count}`;
}

/** The first way out of a reset. It is never a fix, because of what the next sync does. */
export function removalAdvice({ autoscaler, workload, path, application }: Scaling, { how }: Reset): string {
  if (how !== 'replaced' && autoscaler.type === 'rollout') {
    return `Set ${path.at(-1)} to 0 once the Rollout has taken over.`;
  }
  if (how !== 'replaced' && losesClaimsWhenScaled(workload)) {
    return `First merge whenScaled: Retain, and only then remove ${path.at(-1)} from the manifest: the next sync can drop the StatefulSet to 1 pod, which under whenScaled: Delete deletes the claims of all others.`;
  }
  if (how !== 'replaced') {
    return `Remove ${path.at(-1)} from the manifest; the first sync after that can drop the workload to 1 pod until it is scaled up again.`;
  }
  const inOptions = application && hasSyncOption(application.value, 'Replace=true');
  if (inOptions) return `Remove Replace=true from ${syncOptionsPath.slice(1).join('.')}.`;
  return `Remove Replace=true from the workload's annotation, and ${fromLiveObject}, or one more sync resets the count.`;
}

/** Whether something sets the workload's count in Git's place. Git's zero switches a HorizontalPodAutoscaler off. */
export function isScaled(scalings: readonly Scaling[], workload: Resource): boolean {
  return scalingsOfWorkload(scalings, workload).some(
    ({ autoscaler, path }) => !isSwitchedOff(autoscaler, at(workload.value, ...path)),
  );
}

const replicatedKinds = kindsWith('hasReplicas');

/** Whether the ignore rule hides the count that Git sets, or would hide one that is added. */
export async function hidesReplicas(rule: IgnoreRule, target: Target): Promise<boolean> {
  const path = ['spec', 'replicas'];
  if (!replicatedKinds.includes(target.kind) && at(target.value, ...path) === undefined) return false;
  const outcome = await applyIgnoreRules([rule], { ...target, value: withCount(target.value, path) });
  return hiding(outcome, path) !== undefined;
}

/** The step that hides the count from the comparison. `uncertain` when one may: it has unknown parts, or met a limit. */
export async function replicaGuard(
  scaling: Scaling,
  ignoreRules: readonly IgnoreRule[],
): Promise<IgnoreStep | 'uncertain' | undefined> {
  const { autoscaler, workload, path } = scaling;
  const outcome = await applyIgnoreRules(ignoreRules, { ...workload, value: withCount(workload.value, path) });
  // A manager counts only for fields that Git has too.
  const isOwner = ({ type, text }: IgnoreStep) =>
    type === 'manager' && autoscaler.managers.includes(text) && at(workload.value, ...path) !== undefined;
  const matching = rulesMatching(ignoreRules, workload);
  const step = hiding(outcome, path)?.step ?? matching.flatMap(({ steps }) => steps).find(isOwner);
  if (step) return step;
  const hoped = rulesThatMayMatch(ignoreRules, workload);
  const isOpen = ({ steps }: IgnoreRule) => steps.some(({ text }) => hasUnknown(text));
  if (outcome.failures.some(({ limit }) => limit) || [...matching, ...hoped].some(isOpen)) return 'uncertain';
  return hoped.length > 0 && (await replicaGuard(scaling, hoped)) ? 'uncertain' : undefined;
}

/** The rules that may hide the count, once for each argocd-cm that makes a difference to it. */
export function ruleSetsFor({ workload, path }: Scaling, application: Application): IgnoreRule[][] {
  return ignoreRuleSetsOf(application, { ...workload, value: withCount(workload.value, path) });
}
