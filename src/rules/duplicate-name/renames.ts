import { renamedToTaken } from '../../analysis/namesakes.ts';
import { ownerOf } from '../../analysis/owner.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { placeOf } from '../../yaml/origin.ts';

export function takenNames(diff: FleetDiff): Match[] {
  return renamedToTaken(diff).map(({ old, renamed, rival }) => ({
    place: placeOf(renamed.origin, 'metadata', 'name'),
    identity: [named(ownerOf(renamed)), 'renamed'],
    severity: 'warning',
    message: `This change renames Application ${old.name} to ${renamed.name}, which is the name of another. If both are applied to one Argo CD, one replaces the other.`,
    help: 'Give it a name of its own.',
    related: [{ place: placeOf(rival.origin, 'metadata', 'name'), label: 'has the same name' }],
    applications: [renamed],
    premises: ['values'],
  }));
}
