import type { FleetDiff } from '../../diff/model.ts';
import type { RuleContext } from '../rule.ts';
import { uncomparedEdits } from './comparisons.ts';
import { newlyDoubted } from './doubted.ts';
import type { Gap } from './gap.ts';
import { guardedEdits } from './guarded.ts';
import { unregisteredClusters } from './listed-clusters.ts';
import { touchedProblems } from './problems.ts';
import { withUnreadSchemas } from './schemas.ts';
import { unreadEdits } from './unread.ts';

/** All that a change touches and that was not checked, on either side. */
export async function touchedGaps(diff: FleetDiff, { problems, baseProblems, doubted }: RuleContext): Promise<Gap[]> {
  const touched = touchedProblems(diff, problems, baseProblems);
  return [
    ...touched,
    ...unreadEdits(diff, problems, touched),
    ...uncomparedEdits(diff),
    ...unregisteredClusters(diff),
    ...guardedEdits(diff),
    ...newlyDoubted(doubted),
    ...(await withUnreadSchemas(diff)),
  ];
}
