import page from '../../../docs/rules/sync-deadlock.md';
import { orderedTasks } from '../../analysis/sync-order.ts';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { earlyClaims } from './early-claims.ts';
import { lateNeeds } from './late-needs.ts';

export const syncDeadlock: Rule = {
  id: 'sync-deadlock',
  severity: 'warning',
  page,
  application: (application, { fleet }) =>
    orderedTasks(application).length > 0 ? deadlocksOf(application, fleet) : [],
};

async function* deadlocksOf(application: Application, fleet: Fleet): AsyncGenerator<Match> {
  yield* lateNeeds(application, fleet);
  yield* earlyClaims(application, fleet);
}
