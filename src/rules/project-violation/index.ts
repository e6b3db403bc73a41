import page from '../../../docs/rules/project-violation.md';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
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
  async application(application, { fleet, diff }) {
    if (application.project.candidates.length === 0) {
      const pruned = diff && prunedProject(application, diff);
      return pruned ? [pruned] : absentProject(application, fleet, diff);
    }
    const matches = await refusals(underAppliedProject(application, diff?.base), fleet, diff?.base);
    const written = { text: application.name, holder: application };
    const lowering = application.project.isDistant ? ({ severity: 'notice', warnsIfNew: true, written } as const) : {};
    return matches.map((match) => ({ ...match, ...lowering, applications: [application] }));
  },
};

async function refusals(application: Application, fleet: Fleet, base: Fleet | undefined): Promise<Match[]> {
  const destination = refusedDestination(application);
  return [
    ...refusedSourceNamespace(application),
    ...refusedSources(application),
    ...destination,
    ...(await refusedResources(application, fleet, destination.length === 0)),
    ...(await refusedNamespaceCreation(application, fleet, base)),
  ];
}
