import page from '../../../docs/rules/sync-deadlock.md';
import { orderedTasks } from '../../analysis/sync-order.ts';
import type { Rule } from '../../findings/rule.ts';
import { earlyClaims } from './early-claims.ts';
import { lateNeeds } from './late-needs.ts';

export const syncDeadlock: Rule = {
  id: 'sync-deadlock',
  severity: 'warning',
  page,
  *check(fleet) {
    for (const application of fleet.applications) {
      if (orderedTasks(application).length === 0) continue;
      yield* lateNeeds(application, fleet);
      yield* earlyClaims(application, fleet);
    }
  },
};
