import { isLike, validateOnCluster } from '../../analysis/validation.ts';
import { automationOf } from '../../argo/application.ts';
import { applyModeOf } from '../../argo/apply-mode.ts';
import { isHook } from '../../argo/hooks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { describeResource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { formatPath } from '../../yaml/value.ts';

/**
 * Under server-side apply Argo CD compares an existing object by the CRD that the cluster has. A field that the same
 * change adds to that CRD fails the comparison, so the sync that would bring the CRD never starts.
 */
export async function* aheadOfCrd({ base, head, changes }: FleetDiff): AsyncGenerator<Match> {
  for (const { before, after, resources } of changes) {
    if (!before || !after) continue;
    for (const { action, resource } of resources) {
      const { value } = resource;
      if (action !== 'update' || isHook(value) || !applyModeOf(after.value, value, value).serverSide) continue;
      const now = await validateOnCluster(head, after, resource);
      if (now.crd?.application !== after) continue;
      const field = (await validateOnCluster(base, before, resource)).invalidFields.find(
        (each) => each.type === 'unknown' && each.serverSide === 'refused' && !now.invalidFields.some(isLike(each)),
      );
      if (!field) continue;
      yield {
        place: placeOf(resource.origin, ...field.path),
        identity: [named(`${resource.kind} ${resource.name}`), fieldName(field.path), 'ahead of its CRD'],
        severity: automationOf(after.value).automated ? 'error' : 'warning',
        message: `${formatPath(field.path)} of ${describeResource(resource)} is a field that its CRD only gains in this change. Under server-side apply Argo CD compares by the old CRD, reports a ComparisonError, and waits for a manual sync.`,
        help: 'Merge the CRD first and use the field in a later change, or sync the Application by hand after the merge.',
        applications: [after],
        resource,
        premises: ['merge'],
      };
    }
  }
}
