import type { Problem } from '../argo/problem.ts';
import type { Application, Fleet } from './model.ts';

export interface FleetProblem extends Problem {
  stage: 'read' | 'expand' | 'render';
  applications: readonly Application[];
}

/** Every problem of the given kind, with the Applications that it touches. */
export function problemsOf(fleet: Fleet, ...kinds: Problem['kind'][]): FleetProblem[] {
  const pick = (
    problems: readonly Problem[],
    stage: FleetProblem['stage'],
    applications: readonly Application[] = [],
  ) => problems.filter(({ kind }) => kinds.includes(kind)).map((problem) => ({ ...problem, stage, applications }));
  return [
    ...pick(fleet.problems, 'read'),
    ...fleet.roots.flatMap(({ problems }) => pick(problems, 'render')),
    ...fleet.sets.flatMap(({ expansion, applications }) => pick(expansion.problems, 'expand', applications)),
    ...fleet.applications.flatMap((application) =>
      application.sources.flatMap(({ problems }) => pick(problems, 'render', [application])),
    ),
  ];
}
