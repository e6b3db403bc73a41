import { type FieldVerdict, fieldVerdicts, partialityOf, refusedFields } from '../../analysis/field-verdicts.ts';
import { type Validation, validateOnCluster } from '../../analysis/validation.ts';
import { applyModeOf, isForcedAnew } from '../../argo/apply-mode.ts';
import { isHook } from '../../argo/hooks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { pairResources } from '../../diff/resources.ts';
import { schemaAt } from '../../kube/schema.ts';
import { compareVersions } from '../../text.ts';
import { at, type KeyPath, sameValue } from '../../yaml/value.ts';

/** The verdicts on a resource, given what the base shows of the object that the cluster has. */
export async function verdictsOver(validation: Validation, diff: FleetDiff | undefined): Promise<FieldVerdict[]> {
  const { resource, application, version } = validation;
  const alone = fieldVerdicts(validation);
  if (!diff || alone.length === 0) return alone;
  const old = await diff.applications.before.get(application)?.rendered();
  const live = old && pairResources({ before: old, after: application }).before.get(resource);
  const stored = live && (await validateOnCluster(diff.base, old, live));
  if (!stored || refusedFields(stored).length > 0) return alone;
  const { serverSide } = applyModeOf(application.value, live.value, resource.value);
  const isUpdated = !isHook(resource.value) && !isForcedAnew(application.value, live.value, resource.value);
  const ratchets = compareVersions(version.minor, '1.30') >= 0;
  return fieldVerdicts(validation, !partialityOf(stored)).map((verdict) => {
    const scope = isUpdated && ratchets && ratchetScope(verdict, serverSide);
    const isUnchanged = scope && sameValue(at(live.value, ...scope), at(resource.value, ...scope));
    return isUnchanged ? { ...verdict, outcome: 'unchanged' } : verdict;
  });
}

/** An update may break a CRD's schema in a part that it leaves as it is. This is that part, if the fault is of such a kind. */
function ratchetScope({ field, outcome, refuser, crd }: FieldVerdict, serverSide: boolean): KeyPath | undefined {
  const { type, path } = field;
  const ratchets = type === 'value' || type === 'missing' || (type === 'type' && !serverSide);
  if (!crd || outcome !== 'refused' || refuser !== 'Kubernetes' || !ratchets) return undefined;
  const scope = type === 'missing' ? path.slice(0, -1) : path;
  // Only a list with keys is compared item by item.
  const hasKeys = (list: KeyPath) => crd.crd.versions.some(({ schema }) => schemaAt(schema, list)?.keys);
  const list = scope.findIndex((key, depth) => typeof key === 'number' && !hasKeys(scope.slice(0, depth)));
  return list < 0 ? scope : scope.slice(0, list);
}
