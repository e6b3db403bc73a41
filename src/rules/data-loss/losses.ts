import { exclusionsOf } from '../../analysis/exclusions.ts';
import { holdsData, isDataKind, isRetained } from '../../analysis/stored-data.ts';
import { deletionPlace } from '../../diff/deletion-place.ts';
import type { ApplicationChange, Deletion, FleetDiff, ResourceChange } from '../../diff/model.ts';
import type { Application } from '../../fleet/model.ts';
import { readCrd } from '../../kube/crds.ts';
import type { Resource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import type { Place } from '../../yaml/origin.ts';

/** One object that holds data and is deleted. */
export interface Loss extends Omit<Deletion, 'action' | 'why'> {
  change: ApplicationChange;
  /** The Application and the resource, as the base has them. */
  application: Application;
  resource: Resource;
  /** `put-off`: automated sync does not prune it yet. */
  why: Deletion['why'] | 'put-off';
  /** The storage behind it stays. */
  isRetained: boolean;
  heir?: ResourceChange['heir'];
  place: Place;
}

const known = new WeakMap<FleetDiff, Promise<Loss[]>>();

export function lossesIn(diff: FleetDiff): Promise<Loss[]> {
  const withStorage = async (loss: Omit<Loss, 'isRetained'>) => ({
    ...loss,
    isRetained: loss.why !== 'force' && (await isRetained(diff, loss.application, loss.resource)),
  });
  return once(known, diff, () => Promise.all(Array.from(deletedData(diff), withStorage)));
}

function* deletedData(diff: FleetDiff): Iterable<Omit<Loss, 'isRetained'>> {
  const { protect } = diff.head.settings;
  const takenByCrds = diff.changes.flatMap(({ resources }) =>
    resources.filter(({ removal }) => removal?.action === 'delete' && removal.why === 'crd'),
  );
  for (const change of diff.changes) {
    const { before: application } = change;
    if (!application) continue;
    for (const { resource, deletion, heir } of deletionsIn(application, change)) {
      const crd = readCrd(resource.value);
      const instances = takenByCrds.filter(
        (each) => each.resource.group === crd?.group && each.resource.kind === crd.kind,
      );
      const counts =
        holdsData(resource, protect) || (crd && isDataKind(crd, protect)) || instances.some(({ after }) => after);
      const { start } = deletion;
      const keepsClaims = start.orphans && start.resource === resource && !isDataKind(resource, protect) && !crd;
      if (!counts || keepsClaims || exclusionsOf(application, resource).every(Boolean)) continue;
      yield {
        ...deletion,
        // Git shows no object of the CRD's kind, but the cluster may have some.
        ...(crd && instances.length === 0 && !isDataKind(resource, protect) && { uncertain: true }),
        change,
        application,
        resource,
        heir,

        place: deletionPlace(diff, start),
      };
    }
  }
}

function* deletionsIn(application: Application, { resources, forced }: ApplicationChange) {
  for (const { before: resource, removal, heir } of resources) {
    if (!resource || !removal) continue;
    if (removal.action === 'delete') yield { resource, deletion: removal, heir };
    else if (removal.why === 'emptied' || removal.why === 'extraneous') {
      const start: Deletion['start'] = { application, resource };
      yield { resource, deletion: { why: 'put-off', when: 'sync', start } as const, heir };
    }
  }
  for (const { before, removal } of forced) yield { resource: before, deletion: removal };
}
