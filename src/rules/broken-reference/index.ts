import page from '../../../docs/rules/broken-reference.md';
import type { Rule } from '../../findings/rule.ts';
import { resourceEdits } from './edits.ts';
import { idleImageEntries } from './images.ts';
import { editedReferences, removedTargets } from './names.ts';
import { editedTargetPorts, removedPortNames } from './ports.ts';
import { editedSelector, removedPods } from './selectors.ts';

const forms = [removedTargets, editedReferences, removedPods, editedSelector, removedPortNames, editedTargetPorts];

export const brokenReference: Rule = {
  id: 'broken-reference',
  severity: 'warning',
  page,
  needsBase: true,
  async *change(diff) {
    const edits = resourceEdits(diff);
    for (const edit of edits) for (const form of forms) yield* form(diff, edit);
    yield* idleImageEntries(diff, edits);
  },
};
