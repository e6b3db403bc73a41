import { syncOptionsAnnotation } from '../../argo/sync-options.ts';
import { deletionPlace } from '../../diff/deletion-place.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { timingUnder } from '../../diff/timing.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';

/** The change has Argo CD delete a Namespace that Kubernetes never lets go. */
export function* undeletableNamespaces(diff: FleetDiff): Iterable<Match> {
  for (const change of diff.changes) {
    const { before: application, removal: own, resources } = change;
    for (const { resource, removal } of resources) {
      if (!application || removal?.why !== 'system-namespace') continue;
      const cascade = own?.action === 'delete' ? own : undefined;
      const effect = cascade
        ? `Application ${application.name} hangs in deletion`
        : `every sync of Application ${application.name} that prunes fails`;
      yield {
        place: deletionPlace(diff, cascade?.start ?? { application, resource }),
        identity: [named(`Namespace ${resource.name}`), 'deleted'],
        severity: !cascade && timingUnder(change.application, change).when === 'merge' ? 'error' : 'warning',
        message: `This change has Argo CD delete Namespace ${resource.name}. Kubernetes refuses that, so ${effect}.`,
        help: `First merge the annotation ${syncOptionsAnnotation} with ${cascade ? 'Delete' : 'Prune'}=false on the Namespace, and make this change after that has synced.`,
        applications: [application],
        resource,
        premises: ['merge', 'deployment'],
      };
    }
  }
}
