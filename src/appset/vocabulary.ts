import type { MissingKey } from '../template/expression.ts';

/** In the order in which Argo CD evaluates several in one entry. */
export const generatorTypes = [
  'list',
  'clusters',
  'git',
  'scmProvider',
  'clusterDecisionResource',
  'pullRequest',
  'matrix',
  'merge',
  'plugin',
  'oci',
] as const;

/** What `goTemplateOptions` may hold. */
export const missingKeyByOption = new Map<string, MissingKey>([
  ['missingkey=default', 'default'],
  ['missingkey=invalid', 'default'],
  ['missingkey=zero', 'zero'],
  ['missingkey=error', 'error'],
]);
