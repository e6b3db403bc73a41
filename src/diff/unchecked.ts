import { dependsOnFile } from '../appset/reads.ts';
import { type ApplicationSet, isStandIn, type Root } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { placeOf } from '../yaml/origin.ts';
import { sameValue } from '../yaml/value.ts';
import { editedPaths } from './hunks.ts';
import type { ApplicationChange, FleetDiff } from './model.ts';
import type { UncheckedEdit } from './printable.ts';
import { hasResourcesFinalizer } from './removal.ts';

/** Where the diff may lack something, because the change edits what could not be rendered or generated. */
export function uncheckedEdits(diff: FleetDiff): UncheckedEdit[] {
  const all = [...diff.changes.flatMap(inApplication), ...inSets(diff), ...inRoots(diff)];
  return groupBy(all, ({ kind, name, place }) => `${kind} ${name} ${place.file}`).map(([first]) => first);
}

function inApplication(change: ApplicationChange): UncheckedEdit[] {
  const { action, application, removal, complete } = change;
  // Nobody knows all that goes with a deleted Application that was not rendered.
  const isDeletedBlind =
    action === 'delete' && removal?.action === 'delete' && !complete && hasResourcesFinalizer(application);
  const uncheckedSource = isDeletedBlind
    ? application.sources.find(({ problems }) => problems.length > 0)
    : change.uncheckedSource;
  // A set that gains a stand-in gains Applications on clusters that Git does not list.
  if (isStandIn(application) && (uncheckedSource || action === 'create')) {
    const set = generatorOf(application);
    if (set) return [ofSet(set)];
  }
  return uncheckedSource
    ? [{ kind: 'Application', name: application.name, place: placeOf(uncheckedSource.origin) }]
    : [];
}

function generatorOf({ set, parent }: ApplicationChange['application']): ApplicationSet | undefined {
  return set ?? (parent && generatorOf(parent));
}

function inSets(diff: FleetDiff): UncheckedEdit[] {
  const edited = [...editedPaths(diff)];
  const isEdited = (set: ApplicationSet, old: ApplicationSet | undefined) =>
    !old ||
    !sameValue(set.value.spec, old.value.spec) ||
    [set, old].some(({ expansion }) => edited.some((path) => dependsOnFile(expansion.reads, path)));
  return diff.head.sets.flatMap((set) => {
    const old = diff.sets.before.get(set);
    const hasProblems = [set, old].some((side) => side?.expansion.problems.length);
    return hasProblems && isEdited(set, old) ? [ofSet(set)] : [];
  });
}

function ofSet({ name, origin }: ApplicationSet): UncheckedEdit {
  return { kind: 'ApplicationSet', name, place: placeOf(origin, 'spec', 'generators') };
}

function inRoots(diff: FleetDiff): UncheckedEdit[] {
  const edited = editedPaths(diff);
  const ofRoot = ({ path, reads, problems: [problem] }: Root): UncheckedEdit[] =>
    problem && reads.some((each) => edited.has(each)) ? [{ kind: 'root', name: path, place: problem.place }] : [];
  const unread = diff.head.problems.filter(({ place }) => edited.has(place.file));
  return [
    ...diff.head.roots.flatMap(ofRoot),
    ...unread.map(({ place }): UncheckedEdit => ({ kind: 'root', name: place.file, place })),
  ];
}
