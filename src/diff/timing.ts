import { automationOf } from '../argo/application.ts';
import { holdOf } from '../argo/project/windows.ts';
import type { PlannedApplication } from '../fleet/model.ts';
import { at, sameValue, stringAt } from '../yaml/value.ts';
import type { Pair, Timing } from './model.ts';

/** When an Application syncs what the merge does to its sources, under the sync policy and the project of one side. */
export function timingUnder({ value, project }: PlannedApplication, sides: Partial<Pair<PlannedApplication>>): Timing {
  const holds = project.candidates.map(({ syncWindows }) => holdOf(syncWindows, value));
  const isHeld = holds.length > 0 && !holds.includes('never');
  if (!automationOf(value).automated || (isHeld && !holds.includes('at-times'))) return { when: 'sync' };
  if (isStaged(sides)) return { when: 'sync', waitsFor: 'promotion' };
  return isHeld ? { when: 'merge', waitsFor: 'window' } : { when: 'merge' };
}

/** The hydrator writes to another branch than the one that is synced. A new destination does not wait for that branch. */
function isStaged({ after, before = after }: Partial<Pair<PlannedApplication>>): boolean {
  const hasStage = (side: PlannedApplication | undefined) => {
    const branchOf = (field: string) => stringAt(side?.value, 'spec', 'sourceHydrator', field, 'targetBranch');
    return !['', branchOf('syncSource')].includes(branchOf('hydrateTo'));
  };
  const stays = (...path: string[]) => sameValue(at(before?.value, 'spec', ...path), at(after?.value, 'spec', ...path));
  return hasStage(before) && hasStage(after) && stays('destination') && stays('sourceHydrator', 'syncSource');
}
