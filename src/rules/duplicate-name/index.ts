import page from '../../../docs/rules/duplicate-name.md';
import { aboutEachSet } from '../../analysis/sets/sets.ts';
import type { Rule } from '../../findings/rule.ts';
import { betweenObjects } from './between-objects.ts';
import { withinSet } from './within-set.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  severity: 'error',
  page,
  check: (fleet) => [...aboutEachSet(fleet, withinSet), ...betweenObjects(fleet)],
};
