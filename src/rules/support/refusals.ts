import type { Fleet } from '../../fleet/model.ts';
import { rules } from '../index.ts';
import type { Judgement } from './finding.ts';
import { judge } from './judge.ts';

/** What some rules say whatever the settings lower or suppress, since Argo CD does not read those. */
export function judgeUnadjusted(ids: readonly string[], fleet: Fleet): Promise<Judgement> {
  const chosen = rules.filter(({ id }) => ids.includes(id));
  return judge(chosen, { ...fleet, settings: { ...fleet.settings, rules: {}, suppress: [] } });
}
