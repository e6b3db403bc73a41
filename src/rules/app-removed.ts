import page from '../../docs/rules/app-removed.md';
import { isHook } from '../argo/hooks.ts';
import { deletionPlace } from '../diff/deletion-place.ts';
import { diffFleets } from '../diff/index.ts';
import type { ApplicationChange, Deletion, FleetDiff } from '../diff/model.ts';
import { hasResourcesFinalizer } from '../diff/removal.ts';
import type { Match, Rule } from '../findings/rule.ts';
import { type Application, type ApplicationSet, isStandIn, isWhole } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { plural } from '../text.ts';
import { type Place, placeOf, samePlace } from '../yaml/origin.ts';

/** An Application that is deleted with what it deploys. */
type Loss = ApplicationChange & { before: Application; removal: Deletion };
type Losses = [Loss, ...Loss[]];

const times = { merge: '', sync: ' at its next manual sync', confirmation: ' once that is confirmed' };

export const appRemoved: Rule = {
  id: 'app-removed',
  severity: 'warning',
  page,
  needsBase: true,
  *check(fleet, base) {
    if (!base) return;
    const diff = diffFleets(base, fleet);
    const losses = diff.changes.filter(takesResources);
    const numbers = new Map(base.sets.map((set, index) => [set, index]));
    // What goes only because an Application above it does is part of that one's finding.
    const isDirect = ({ before: { set, parent }, removal: { start } }: Loss) =>
      start.resource ? !parent || start.application === parent : start.application.set === set;
    for (const loss of losses.filter((each) => !each.before.set && isDirect(each))) yield childRemoved(diff, loss);
    const members = losses.filter((each) => each.before.set && isDirect(each));
    for (const group of groupBy(members, ({ before: { set } }) => String(set && numbers.get(set)))) {
      const [{ before, removal }] = group;
      const set = before.set && !removal.start.resource ? diff.sets.after.get(before.set) : undefined;
      yield set ? dropped(diff, set, group) : setDeleted(diff, group);
    }
  },
};

function takesResources(change: ApplicationChange): change is Loss {
  const { before, removal, resources } = change;
  if (!before || removal?.action !== 'delete' || !hasResourcesFinalizer(before)) return false;
  return !isWhole(before) || resources.some(({ action, resource }) => action === 'delete' && !isHook(resource.value));
}

function dropped(diff: FleetDiff, set: ApplicationSet, lost: Losses): Match {
  const renamed = lost.filter(({ renamedTo }) => renamedTo?.set === set);
  const what =
    renamed.length === lost.length
      ? `renames ${describeApplications(lost)} of ApplicationSet ${set.name} (${lost[0].before.name} becomes ${lost[0].renamedTo?.name}). Argo CD will delete the old`
      : `drops ${describeApplications(lost)} from ApplicationSet ${set.name}. Argo CD will delete the`;
  const place = placeOf(
    set.origin,
    'spec',
    ...(renamed.length > 0 ? ['template', 'metadata', 'name'] : ['generators']),
  );
  return {
    ...ofSet(diff, set.name, lost, place),
    message: `This change ${what} ${plural(lost.length, 'Application')}, and ${consequence(lost)}.`,
  };
}

function setDeleted(diff: FleetDiff, lost: Losses): Match {
  const [{ before, removal }] = lost;
  const name = before.set?.name ?? '';
  const parent = diff.applications.after.get(removal.start.application) ?? removal.start.application;
  const verb = before.set && diff.sets.after.has(before.set) ? 'moves' : 'deletes';
  return {
    ...ofSet(diff, name, lost, placeOf(parent.sources[0]?.origin ?? parent.origin)),
    message: `This change ${verb} ApplicationSet ${name}. Application ${parent.name} will prune it${times[removal.when]}, along with ${describeApplications(lost)}, and ${consequence(lost)}.`,
  };
}

/** A set's finding keeps to lines that stay, where a suppression comment can stand. The edited line is a related one. */
function ofSet(diff: FleetDiff, name: string, lost: Losses, place: Place): Omit<Match, 'message'> {
  const edited = deletionPlace(diff, lost[0].removal.start);
  return {
    ...common(lost),
    place,
    identity: [name],
    related: samePlace(edited, place) ? [] : [{ place: edited, label: 'the edit' }],
    help: "If the resources should go, nothing needs doing. To keep them, first merge preserveResourcesOnDeletion: true in the set's own syncPolicy, with no finalizer in its template, and check that the live Applications have lost theirs.",
  };
}

function childRemoved(diff: FleetDiff, loss: Loss): Match {
  const { before, after, renamedTo, removal } = loss;
  const what = renamedTo
    ? `renames Application ${before.name} to ${renamedTo.name}`
    : after
      ? `moves Application ${before.name} to another parent or set`
      : `removes Application ${before.name}`;
  const prunes = `Application ${removal.start.application.name} will prune ${renamedTo || after ? 'the old one' : 'it'}${times[removal.when]}`;
  return {
    ...common([loss]),
    place: deletionPlace(diff, removal.start),
    identity: ['Application', before.name],
    message: `This change ${what}. ${prunes}, and ${consequence([loss])}.`,
    help: 'If the resources should go, nothing needs doing. To keep them, first merge a change that only takes the resources finalizer off the Application, and check that the live one has lost it.',
  };
}

function common(lost: Losses): Pick<Match, 'applications' | 'premises'> {
  const all = lost.map(({ before }) => before);
  // One real Application among them is enough.
  return { applications: all, premises: all.every(isStandIn) ? ['existence'] : [] };
}

function describeApplications(lost: Losses): string {
  const names = lost
    .slice(0, 3)
    .map(({ before }) => before.name)
    .join(', ');
  return lost.length === 1
    ? `Application ${names}`
    : `${lost.length} Applications (${names}${lost.length > 3 ? ' and others' : ''})`;
}

function consequence(lost: Losses): string {
  const deleted = lost.flatMap(({ resources }) => resources.filter(({ action }) => action === 'delete'));
  const kinds = new Set(deleted.map(({ resource }) => resource.kind));
  const grave = ['Namespace', 'PersistentVolumeClaim', 'Application', 'ApplicationSet'].filter((kind) =>
    kinds.has(kind),
  );
  const caveat = lost.every(({ complete }) => complete)
    ? ''
    : '. Not all of that was rendered, so it may hold data that goes unreported';
  const including = grave.length > 0 ? `, including every ${grave.join(' and ')}` : '';
  return `${lost.length > 1 ? 'their finalizers will delete what they deploy' : 'its finalizer will delete what it deploys'}${including}${caveat}`;
}
