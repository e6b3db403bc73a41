import type { Project } from '../../argo/project/project.ts';
import type { ProjectRefusal } from '../../argo/project/refusals.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, ArgoObject, PlannedApplication } from '../../fleet/model.ts';
import { Memo } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';

const known = new Memo<ProjectRefusal | undefined>();

/** The refusal, if every project that may apply has one. `question` is equal for calls that get equal answers. */
export function refusalOf(
  { project }: PlannedApplication,
  question: string,
  ask: (project: Project<ArgoObject>) => ProjectRefusal | undefined,
): ProjectRefusal | undefined {
  return known.get(project, question, () => {
    const refusals = project.candidates.map(ask);
    return refusals.includes(undefined) ? undefined : refusals[0];
  });
}

/** The fields that all matches about a refusal share. They depend on the project as much as on the Application. */
export function grounds(application: Application, { field, forbidden, origin }: ProjectRefusal) {
  const { name, candidates } = application.project;
  return {
    applications: [application],
    premises: ['spec', 'values'],
    reliesOn: candidates.map(({ definition }) => definition),
    related: [{ place: placeOf(origin), label: forbidden ? 'the entry that forbids it' : `${field} of ${name}` }],
  } satisfies Partial<Match>;
}

/** How to get what was refused. `entry` is the item that would allow it. */
export function remedy({ project }: Application, { field, forbidden }: ProjectRefusal, entry: string): string {
  if (field === 'permitOnlyProjectScopedClusters') return `Set project: ${project.name} in the cluster's Secret`;
  return forbidden
    ? `Narrow the entry that forbids it in ${field} of AppProject ${project.name}`
    : `Add ${entry} to ${field} of AppProject ${project.name}`;
}

export function describeProject({ project }: Application): string {
  return `AppProject ${project.name}`;
}
