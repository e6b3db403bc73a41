import type { FleetDiff } from '../../diff/model.ts';
import { respellings } from '../../diff/respelt.ts';
import type { Match } from '../../findings/match.ts';

export function respeltWords(diff: FleetDiff): Match[] {
  return respellings(diff).map(({ place, old, word, others }) => ({
    place,
    identity: ['respelt', old, word],
    message: `This change turns ${old} into ${word}, which the repository did not have. ${others[0]}${others.length > 1 ? ` and ${others.length - 1} more still have` : ' still has'} ${old}.`,
    help: 'If that is a slip, write it as it was. If not, see whether the others must follow.',
    isLastResort: true,
  }));
}
