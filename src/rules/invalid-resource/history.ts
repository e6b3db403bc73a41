import { type FieldVerdict, fieldVerdicts, partialityOf, refusedFields } from '../../analysis/field-verdicts.ts';
import { applyModeOf, isForcedAnew } from '../../argo/apply-mode.ts';
import { isHook } from '../../argo/hooks.ts';
import { diffFleets } from '../../diff/index.ts';
import { pairResources } from '../../diff/resources.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import type { Resource } from '../../kube/resource.ts';
import { schemaAt } from '../../kube/schema.ts';
import { kubernetesVersionOf } from '../../kube/versions.ts';
import { compareVersions } from '../../text.ts';
import { at, type KeyPath, sameValue } from '../../yaml/value.ts';

/** The verdicts on a resource, given what the base shows of the object that the cluster has. */
export function verdictsOver(
  resource: Resource,
  application: Application,
  fleet: Fleet,
  base: Fleet | undefined,
): FieldVerdict[] {
  const alone = fieldVerdicts(resource, application, fleet);
  if (!base || alone.length === 0) return alone;
  const old = diffFleets(base, fleet).applications.before.get(application);
  const live = old && pairResources({ before: old, after: application }).before.get(resource);
  if (!live || refusedFields(live, old, base).length > 0) return alone;

  const { serverSide } = applyModeOf(application.value, live.value, resource.value);
  const isUpdated = !isHook(resource.value) && !isForcedAnew(application.value, live.value, resource.value);
  const ratchets = compareVersions(kubernetesVersionOf(fleet.settings.kubernetesVersion).minor, '1.30') >= 0;
  return fieldVerdicts(resource, application, fleet, !partialityOf(live, old, base)).map((verdict) => {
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
