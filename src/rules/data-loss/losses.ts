import { exclusionsOf } from '../../analysis/exclusions.ts';
import { deletionPlace } from '../../diff/deletion-place.ts';
import type { ApplicationChange, Deletion, FleetDiff, ResourceChange, When } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import type { Application } from '../../fleet/model.ts';
import type { Resource } from '../../kube/resource.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { holdsData } from './kinds.ts';

/** One object that holds data and is deleted. */
export interface Loss {
  change: ApplicationChange;
  /** The Application and the resource, as the base has them. */
  application: Application;
  resource: Resource;
  /** `put-off`: automated sync does not prune it yet. */
  why: Deletion['why'] | 'force' | 'put-off';
  when: When;
  uncertain?: true;
  heir?: ResourceChange['heir'];
  place: Place;
}

export function* lossesIn(diff: FleetDiff): Iterable<Loss> {
  for (const change of diff.changes) {
    const { before: application } = change;
    if (!application) continue;
    const counts = (resource: Resource) =>
      holdsData(resource, diff.head.settings.protect) && !exclusionsOf(application, resource).every(Boolean);
    for (const { before: resource, removal, heir } of change.resources) {
      if (!resource || !removal || !counts(resource)) continue;
      const loss = { change, application, resource, heir };
      if (removal.action === 'delete') yield { ...loss, ...removal, place: deletionPlace(diff, removal.start) };
      else if (removal.why === 'emptied' || removal.why === 'extraneous')
        yield { ...loss, why: 'put-off', when: 'sync', place: deletionPlace(diff, { application, resource }) };
    }
    for (const { before: resource, after, when } of change.forced.filter(({ before }) => counts(before))) {
      const field = change.resources.find((each) => each.after === after)?.fields[0];
      const place = field
        ? resourcePlace(diff, change, { before: resource, after }, field)
        : placeOf(after.origin, 'metadata', 'annotations');
      yield { change, application, resource, why: 'force', when, place };
    }
  }
}
