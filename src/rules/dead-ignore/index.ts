import page from '../../../docs/rules/dead-ignore.md';
import type { Rule } from '../../findings/rule.ts';
import { unreadAnnotations } from './annotations.ts';
import { unreadIn } from './argocd-cm.ts';
import { deadEntries } from './entries.ts';
import { fieldless } from './fieldless.ts';
import { retiredIgnoreRules } from './retired-values.ts';
import { deadSetDifferences } from './set-differences.ts';

export const deadIgnore: Rule = {
  id: 'dead-ignore',
  severity: 'warning',
  page,
  line: (applications, { fleet }) => deadEntries(applications, fleet),
  application: (application, { fleet }) => [...fieldless(application), ...unreadAnnotations(fleet, application)],
  set: deadSetDifferences,
  repository: (fleet) => [...retiredIgnoreRules(fleet), ...fleet.installations.flatMap(({ cm }) => unreadIn(cm))],
};
