import { ownerOf } from '../../analysis/owner.ts';
import { syncOptionsPath } from '../../argo/application.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { describeResource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { isComparable, refusesShared } from './objects.ts';

/** An object keeps the mark of its old Application until the new one has applied it, which that then refuses to do. */
export function* refusedTakeovers(diff: FleetDiff): Generator<Match> {
  for (const { before, resources } of diff.changes) {
    for (const { resource, removal, heir } of resources) {
      if (!before || !heir || heir.shared || removal?.why !== 'adopted') continue;
      const { application } = heir;
      const isMarked = isComparable(resource) && resource.kind !== 'CustomResourceDefinition';
      if (!isMarked || !refusesShared(application) || application.name === before.name) continue;
      yield {
        place: placeOf(application.origin, ...syncOptionsPath),
        identity: ['takeover', named(ownerOf(application))],
        severity: 'error',
        message: `${describeResource(resource)} passes to ${application.name}, but is still marked as part of ${before.name}. With FailOnSharedResource=true the sync will fail.`,
        help: 'Leave FailOnSharedResource=true out until the new Application has synced.',
        applications: [application],
        premises: ['merge'],
        edit: { before, after: application },
      };
    }
  }
}
