import page from '../../docs/rules/generator-collision.md';
import type { Rule } from './support/rule.ts';
import { describeSet, finalSets } from './support/sets.ts';

const severityOf = { fails: 'error', likely: 'warning', possible: 'notice' } as const;

export const generatorCollision: Rule = {
  id: 'generator-collision',
  severity: 'error',
  page,
  check: (fleet) =>
    finalSets(fleet).flatMap((set) =>
      set.expansion.collisions.map(({ key, outcome, ...report }) => ({
        ...report,
        identity: [describeSet(set), key],
        severity: severityOf[outcome],
        applications: set.applications,
      })),
    ),
};
