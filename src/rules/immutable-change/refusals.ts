import { automationOf } from '../../argo/application.ts';
import { type ApplyMode, applyModeOf, isForcedAnew } from '../../argo/apply-mode.ts';
import { deletePoliciesOf, isHook } from '../../argo/hooks.ts';
import { dependsOnCluster, type RefusedEdit, refusedEdits } from '../../kube/immutable.ts';
import type { Resource } from '../../kube/resource.ts';
import { at, type JsonObject, type KeyPath, objectAt, stringAt } from '../../yaml/value.ts';

/**
 * An edit that the API server refuses in itself, or because of how the sync sends it:
 * - `forced-server-side`: the live object still has `Force`, which kubectl does not take with server-side apply.
 * - `replaced-job`, `replaced-claim`: `Replace` drops the selector or the volume that the cluster filled in.
 * - `replaced-role`, `applied-role`: Argo CD does not recreate a binding for its new role with `Replace`, nor in later
 *   versions with server-side apply.
 * - `kept-rolling-update`: the default `rollingUpdate` stays beside a strategy that forbids it.
 */
export interface UpdateRefusal extends Omit<RefusedEdit, 'reason'> {
  reason:
    | RefusedEdit['reason']
    | 'forced-server-side'
    | 'replaced-job'
    | 'replaced-claim'
    | 'replaced-role'
    | 'applied-role'
    | 'kept-rolling-update';
  /** The fields that the cluster filled in and `Replace` drops, with made-up values. */
  filledIn?: JsonObject;
}

/** A Job that is kept for longer may well be there when the next change is merged. */
const briefSeconds = 3600;

/** Why a sync of the Application cannot turn `before` into `after`, if the cluster still has it. */
export function refusalsOf(application: JsonObject, before: Resource, after: Resource): UpdateRefusal[] {
  const mode = applyModeOf(application, before.value, after.value);
  // A manifest that has both cannot be applied at all, which is for invalid-resource to say.
  const isForcedInGit = applyModeOf(application, after.value, after.value).force;
  if (mode.force && mode.serverSide && !isForcedInGit)
    return [refusal('forced-server-side', 'metadata', 'annotations')];
  // Forcing a CRD deletes its objects, and then mostly fails all the same.
  if (after.kind !== 'CustomResourceDefinition' && isForcedAnew(application, before.value, after.value)) return [];
  const own = refusedEdits(before.value, after.value);
  const ofMode = refusalOfMode(mode, before, after);
  return ofMode && own.every(dependsOnCluster) ? [ofMode] : own;
}

/** Whether the cluster has the old object when the sync applies the new one. */
export function presenceOf(application: JsonObject, before: Resource, after: Resource): 'there' | 'maybe' | 'gone' {
  if (isHook(after.value) && deletePoliciesOf(after.value).includes('BeforeHookCreation')) return 'gone';
  if (isHook(before.value)) return deletePoliciesOf(before.value).includes('HookSucceeded') ? 'gone' : 'maybe';
  const seconds = before.kind === 'Job' ? at(before.value, 'spec', 'ttlSecondsAfterFinished') : undefined;
  if (typeof seconds !== 'number') return 'there';
  return seconds <= briefSeconds && !automationOf(application).selfHeal ? 'gone' : 'maybe';
}

function refusal(reason: UpdateRefusal['reason'], ...field: KeyPath): UpdateRefusal {
  return { reason, field, path: field };
}

function refusalOfMode(mode: ApplyMode, before: Resource, after: Resource): UpdateRefusal | undefined {
  const { group, kind, value } = after;
  const role = ['name', 'kind'].find((key) => at(before.value, 'roleRef', key) !== at(value, 'roleRef', key));
  if (group === 'rbac.authorization.k8s.io' && role && at(before.value, 'roleRef') && at(value, 'roleRef')) {
    if (mode.replace) return refusal('replaced-role', 'roleRef', role);
    if (mode.serverSide) return refusal('applied-role', 'roleRef', role);
  }
  if (!mode.replace) return group === 'apps' && !mode.force ? keptRollingUpdate(mode, before, after) : undefined;
  if (group === 'batch' && kind === 'Job' && at(value, 'spec', 'manualSelector') !== true) {
    const labels = { 'batch.kubernetes.io/controller-uid': 'uid' };
    const filledIn = { spec: { selector: { matchLabels: labels }, template: { metadata: { labels } } } };
    return { ...refusal('replaced-job', 'spec'), filledIn };
  }
  if (kind !== 'PersistentVolumeClaim' || stringAt(value, 'spec', 'volumeName') !== '') return undefined;
  return { ...refusal('replaced-claim', 'spec'), filledIn: { spec: { volumeName: 'volume' } } };
}

/** What Git wrote goes when Git stops writing it. What the API server filled in stays. */
function keptRollingUpdate({ serverSide }: ApplyMode, before: Resource, after: Resource): UpdateRefusal | undefined {
  const field = after.kind === 'StatefulSet' ? 'updateStrategy' : 'strategy';
  const [was, is] = [objectAt(before.value, 'spec', field), objectAt(after.value, 'spec', field)];
  if (Object.keys(objectAt(was, 'rollingUpdate')).length > 0) return undefined;
  // Client-side apply clears it for a Deployment, and on a null. A StatefulSet that names a type gets no default.
  const isKept =
    after.kind === 'StatefulSet'
      ? is.type === 'OnDelete' && !was.type && (serverSide || is.rollingUpdate !== null)
      : after.kind === 'Deployment' && is.type === 'Recreate' && was.type !== 'Recreate' && serverSide;
  return isKept ? refusal('kept-rolling-update', 'spec', field, 'type') : undefined;
}
