import { automationOf } from '../../argo/application.ts';
import { type ApplyMode, applyModeOf, isForcedAnew } from '../../argo/apply-mode.ts';
import { deletePoliciesOf, isHook } from '../../argo/hooks.ts';
import { type RefusedEdit, refusedEdits } from '../../kube/immutable.ts';
import type { Resource } from '../../kube/resource.ts';
import { at, type JsonObject, type KeyPath, objectAt, stringAt } from '../../yaml/value.ts';

/**
 * An edit that the API server refuses in itself, or because of how the sync sends it:
 * - `forced-server-side`: kubectl takes `Force` and server-side apply only one at a time.
 * - `replaced-job`, `replaced-claim`: `Replace` drops the selector or the volume that the cluster filled in.
 * - `replaced-role`: with `Replace`, Argo CD does not recreate a binding for its new role.
 * - `kept-rolling-update`: server-side apply leaves the default `rollingUpdate` beside `Recreate`.
 */
export interface Refusal extends Omit<RefusedEdit, 'reason'> {
  reason:
    | RefusedEdit['reason']
    | 'forced-server-side'
    | 'replaced-job'
    | 'replaced-claim'
    | 'replaced-role'
    | 'kept-rolling-update';
}

/** A Job that is kept for longer may well be there when the next change is merged. */
const briefSeconds = 3600;

/** Why a sync of the Application cannot turn `before` into `after`, if the cluster still has it. */
export function refusalsOf(application: JsonObject, before: Resource, after: Resource): Refusal[] {
  const mode = applyModeOf(application, before.value, after.value);
  if (mode.force && mode.serverSide) return [refusal('forced-server-side', 'metadata', 'annotations')];
  // Forcing a CRD deletes its objects, and then mostly fails all the same.
  if (after.kind !== 'CustomResourceDefinition' && isForcedAnew(application, before.value, after.value)) return [];
  const own = refusedEdits(before.value, after.value);
  const ofMode = refusalOfMode(mode, before, after);
  return ofMode && own.every(({ reason }) => reason === 'grows') ? [ofMode] : own;
}

/** Whether the cluster has the old object when the sync applies the new one. */
export function presenceOf(application: JsonObject, before: Resource, after: Resource): 'there' | 'maybe' | 'gone' {
  if (isHook(after.value) && deletePoliciesOf(after.value).includes('BeforeHookCreation')) return 'gone';
  if (isHook(before.value)) return deletePoliciesOf(before.value).includes('HookSucceeded') ? 'gone' : 'maybe';
  const seconds = before.kind === 'Job' ? at(before.value, 'spec', 'ttlSecondsAfterFinished') : undefined;
  if (typeof seconds !== 'number') return 'there';
  return seconds <= briefSeconds && !automationOf(application).selfHeal ? 'gone' : 'maybe';
}

function refusal(reason: Refusal['reason'], ...field: KeyPath): Refusal {
  return { reason, field, path: field };
}

function refusalOfMode(mode: ApplyMode, before: Resource, { group, kind, value }: Resource): Refusal | undefined {
  if (mode.replace) {
    if (group === 'batch' && kind === 'Job' && at(value, 'spec', 'manualSelector') !== true)
      return refusal('replaced-job', 'spec');
    if (kind === 'PersistentVolumeClaim' && stringAt(value, 'spec', 'volumeName') === '')
      return refusal('replaced-claim', 'spec');
    const field = ['name', 'kind'].find((key) => at(before.value, 'roleRef', key) !== at(value, 'roleRef', key));
    if (group === 'rbac.authorization.k8s.io' && field) return refusal('replaced-role', 'roleRef', field);
  }
  if (!mode.serverSide || group !== 'apps' || kind !== 'Deployment') return undefined;
  const [was, is] = [objectAt(before.value, 'spec', 'strategy'), objectAt(value, 'spec', 'strategy')];
  // What Git wrote goes when Git stops writing it. What the API server filled in stays.
  const isFilledIn = was.type !== 'Recreate' && Object.keys(objectAt(was, 'rollingUpdate')).length === 0;
  return is.type === 'Recreate' && isFilledIn ? refusal('kept-rolling-update', 'spec', 'strategy', 'type') : undefined;
}
