import page from '../../../docs/rules/sync-loop.md';
import { automationOf } from '../../argo/application.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
import { type Application, comparedResources } from '../../fleet/model.ts';
import { describeResource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at } from '../../yaml/value.ts';
import { volatileValues } from './volatile.ts';

export const syncLoop: Rule = {
  id: 'sync-loop',
  severity: 'warning',
  page,
  async application(application, { fleet }) {
    const sources = application.sources.filter(({ volatile }) => volatile.size > 0);
    return [
      ...expiringJobs(application),
      ...(await Promise.all(sources.map((source) => volatileValues(fleet, application, source)))).flat(),
    ];
  },
};

function* expiringJobs(application: Application): Generator<Match> {
  if (!automationOf(application.value).selfHeal) return;
  const path = ['spec', 'ttlSecondsAfterFinished'];
  for (const job of comparedResources(application).filter(({ group, kind }) => group === 'batch' && kind === 'Job')) {
    const seconds = at(job.value, ...path);
    if (typeof seconds !== 'number' || at(job.value, 'spec', 'suspend') === true) continue;
    yield {
      place: placeOf(job.origin, ...path),
      identity: [named(`Job ${job.name}`), 'ttlSecondsAfterFinished'],
      message: `Kubernetes deletes ${describeResource(job)} ${seconds} seconds after it finishes, and self-heal then creates it again, so it runs over and over.`,
      help: 'Remove ttlSecondsAfterFinished to run it once, annotate it with argocd.argoproj.io/hook: Sync to run it at each sync, or make it a CronJob.',
      applications: [application],
      resource: job,
      premises: ['values'],
    };
  }
}
