import page from '../../docs/rules/generator-collision.md';
import { describeSet, finalSets } from '../analysis/sets/sets.ts';
import { setProblems } from '../appset/problems.ts';
import { wordsIn } from '../argo/problem.ts';
import type { Rule } from '../findings/rule.ts';

const severityOf = { fails: 'error', loses: 'warning', possible: 'notice' } as const;

export const generatorCollision: Rule = {
  id: 'generator-collision',
  severity: 'error',
  page,
  check: (fleet) =>
    finalSets(fleet).flatMap((set) =>
      set.expansion.collisions.map((collision) => ({
        ...wordsIn(setProblems, collision),
        place: collision.place,
        related: collision.related,
        identity: [describeSet(set), collision.key],
        severity:
          severityOf[collision.outcome === 'fails' && collision.assumptions.length > 0 ? 'loses' : collision.outcome],
        applications: set.applications,
      })),
    ),
};
