import { isHook } from '../../argo/hooks.ts';
import type { IgnoreRule } from '../../argo/ignore-rule.ts';
import type { Deployed } from '../../cluster/lookup.ts';
import { type Application, type Fleet, ignoreRuleSetsOf } from '../../fleet/model.ts';
import { applyIgnoreRules, hiding, rulesMatching } from '../../ignore/index.ts';
import { trustsArgoCd } from '../../ignore/managers.ts';
import type { Resource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { at, type Json, type JsonObject, type KeyPath, listAt, objectAt } from '../../yaml/value.ts';
import { isApplied } from '../applied.ts';
import { rulesThatMayMatch } from '../ignore/near-misses.ts';
import type { Drift } from './drift.ts';
import { diffModeOf, localDiffModeOf } from './mode.ts';

/**
 * The drifts that make the object OutOfSync: they show in its diff mode, and no ignore rule hides them under any
 * argocd-cm.
 */
export async function visibleDrifts(
  fleet: Fleet,
  { application, resource }: Deployed,
  drifts: readonly Drift[],
): Promise<Drift[]> {
  // Server-side diff shows no more than the other modes, and asking for it reads the whole repository.
  const local = localDiffModeOf(application, resource.value);
  if (!drifts.some(({ modes }) => modes.includes(local)) || isHook(resource.value)) return [];
  const mode = diffModeOf(fleet, application, resource.value);
  let left = drifts.filter((drift) => drift.modes.includes(mode) && !isSettledBySetting(application, resource, drift));
  if (left.length === 0 || !isApplied(resource, application)) return [];
  for (const value of new Set([resource.value, liveObjectOf(resource.value, left)])) {
    const target = { ...resource, value };
    for (const all of ignoreRuleSetsOf(application, target)) {
      const rules = [...rulesMatching(all, target), ...rulesThatMayMatch(all, target)];
      const outcome = await applyIgnoreRules(rules, target);
      if (outcome.failures.some(({ limit }) => limit)) return [];
      left = left.filter((drift) => !hiding(outcome, drift.path) && !rules.some((rule) => mayHide(rule, drift)));
    }
  }
  return left;
}

/** The managers of Kubernetes itself are named for the sake of replicas and the like, and own none of these fields. */
const ofKubernetes = /^kube(-|let$)/;

/**
 * Whether a rule may hide the drift through a field manager or an unknown value. Git does not show what a manager owns,
 * but one that is ignored for every kind is unlikely to own a default or an empty value.
 */
function mayHide({ kind, steps }: IgnoreRule, { cause }: Drift): boolean {
  const isAimed = kind !== '*' || cause === 'overwritten';
  return steps.some(
    (step) =>
      hasUnknown(step.text) ||
      trustsArgoCd(step) ||
      (step.type === 'manager' && isAimed && !ofKubernetes.test(step.text)),
  );
}

function isSettledBySetting({ cms }: Application, { kind }: Resource, { path }: Drift): boolean {
  if (kind === 'ClusterRole' && path[0] === 'rules') return cms.some((cm) => cm.ignoresAggregatedRoles);
  // With Argo CD's own label in it the map is no longer empty. A CRD gets none.
  const isLabels = path[0] === 'metadata' && path[1] === 'labels' && kind !== 'CustomResourceDefinition';
  return isLabels && cms.some((cm) => cm.tracksByLabel);
}

/** The object with what the cluster is known to put in these fields. */
export function liveObjectOf(value: JsonObject, drifts: readonly Drift[]): JsonObject {
  return drifts.reduce(
    (object, { path, live }) => (live === undefined ? object : objectAt(withField(object, path, live))),
    value,
  );
}

function withField(value: Json | undefined, [key, ...rest]: KeyPath, field: Json): Json {
  if (key === undefined) return field;
  const inner = withField(at(value, key), rest, field);
  return typeof key === 'number' ? listAt(value).toSpliced(key, 1, inner) : { ...objectAt(value), [key]: inner };
}
