import type { Problem } from '../argo/problem.ts';
import type { Application, Fleet, Root, Source } from './model.ts';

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
    ...fleet.roots.flatMap((root) => pick(rootProblems(root), 'render')),
    ...fleet.sets.flatMap(({ expansion, applications }) => pick(expansion.problems, 'expand', applications)),
    ...fleet.applications.flatMap((application) =>
      application.sources.flatMap((source) => pick(sourceProblems(source, application), 'render', [application])),
    ),
  ];
}

/** What a shelved Application deployed is often deleted, and that breaks nothing. */
function sourceProblems({ problems, reads }: Source, { root }: Application): readonly Problem[] {
  if (!root.shelved) return problems;
  const help = shelvedHelp(root);
  return problems.map((problem) =>
    problem.kind === 'missing' && !reads.includes(problem.place.file)
      ? { ...problem, kind: 'unchecked', help }
      : problem,
  );
}

/** Nothing reads a shelved root, so it breaks nothing when it does not parse or build. */
function rootProblems(root: Root): readonly Problem[] {
  if (!root.shelved) return root.problems;
  return root.problems.map((problem) =>
    ['unchecked', 'limit'].includes(problem.kind)
      ? problem
      : { ...problem, kind: 'unchecked', help: shelvedHelp(root) },
  );
}

function shelvedHelp({ path, shelved }: Root): string {
  return `${path} is taken to be switched off, because ${shelved}. If it is applied by hand, name it under roots in the settings; if not, delete it or list it under exclude.`;
}
