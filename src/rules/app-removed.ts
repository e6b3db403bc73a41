import page from '../../docs/rules/app-removed.md';
import {
  type Cascade,
  isCascade,
  isDirect,
  losesSource,
  losesWorkloads,
  retiredIn,
  retirementEntry,
} from '../analysis/retirement.ts';
import { deletionPlace } from '../diff/deletion-place.ts';
import type { Deletion, FleetDiff } from '../diff/model.ts';
import { named, textOfPart } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { entryCovers, suppressorsOf } from '../findings/suppressions.ts';
import { type Application, type ApplicationSet, isStandIn, type PlannedApplication } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { plural } from '../text.ts';
import { type Place, placeOf, samePlace } from '../yaml/origin.ts';

type Losses = [Cascade, ...Cascade[]];

const id = 'app-removed';

/** When this many Applications are deleted while their sources stay in Git, it looks like a mistake. */
const leastForError = 3;

const times = {
  merge: '',
  sync: ' at its next manual sync',
  confirmation: ' once that is confirmed',
  window: ' once a sync window allows',
  promotion: ' once the branch in hydrateTo is promoted',
};

export const appRemoved: Rule = {
  id,
  severity: 'warning',
  page,
  needsBase: true,
  *change(diff) {
    const direct = diff.changes.filter(isCascade).filter(isDirect);
    const numbers = new Map(diff.base.sets.map((set, index) => [set, index]));
    const members = groupBy(
      direct.filter(({ before }) => before.set),
      ({ before: { set } }) => String(set && numbers.get(set)),
    );
    const matches = [
      ...direct.filter(({ before }) => !before.set).map((each) => childRemoved(diff, each)),
      ...members.map((group) => membersRemoved(diff, group)),
    ];
    const isAccepted = acceptanceTest(diff);
    const suspects = [...retiredIn(diff)].filter(
      (each) => !isStandIn(each.before) && losesWorkloads(each) && !losesSource(diff, each.before),
    );
    // A child that is deleted only with its parent is counted in the parent's finding.
    const counts = matches.map(({ place, applications }) => {
      const own = new Set(applications);
      return suspects.filter(({ before }) => {
        const line = lineageOf(before);
        return line.some((each) => own.has(each)) && !line.some((each) => isAccepted(place, each));
      }).length;
    });
    const total = counts.reduce((sum, count) => sum + count, 0);
    for (const [index, found] of matches.entries()) {
      const match = total >= leastForError && counts[index] ? asError(diff, found, total) : found;
      // One match for each Application, so that doubt about one does not lower the finding for the others.
      for (const application of match.applications ?? []) yield { ...match, applications: [application] };
    }
  },
};

/** The Application, and those above it. */
function lineageOf(application: Application): Application[] {
  return [application, ...(application.parent ? lineageOf(application.parent) : [])];
}

/** A suppression of data-loss for an Application accepts its removal too. */
function acceptanceTest({ head }: FleetDiff): (place: Place, application: Application) => boolean {
  const own = suppressorsOf(head).filter(({ rule }) => rule === id);
  const ofData = head.settings.suppress.filter(({ rule, application }) => rule === 'data-loss' && application);
  return (place, application) =>
    own.some((each) => each.covers(place, application)) ||
    ofData.some((entry) =>
      [undefined, ...application.resources].some((each) => entryCovers(entry, place, application, each)),
    );
}

function asError(diff: FleetDiff, match: Match, total: number): Match {
  return {
    ...match,
    // Those that one edit deletes are one finding.
    identity: match.identity.map((part, index, { length }) => (index === length - 1 ? named(textOfPart(part)) : part)),
    severity: 'error',
    premises: ['merge', 'deployment'],
    message: `${match.message} In all, the merge deletes the workloads of ${total} Applications whose sources stay.`,
    help: 'If that is a mistake, undo the edit. If they should go, accept the finding.',
    acceptedBy: [retirementEntry(diff)],
  };
}

function membersRemoved(diff: FleetDiff, lost: Losses): Match {
  const [{ before, removal }] = lost;
  const set = before.set && !removal.start.resource ? diff.sets.after.get(before.set) : undefined;
  return set ? dropped(diff, set, lost) : setDeleted(diff, lost);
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
  const place = removal.start.inRootChart
    ? deletionPlace(diff, removal.start)
    : placeOf(parent.sources[0]?.origin ?? parent.origin);
  const verb = before.set && diff.sets.after.has(before.set) ? 'moves' : 'deletes';
  return {
    ...ofSet(diff, name, lost, place),
    message: `This change ${verb} ApplicationSet ${name}. ${whoDeletes(removal, 'it', parent)}, along with ${describeApplications(lost)}, and ${consequence(lost)}.`,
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

function childRemoved(diff: FleetDiff, loss: Cascade): Match {
  const { before, after, renamedTo, removal } = loss;
  const what = renamedTo
    ? `renames Application ${before.name} to ${renamedTo.name}`
    : after
      ? `moves Application ${before.name} to another parent or set`
      : `removes Application ${before.name}`;
  const prunes = whoDeletes(removal, renamedTo || after ? 'the old one' : 'it');
  return {
    ...common([loss]),
    place: deletionPlace(diff, removal.start),
    identity: ['Application', before.name],
    message: `This change ${what}. ${prunes}, and ${consequence([loss])}.`,
    help: 'If the resources should go, nothing needs doing. To keep them, first merge a change that only takes the resources finalizer off the Application, and check that the live one has lost it.',
  };
}

function whoDeletes(
  { start, when, waitsFor }: Deletion,
  object: string,
  parent: PlannedApplication = start.application,
): string {
  if (start.inRootChart) return `The next helm upgrade of the bootstrap chart will delete ${object}`;
  return `Application ${parent.name} will prune ${object}${times[waitsFor ?? when]}`;
}

function common(lost: Losses): Pick<Match, 'applications' | 'premises' | 'severity'> {
  const mayStay = lost.every(({ removal }) => removal.uncertain && !removal.start.inRootChart);
  return {
    applications: lost.map(({ before }) => before),
    premises: ['existence'],
    severity: mayStay ? 'notice' : undefined,
  };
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
