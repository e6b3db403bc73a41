import { posix } from 'node:path';
import { isAppliedByHand, namesakesIn } from '../../analysis/namesakes.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { describeSet } from '../../analysis/sets/sets.ts';
import { areOtherEnvironments, environmentsIn } from '../../argo/environments.ts';
import type { Words } from '../../argo/problem.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { ApplicationSet, ArgoObject, Fleet, PlannedApplication } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';

/** Two sets with one name, and two Applications with one name that do not come from one set. */
export function* betweenObjects(fleet: Fleet): Generator<Match> {
  const { sets, applications } = namesakesIn(fleet);
  for (const [first, second] of sets) yield setsMatch(first, second);
  // Two sets of one name are the cause of whatever they both generate.
  for (const [first, second] of applications)
    if (!first.set || first.set.name !== second.set?.name) yield applicationsMatch(first, second);
}

function severityOf(first: ArgoObject, second: ArgoObject): Match['severity'] {
  // One is applied by hand and the other by Argo CD, which is how a bootstrap hands an object over.
  if (isAppliedByHand(first) ? second.parent : first.parent && isAppliedByHand(second)) return 'notice';
  if (areForOtherEnvironments(first, second)) return 'notice';
  return first.root === second.root && first.namespace === second.namespace ? 'error' : 'warning';
}

/** Each file is named after an environment, and the object after none, so each cluster may get one of the files. */
function areForOtherEnvironments(first: ArgoObject, second: ArgoObject): boolean {
  const [a = [], b = []] = [first, second].map(({ root }) => environmentsIn(posix.basename(root.path)));
  return areOtherEnvironments(a, b) && environmentsIn(first.name).length === 0;
}

function aboutBoth(first: ArgoObject, second: ArgoObject, words: Words): Omit<Match, 'identity'> {
  const [other, place] = [placeOf(first.origin, 'metadata', 'name'), placeOf(second.origin, 'metadata', 'name')];
  const condition = first.root === second.root ? '' : ' That holds if both files are applied to one Argo CD.';
  return {
    place,
    alsoAt: [other],
    related: [{ place: other, label: 'has the same name' }],
    severity: severityOf(first, second),
    message: words.message + condition,
    help: words.help,
    object: second,
    premises: ['spec', 'existence'],
    written: { text: second.name, holder: second },
    reliesOn: [first],
  };
}

function setsMatch(first: ApplicationSet, second: ApplicationSet): Match {
  const words = sameValue(first.value, second.value)
    ? copiesWords('ApplicationSet', first, second)
    : {
        message: `Two ApplicationSets are named ${second.name}, so one replaces the other and removes its Applications.`,
        help: 'Rename one, or join their generators in one set.',
      };
  return {
    ...aboutBoth(first, second, words),
    identity: [named(describeSet(second)), 'repeated'],
    applications: [...first.applications, ...second.applications],
  };
}

function applicationsMatch(a: PlannedApplication, b: PlannedApplication): Match {
  // Where a set meets a hand-written Application, the finding goes on the one that is overwritten.
  const [first, second] = b.set && !a.set ? [b, a] : [a, b];
  const isCopy = !first.set && sameValue(first.value, second.value);
  return {
    ...aboutBoth(first, second, isCopy ? copiesWords('Application', first, second) : clashWords(first, second)),
    identity: [named(ownerOf(second)), named(ownerOf(first))],
    applications: [first, second],
  };
}

function copiesWords(kind: string, first: ArgoObject, second: ArgoObject): Words {
  const effect =
    first.parent && first.parent === second.parent
      ? `${first.parent.name} shows a RepeatedResourceWarning, and an edit to the copy that loses has no effect`
      : 'once one is edited, each replaces the other';
  return {
    message: `${kind} ${second.name} is defined twice. The copies are equal, but ${effect}.`,
    help: 'Remove one of them.',
  };
}

function clashWords(first: PlannedApplication, second: PlannedApplication): Words {
  if (!first.set)
    return {
      message: `Two Applications are named ${second.name}, so one replaces the other.`,
      help: 'Rename or remove one of them.',
    };
  if (second.set)
    return {
      message: `${ownerOf(first)} and ${ownerOf(second)} both generate the Application ${second.name}. The set that comes first keeps it, and the other reports an error.`,
      help: 'Give each set its own prefix in the name, or exclude the row from one of them.',
    };
  return {
    message: `${ownerOf(first)} also generates the name of the hand-written Application ${second.name}. The set adopts it, overwrites its spec, and deletes it once it no longer generates that name.`,
    help: 'Remove the hand-written Application, rename it, or exclude it from the generator.',
  };
}
