import page from '../../../docs/rules/project-violation.md';
import { diffFleets } from '../../diff/index.ts';
import type { Match, Rule } from '../../findings/rule.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { absentProject } from './absent.ts';
import { underAppliedProject } from './default-project.ts';
import { refusedNamespaceCreation } from './namespace-creation.ts';
import { prunedProject } from './pruned.ts';
import { refusedResources } from './resources.ts';
import { refusedDestination, refusedSourceNamespace, refusedSources } from './spec.ts';

export const projectViolation: Rule = {
  id: 'project-violation',
  severity: 'error',
  page,
  needsBase: 'partly',
  *check(fleet, base) {
    for (const application of fleet.declared) {
      if (application.project.candidates.length === 0) {
        const pruned = base && prunedProject(application, diffFleets(base, fleet));
        yield* pruned ? [pruned] : absentProject(application, fleet, base);
        continue;
      }
      for (const match of refusals(underAppliedProject(application, base), fleet, base))
        yield { ...match, applications: [application] };
    }
  },
};

function* refusals(application: Application, fleet: Fleet, base: Fleet | undefined): Generator<Match> {
  yield* refusedSourceNamespace(application);
  yield* refusedSources(application);
  const destination = refusedDestination(application);
  yield* destination;
  yield* refusedResources(application, fleet, destination.length === 0);
  yield* refusedNamespaceCreation(application, fleet, base);
}
