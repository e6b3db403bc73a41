import page from '../../docs/rules/generator-collision.md';
import { aboutSet, describeSet } from '../analysis/sets/sets.ts';
import { setProblems } from '../appset/problems.ts';
import { wordsIn } from '../argo/problem.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';

const severityOf = { fails: 'error', likely: 'warning', possible: 'notice' } as const;

export const generatorCollision: Rule = {
  id: 'generator-collision',
  severity: 'error',
  page,
  set: aboutSet((set) =>
    set.expansion.collisions.map((collision) => ({
      ...wordsIn(setProblems, collision),
      place: collision.place,
      related: collision.related,
      identity: [named(describeSet(set)), collision.key],
      severity: severityOf[collision.outcome],
      reliesOn: [collision],
      applications: set.applications,
    })),
  ),
};
