import { namesakesIn } from '../../analysis/namesakes.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { rendersOf } from '../../cluster/load.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { PlannedApplication } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';

const fileOf = ({ origin }: PlannedApplication) => placeOf(origin, 'metadata', 'name').file;

/**
 * The change renames an Application to the name of another. By their names alone, the two would pass for alternatives or for
 * one that manages itself, but on the base they stood side by side.
 */
export function* takenNames({ base, head, changes }: FleetDiff): Iterable<Match> {
  const added = changes.flatMap(({ before, after }) => (after && !before && !after.set ? after : []));
  const removed = changes.flatMap(({ before, after }) => (before && !after ? before : []));
  for (const application of removed.length > 0 ? added : []) {
    const old = removed.find(
      (each) => fileOf(each) === fileOf(application) && each.root.path === application.root.path,
    );
    const isRival = (each: PlannedApplication) =>
      each.name === application.name &&
      each.host === application.host &&
      each.namespace === application.namespace &&
      fileOf(each) !== fileOf(application);
    const [was, rival] = [base.applications.find(isRival), head.applications.find(isRival)];
    if (!old || !was || !rival || !rendersOf(base).identity.areNeighbours(old, was)) continue;
    if (namesakesIn(head).applications.some((pair) => pair.some(({ name }) => name === application.name))) continue;
    yield {
      place: placeOf(application.origin, 'metadata', 'name'),
      identity: [named(ownerOf(application)), 'renamed'],
      severity: 'warning',
      message: `This change renames Application ${old.name} to ${application.name}, which is the name of another. If both are applied to one Argo CD, one replaces the other.`,
      help: 'Give it a name of its own.',
      related: [{ place: placeOf(rival.origin, 'metadata', 'name'), label: 'has the same name' }],
      applications: [application],
      premises: ['values'],
    };
  }
}
