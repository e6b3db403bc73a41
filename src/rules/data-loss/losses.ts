import { exclusionsOf } from '../../analysis/exclusions.ts';
import { deletionPlace } from '../../diff/deletion-place.ts';
import { isGuessedDrop } from '../../diff/guessed-drop.ts';
import type { ApplicationChange, Deletion, FleetDiff, ResourceChange, When } from '../../diff/model.ts';
import { resourcePlace, rootPlace } from '../../diff/place.ts';
import { cascade } from '../../diff/removal.ts';
import type { Application } from '../../fleet/model.ts';
import { annotation, type Resource } from '../../kube/resource.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { holdsData } from './kinds.ts';

/** One object that holds data and is deleted. */
export interface Loss {
  change: ApplicationChange;
  /** The Application and the resource, as the base has them. */
  application: Application;
  resource: Resource;
  /** `put-off`: automated sync does not prune it yet. `root-chart`: its Application leaves a chart installed by hand. */
  why: Deletion['why'] | 'force' | 'put-off' | 'root-chart';
  when: When;
  uncertain?: true;
  /** Its Application is a stand-in, which may only seem to go. */
  isGuess?: boolean;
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
      if (removal.action === 'delete') {
        const { start } = removal;
        yield { ...loss, ...removal, isGuess: isGuessedDrop(diff, start), place: deletionPlace(diff, start) };
      } else if (removal.why === 'emptied' || removal.why === 'extraneous') {
        yield { ...loss, why: 'put-off', when: 'sync', place: deletionPlace(diff, { application, resource }) };
      } else if (goesWithRelease(diff, change, resource)) {
        const place = rootPlace(diff, application.set ?? application);
        yield { ...loss, why: 'root-chart', when: 'sync', uncertain: true, place };
      }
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

/** No Application prunes what a root chart stops rendering, but `helm upgrade` does, and so may one that is not in Git. */
function goesWithRelease(diff: FleetDiff, { before, removal }: ApplicationChange, resource: Resource) {
  if (!before || before.parent || before.root.kind !== 'chart' || removal?.why !== 'by-hand') return false;
  const isKept = annotation((before.set ?? before).value, 'helm.sh/resource-policy') === 'keep';
  const hasRoot = diff.head.roots.some(({ path }) => path === before.root.path);
  const deleted = { action: 'delete', why: 'pruned', when: 'sync', start: { application: before } } as const;
  return hasRoot && !isKept && cascade(before, deleted)(resource).action === 'delete';
}
