import page from '../../../docs/rules/project-violation.md';
import { diffFleets } from '../../diff/index.ts';
import type { Rule } from '../../findings/rule.ts';
import { absentProject } from './absent.ts';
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
        yield* pruned ? [pruned] : absentProject(application, fleet);
        continue;
      }
      yield* refusedSourceNamespace(application);
      yield* refusedSources(application);
      const destination = refusedDestination(application);
      yield* destination;
      yield* refusedResources(application, fleet, destination.length === 0);
      yield* refusedNamespaceCreation(application, fleet, base);
    }
  },
};
