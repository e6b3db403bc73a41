import page from '../../docs/rules/unmatched-cluster-selector.md';
import { aboutSet, describeSet } from '../analysis/sets/sets.ts';
import { named } from '../findings/identity.ts';
import type { Rule } from '../findings/rule.ts';

export const unmatchedClusterSelector: Rule = {
  id: 'unmatched-cluster-selector',
  severity: 'warning',
  page,
  set: aboutSet((set) =>
    set.expansion.unmatched.map(({ selector, place, isPostSelector }) => ({
      place,
      identity: [named(describeSet(set)), selector],
      message: `The selector ${selector} of ${describeSet(set)} matches none of the clusters in the settings, so this generator gives nothing.`,
      help: isPostSelector
        ? 'A selector beside clusters sees parameters, such as metadata.labels.env. To select on labels, indent it under clusters.'
        : 'Correct the selector, or add the cluster or its label to the clusters setting.',
    })),
  ),
};
