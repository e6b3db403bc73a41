import { exclusionsOf } from '../../analysis/exclusions.ts';
import { holdsData } from '../../analysis/stored-data.ts';
import { automationOf } from '../../argo/application.ts';
import type { Assumption } from '../../argo/assumption.ts';
import { deletePoliciesOf, helmHookKey, hookKey, isHook, syncStepOf } from '../../argo/hooks.ts';
import { deletionPlace } from '../../diff/deletion-place.ts';
import type { ApplicationChange, Deletion, FleetDiff, ResourceChange, When } from '../../diff/model.ts';
import { resourcePlace, rootPlace } from '../../diff/place.ts';
import { cascade } from '../../diff/removal.ts';
import { assumptionsOfDeletion, assumptionsOfEdit } from '../../diff/stand-ins.ts';
import type { Application } from '../../fleet/model.ts';
import { annotation, type Resource } from '../../kube/resource.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';

/** One object that holds data and is deleted. */
export interface Loss {
  change: ApplicationChange;
  /** The Application and the resource, as the base has them. */
  application: Application;
  resource: Resource;
  /**
   * `hook`: it becomes one. `put-off`: automated sync does not prune it yet. `root-chart`: its Application leaves a
   * chart that is installed by hand.
   */
  why: Deletion['why'] | 'force' | 'hook' | 'put-off' | 'root-chart';
  when: When;
  uncertain?: true;
  /** What the comparison of the two sides rests on. */
  assumptions?: readonly Assumption[];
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
        yield { ...loss, ...removal, ...setOffBy(diff, removal.start) };
      } else if (removal.why === 'emptied' || removal.why === 'extraneous') {
        yield { ...loss, why: 'put-off', when: 'sync', ...setOffBy(diff, { application, resource }) };
      } else if (goesWithRelease(diff, change, resource)) {
        const place = rootPlace(diff, application.set ?? application);
        yield { ...loss, why: 'root-chart', when: 'sync', uncertain: true, place };
      }
    }
    for (const { action, before: resource, after } of change.resources) {
      if (action !== 'update' || !resource || !after || !counts(resource) || !becomesHook(resource, after)) continue;
      const path = ['metadata', 'annotations', annotation(after.value, hookKey) ? hookKey : helmHookKey];
      const place = resourcePlace(diff, change, { before: resource, after }, { before: path, after: path });
      // Argo CD takes the live object for one to prune, and only that starts a sync.
      const { automated, prune } = automationOf(change.application.value);
      yield { change, application, resource, why: 'hook', when: automated && prune ? 'merge' : 'sync', place };
    }
    for (const { before: resource, after, when } of change.forced.filter(({ before }) => counts(before))) {
      const field = change.resources.find((each) => each.after === after)?.fields[0];
      const place = field
        ? resourcePlace(diff, change, { before: resource, after }, field)
        : placeOf(after.origin, 'metadata', 'annotations');
      const assumptions = assumptionsOfEdit({ before: application, after: change.application });
      yield { change, application, resource, why: 'force', when, place, assumptions };
    }
  }
}

/** A sync deletes a hook before it applies it, or after, and takes the live object of that name for the hook. */
function becomesHook(before: Resource, { value }: Resource): boolean {
  if (isHook(before.value) || !isHook(value) || !syncStepOf(value)) return false;
  return deletePoliciesOf(value).some((policy) => policy !== 'HookFailed');
}

function setOffBy(diff: FleetDiff, start: Deletion['start']): Pick<Loss, 'place' | 'assumptions'> {
  return { place: deletionPlace(diff, start), assumptions: assumptionsOfDeletion(diff, start) };
}

/** No Application prunes what a root chart stops rendering, but `helm upgrade` does, and so may one that is not in Git. */
function goesWithRelease(diff: FleetDiff, { before, removal }: ApplicationChange, resource: Resource) {
  if (!before || before.parent || before.root.kind !== 'chart' || removal?.why !== 'by-hand') return false;
  const isKept = annotation((before.set ?? before).value, 'helm.sh/resource-policy') === 'keep';
  const hasRoot = diff.head.roots.some(({ path }) => path === before.root.path);
  const deleted = { action: 'delete', why: 'pruned', when: 'sync', start: { application: before } } as const;
  return hasRoot && !isKept && cascade(before, deleted)(resource).action === 'delete';
}
