import { applicationsFrom, describeSet } from '../../analysis/sets/sets.ts';
import { surestFirst } from '../../appset/assumptions.ts';
import type { Generated } from '../../appset/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { type ApplicationSet, isStandIn } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { plural } from '../../text.ts';
import { placeOf } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';

type Drafts = [Generated, ...Generated[]];

const nameOf = ({ value }: Generated) => stringAt(value, 'metadata', 'name');

/** Rows of one set that give one name. */
export function withinSet(set: ApplicationSet): Match[] {
  const drafts = set.expansion.drafts.filter((draft) => nameOf(draft) !== '');
  const match = amongRealRows(set, drafts) ?? amongStandIns(set, drafts);
  return match ? [match] : [];
}

function amongRealRows(set: ApplicationSet, drafts: readonly Generated[]): Match | undefined {
  const groups = repeated(
    drafts.filter((draft) => !isStandIn(draft) && !hasUnknown(nameOf(draft))),
    nameOf,
  );
  // A name is repeated as surely as the second of its rows exists.
  const [second] = surestFirst(groups.flatMap((each) => surestFirst(each).slice(1, 2)));
  const group = groups.find((each) => second && each.includes(second));
  if (!group) return undefined;
  const others =
    groups.length > 1 ? `, and repeats ${groups.length - 1} more ${plural(groups.length - 1, 'name')}` : '';
  return {
    ...atName(set, group[0], groups.flat()),
    message: `${describeSet(set)} generates ${group.length} Applications named ${nameOf(group[0])}${others}. The controller creates and updates none of those that share a name.`,
    premises: ['spec', 'existence'],
    reliesOn: surestFirst(group).slice(0, 2),
  };
}

function amongStandIns(set: ApplicationSet, drafts: readonly Generated[]): Match | undefined {
  const standIns = drafts.filter(({ standIn }) => standIn !== undefined);
  const notice = (faulty: Drafts, message: string): Match => ({
    ...atName(set, faulty[0], faulty),
    severity: 'notice',
    message,
    premises: ['spec', 'values'],
    reliesOn: [faulty[0]],
  });
  const fixed = standIns.find((draft) => draft.cluster === 'any' && !hasUnknown(nameOf(draft)));
  if (fixed)
    return notice(
      [fixed],
      `${describeSet(set)} gives the name ${nameOf(fixed)} to the Application of every cluster that it selects. Once two clusters match, the controller creates and updates neither.`,
    );
  const [alike] = repeated(standIns, (draft) => `${draft.standIn} ${nameOf(draft)}`);
  return (
    alike &&
    notice(
      alike,
      `${describeSet(set)} gives ${alike.length} rows the name ${nameOf(alike[0])}, whatever its unknown parts are. The controller creates and updates none of those that share a name.`,
    )
  );
}

function repeated(drafts: readonly Generated[], keyOf: (draft: Generated) => string): Drafts[] {
  return groupBy(drafts, keyOf).filter((group) => group.length > 1);
}

function atName(set: ApplicationSet, { origin }: Generated, faulty: readonly Generated[]): Omit<Match, 'message'> {
  return {
    place: placeOf(origin, 'metadata', 'name'),
    identity: [named(describeSet(set)), 'generated'],
    help: "Put a parameter of every generator in the template's name, so that no two rows give the same one.",
    applications: applicationsFrom(set, faulty),
  };
}
