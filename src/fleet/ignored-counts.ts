import { applyIgnoreRules, hiding } from '../ignore/index.ts';
import { losesClaimsWhenScaled } from '../kube/pods.ts';
import type { Resource } from '../kube/resource.ts';
import { objectAt } from '../yaml/value.ts';
import { type Application, ignoreRuleSetsOf, type Unfinished } from './model.ts';

/** Gives each Application its `ignoredCounts`. The diff needs them, and cannot wait for jq. */
export async function findIgnoredCounts(applications: readonly Unfinished<Application>[]): Promise<void> {
  await Promise.all(
    applications.map(async (application) => {
      const statefulSets = application.resources.filter(losesClaimsWhenScaled);
      const answers = await Promise.all(statefulSets.map((each) => isCountIgnored(application, each)));
      application.ignoredCounts = statefulSets.filter((_, index) => answers[index]);
    }),
  );
}

async function isCountIgnored(application: Application, workload: Resource): Promise<boolean> {
  const value = { ...workload.value, spec: { replicas: 1, ...objectAt(workload.value, 'spec') } };
  const outcomes = await Promise.all(
    ignoreRuleSetsOf(application).map((rules) => applyIgnoreRules(rules, { ...workload, value })),
  );
  return outcomes.every((outcome) => hiding(outcome, ['spec', 'replicas']));
}
