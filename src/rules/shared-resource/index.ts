import page from '../../../docs/rules/shared-resource.md';
import type { Rule } from '../../findings/rule.ts';
import { repeatsIn } from './repeats.ts';
import { rivalsFor } from './rivals.ts';
import { refusedTakeovers } from './takeovers.ts';

export const sharedResource: Rule = {
  id: 'shared-resource',
  severity: 'warning',
  page,
  needsBase: 'partly',
  change: refusedTakeovers,
  application: repeatsIn,
  holding: rivalsFor,
};
