import { at, stringAt } from '../../yaml/value.ts';
import type { Controller, Flaw, Placed } from './controller.ts';
import { pathsLike } from './reading.ts';

const listDefaults = {
  varies: true,
  fields: {
    'spec.rules.*': { skipBackgroundRequests: true },
    'spec.rules.*.validate': { allowExistingViolations: true },
  },
} as const;

export const kyverno: Controller = {
  common: { 'kyverno.io': '!ClusterCleanupPolicy !ClusterPolicy Policy PolicyException' },
  kinds: { 'kyverno.io/ClusterPolicy': { listDefaults, flaws }, 'kyverno.io/Policy': { listDefaults, flaws } },
};

/** `mutateDigest` is on unless it is turned off. */
function flaws({ value }: Placed): Flaw[] {
  return pathsLike(value, 'spec.rules.*.verifyImages.*').flatMap((path) => {
    const action = stringAt(value, ...path, 'failureAction') || stringAt(value, 'spec', 'validationFailureAction');
    if (action.toLowerCase() !== 'audit' || at(value, ...path, 'mutateDigest') === false) return [];
    return {
      path,
      problem: 'only audits images, but would change them to their digests. Kyverno refuses that, so the sync fails.',
      help: 'Set mutateDigest: false, or enforce the rule.',
      isOfWhole: true,
    };
  });
}
