import { isSchedule } from '../../argo/project/windows.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { ArgoObject } from '../../fleet/model.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { listAt, stringAt } from '../../yaml/value.ts';

export function windowMatches(project: ArgoObject): Match[] {
  return listAt(project.value, 'spec', 'syncWindows').flatMap((window, index) => {
    const schedule = stringAt(window, 'schedule');
    if (schedule === '' || hasUnknown(schedule) || isSchedule(schedule)) return [];
    return {
      place: placeOf(project.origin, 'spec', 'syncWindows', index, 'schedule'),
      identity: [named(`AppProject ${project.name}`), 'spec', 'schedule', schedule],
      severity: 'warning',
      message: `Argo CD cannot parse the schedule ${JSON.stringify(schedule)} of AppProject ${project.name}, so no Application that the window applies to can sync.`,
      help: 'Write five cron fields, such as "0 0 * * *" for @daily.',
      object: project,
      written: { text: schedule, holder: project },
    };
  });
}
