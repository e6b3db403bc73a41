import { posix } from 'node:path';
import page from '../../docs/rules/duplicate-name.md';
import { ownerOf } from '../analysis/owner.ts';
import { applicationsFrom, describeSet, finalSets, leftoverIn } from '../analysis/sets/sets.ts';
import { isStandInRow } from '../appset/assumptions.ts';
import type { Generated } from '../appset/model.ts';
import { restsOn } from '../argo/assumption.ts';
import type { Severity } from '../config/settings.ts';
import type { Match, Rule } from '../findings/rule.ts';
import { type Application, type ApplicationSet, type ArgoObject, isStandIn } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { plural } from '../text.ts';
import { placeOf } from '../yaml/origin.ts';
import { sameValue, stringAt } from '../yaml/value.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  severity: 'error',
  page,
  *check(fleet) {
    const sets = finalSets(fleet);
    for (const set of sets) yield* withinSet(set);
    for (const [first, second] of namesakes(sets, mayMeet)) yield setsMatch(first, second);
    const applications = fleet.applications.filter(
      (application) => !restsOn(application, 'unpatched') && !managesItself(application),
    );
    // Two sets of one name are the cause of whatever they both generate.
    const areApart = (a: Application, b: Application) =>
      (!a.set || a.set.name !== b.set?.name) && mayMeet(a, b) && !(a.set && b.set && [a, b].some(hasFittedName));
    for (const [first, second] of namesakes(applications, areApart)) yield applicationsMatch(first, second);
  },
};

const namePath = ['metadata', 'name'];
const nameOf = ({ value }: Generated) => stringAt(value, ...namePath);

const isFromAssumedFiles = (draft: Generated) => restsOn(draft, 'other-revision', 'inferred-url', 'fitted-path');

function withinSet(set: ApplicationSet): Match[] {
  const drafts = set.expansion.drafts.filter((draft) => !leftoverIn(nameOf(draft)) && nameOf(draft) !== '');
  const repeated = (rows: Generated[], keyOf: (draft: Generated) => string) =>
    groupBy(rows, keyOf).filter((group) => group.length > 1);
  const match = (
    faulty: [Generated, ...Generated[]],
    severity: Severity,
    message: string,
    all: Generated[] = faulty,
  ) => ({
    place: placeOf(faulty[0].origin, ...namePath),
    identity: [describeSet(set), 'generated'],
    severity,
    message,
    help: "Put a parameter of every generator in the template's name, so that no two rows give the same one.",
    applications: applicationsFrom(set, all),
  });

  const real = repeated(
    drafts.filter((draft) => !isStandInRow(draft) && !hasUnknown(nameOf(draft))),
    nameOf,
  );
  const proved = real.find((group) => group.filter((draft) => !isFromAssumedFiles(draft)).length > 1);
  const group = proved ?? real[0];
  if (group) {
    const others = real.length > 1 ? `, and repeats ${real.length - 1} more ${plural(real.length - 1, 'name')}` : '';
    const message = `${describeSet(set)} generates ${group.length} Applications named ${nameOf(group[0])}${others}. The controller creates and updates none of those that share a name.`;
    return [match(group, restsOn(set, 'stand-in') ? 'notice' : proved ? 'error' : 'warning', message, real.flat())];
  }
  const standIns = drafts.filter((draft) => draft.standIn !== undefined && !restsOn(draft, 'guessed-branch'));
  const fixed = standIns.find((draft) => draft.cluster === 'any' && !hasUnknown(nameOf(draft)));
  if (fixed) {
    const message = `${describeSet(set)} gives the name ${nameOf(fixed)} to the Application of every cluster that it selects. Once two clusters match, the controller creates and updates neither.`;
    return [match([fixed], 'notice', message)];
  }
  const [alike] = repeated(standIns, (draft) => `${draft.standIn} ${nameOf(draft)}`);
  if (!alike) return [];
  const message = `${describeSet(set)} gives ${alike.length} rows the name ${nameOf(alike[0])}, whatever its unknown parts are. The controller creates and updates none of those that share a name.`;
  return [match(alike, 'notice', message)];
}

/** The directories that fit one stand-in's path are alternatives. */
function mayMeet({ parent: a }: ArgoObject, { parent: b }: ArgoObject): boolean {
  return a === b || !(a && b && isStandIn(a) && isStandIn(b) && a.set && a.set === b.set);
}

/** Its name holds that of a directory which only fits an unknown part of its path. */
function hasFittedName(application: Application): boolean {
  const { name, set } = application;
  return isStandIn(application) && !set?.expansion.drafts.some((draft) => nameOf(draft) === name);
}

function copiesWords(kind: string, first: ArgoObject, second: ArgoObject): Pick<Match, 'message' | 'help'> {
  const effect =
    first.parent && first.parent === second.parent
      ? `${first.parent.name} shows a RepeatedResourceWarning, and an edit to the copy that loses has no effect`
      : 'once one is edited, each replaces the other';
  return {
    message: `${kind} ${second.name} is defined twice. The copies are equal, but ${effect}.`,
    help: 'Remove one of them.',
  };
}

/** A root that is applied by hand often deploys a copy of itself, which is the same object. */
function managesItself(application: Application): boolean {
  for (let above = application.parent; above; above = above.parent) if (above.name === application.name) return true;
  return false;
}

/** Pairs of objects with one name on one cluster: within a root, or applied from loose files of one folder. */
function* namesakes<T extends ArgoObject>(objects: readonly T[], areApart: (a: T, b: T) => boolean): Generator<[T, T]> {
  const named = objects.filter(
    ({ name }) => name !== '' && !hasUnknown(name) && !leftoverIn(name) && !name.includes('$'),
  );
  const slot = ({ host, parent, namespace, name }: T) =>
    `${hasUnknown(host) ? parent?.name : host}\n${namespace || 'argocd'}\n${name}`;
  for (const [first, ...others] of groupBy(named, (object) => `${object.root.path}\n${slot(object)}`))
    for (const other of others) if (areApart(first, other)) yield [first, other];
  const loose = named.filter(({ root, parent }) => root.kind === 'file' && !restsOn(root, 'switched-off') && !parent);
  for (const [first, ...others] of groupBy(loose, (object) => `${posix.dirname(object.root.path)}\n${slot(object)}`))
    for (const other of others) if (other.root !== first.root && areApart(first, other)) yield [first, other];
}

function severityOf(first: ArgoObject, second: ArgoObject): Severity {
  // One is applied by hand and the other by Argo CD, which is how a bootstrap hands an object over.
  const isHandedOver = !first.parent !== !second.parent;
  if (isHandedOver || [first, second].some(({ parent }) => parent && isStandIn(parent))) return 'notice';
  return first.root === second.root && first.namespace === second.namespace ? 'error' : 'warning';
}

function both(first: ArgoObject, second: ArgoObject, message: string): Pick<Match, 'place' | 'related' | 'message'> {
  return {
    place: placeOf(second.origin, ...namePath),
    related: [{ place: placeOf(first.origin, ...namePath), label: 'has the same name' }],
    message: first.root === second.root ? message : `${message} That holds if both files are applied to one Argo CD.`,
  };
}

function setsMatch(first: ApplicationSet, second: ApplicationSet): Match {
  const isCopy = sameValue(first.value, second.value);
  const { message, help } = isCopy
    ? copiesWords('ApplicationSet', first, second)
    : {
        message: `Two ApplicationSets are named ${second.name}, so one replaces the other and removes its Applications.`,
        help: 'Rename one, or join their generators in one set.',
      };
  return {
    ...both(first, second, message),
    identity: [describeSet(second), 'repeated'],
    severity: severityOf(first, second),
    help,
    applications: [...first.applications, ...second.applications],
  };
}

function applicationsMatch(a: Application, b: Application): Match {
  // Where a set meets a hand-written Application, the finding goes on the one that is overwritten.
  const [first, second] = b.set && !a.set ? [b, a] : [a, b];
  const severity = isStandIn(first) || isStandIn(second) ? 'notice' : severityOf(first, second);
  const isCopy = !first.set && sameValue(first.value, second.value);
  const { message, help } = isCopy ? copiesWords('Application', first, second) : clashWords(first, second);
  return {
    ...both(first, second, message),
    identity: [ownerOf(second), ownerOf(first)],
    severity: severity === 'error' && [first, second].some(restsOnAssumedFiles) ? 'warning' : severity,
    help,
    applications: [first, second],
  };
}

const assumedFilesBySet = new WeakMap<ApplicationSet, boolean>();

function restsOnAssumedFiles({ set }: Application): boolean {
  if (!set) return false;
  return once(assumedFilesBySet, set, () => set.expansion.drafts.some(isFromAssumedFiles));
}

function clashWords(first: Application, second: Application): Pick<Match, 'message' | 'help'> {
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
    message: `${ownerOf(first)} also generates the name of the hand-written Application ${second.name}. The set adopts it, overwrites its spec, and deletes it when its row goes.`,
    help: 'Remove the hand-written Application, rename it, or exclude it from the generator.',
  };
}
