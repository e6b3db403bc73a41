import { type AssumptionKind, restsOn } from '../argo/assumption.ts';
import { diffFleets } from '../diff/index.ts';
import type { Application, Fleet, Root, Source } from '../fleet/model.ts';
import { discoveryProblems } from '../fleet/problems.ts';
import { renderProblems } from '../render/index.ts';
import { stringAt } from '../yaml/value.ts';
import type { StatedProblem } from './problems.ts';

/** A change that brings one of these in makes the source another thing, so its failure is no regression. */
const transforming: readonly AssumptionKind[] = ['plugin', 'encrypted-values', 'switched-off'];

/** Under these, what fails is something that we made up or cut short, and not the repository's source or set. */
const ourOwn: readonly AssumptionKind[] = [
  'unrendered-part',
  'masked-values',
  'in-cluster-secret',
  'guessed-merge',
  'guessed-branch',
];

const causes = { ...discoveryProblems, ...renderProblems };

/** Tells the problems that stop something which worked on the base. Doubt never softens those. */
export function regressionTest(base: Fleet, head: Fleet): (problem: StatedProblem) => boolean {
  const { pairs, sets } = diffFleets(base, head);
  const applications = new Map(pairs.map(({ before, after }) => [after, before]));
  const roots = new Map(base.roots.map((root) => [root.path, root]));
  return (problem) => {
    const { owner } = problem;
    if (restsOn(problem, ...ourOwn)) return false;
    const isAlike = (before: Pick<Root, 'assumptions'>) =>
      transforming.every((kind) => !restsOn(problem, kind) || restsOn(before, kind));
    if (owner.of === 'set') {
      const before = sets.before.get(owner.set);
      return before !== undefined && before.expansion.problems.length === 0 && isAlike(before);
    }
    if (owner.of === 'repository') return false;
    const before =
      owner.of === 'root' ? roots.get(owner.root.path) : earlierSource(applications.get(owner.application), owner);
    return before !== undefined && rendered(before) && isAlike(before);
  };
}

function earlierSource(before: Application | undefined, now: { application: Application; source: Source }) {
  const addressOf = ({ value }: Source) => ['repoURL', 'path', 'chart'].map((key) => stringAt(value, key)).join('\n');
  const { sources } = now.application;
  return (
    before?.sources.find((source) => addressOf(source) === addressOf(now.source)) ??
    (before?.sources.length === sources.length ? before.sources[sources.indexOf(now.source)] : undefined)
  );
}

/** In full, or all of it that was in sight. */
function rendered(earlier: Root | Source): boolean {
  const given = 'manifests' in earlier ? earlier.manifests : earlier.resources;
  const problems: readonly Root['problems'][number][] = earlier.problems;
  return problems.length === 0 || (given.length > 0 && problems.every(({ code }) => causes[code].cause === 'unseen'));
}
