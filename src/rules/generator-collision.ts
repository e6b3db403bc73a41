import page from '../../docs/rules/generator-collision.md';
import { describeSet, finalSets } from '../analysis/sets/sets.ts';
import type { Rule } from '../findings/rule.ts';

const severityOf = { fails: 'error', likely: 'warning', possible: 'notice' } as const;

export const generatorCollision: Rule = {
  id: 'generator-collision',
  severity: 'error',
  page,
  check: (fleet) =>
    finalSets(fleet).flatMap((set) =>
      set.expansion.collisions.map(({ key, outcome, ...match }) => ({
        ...match,
        identity: [describeSet(set), key],
        severity: severityOf[outcome],
        applications: set.applications,
      })),
    ),
};
