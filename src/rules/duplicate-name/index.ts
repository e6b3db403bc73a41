import page from '../../../docs/rules/duplicate-name.md';
import { aboutSet } from '../../analysis/sets/sets.ts';
import type { Rule } from '../../findings/rule.ts';
import { betweenObjects } from './between-objects.ts';
import { takenNames } from './renames.ts';
import { withinSet } from './within-set.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  severity: 'error',
  page,
  set: aboutSet(withinSet),
  repository: betweenObjects,
  needsBase: 'partly',
  change: takenNames,
};
