import page from '../../docs/rules/empty-cluster-selector.md';
import { type ClusterGenerator, clusterGeneratorsOf, isClusterParameter } from '../analysis/sets/cluster-generators.ts';
import { aboutSet, describeSet } from '../analysis/sets/sets.ts';
import { templateOf } from '../appset/application.ts';
import { parametersRead } from '../appset/walk.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { ApplicationSet } from '../fleet/model.ts';
import { describeRequirements, isNegative } from '../kube/selector.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { type KeyPath, objectAt, stringAt } from '../yaml/value.ts';

export const emptyClusterSelector: Rule = {
  id: 'empty-cluster-selector',
  severity: 'warning',
  page,
  set: aboutSet((set) =>
    clusterGeneratorsOf(set).flatMap((generator) => {
      const found = wideSelector(set, generator);
      if (!found) return [];
      const { path, ...match } = found;
      return {
        ...match,
        place: placeOf(set.origin, ...generator.path, ...path),
        identity: [named(describeSet(set)), generator.id],
        applications: set.applications,
      };
    }),
  ),
};

/** `path` counts from the generator. */
type WideSelector = Pick<Match, 'severity' | 'message' | 'help' | 'premises'> & { path: KeyPath };

const selectorFields = ['matchLabels', 'matchExpressions'];
const everywhere = 'every registered cluster, those added later, and the one that Argo CD runs in';
const advice =
  'Select on a label that only the intended clusters have, such as selector.matchLabels: {tier: workload}.';

function wideSelector(set: ApplicationSet, generator: ClusterGenerator): WideSelector | undefined {
  const { spec, requirements, postRequirements, role } = generator;
  if (hasUnknown(spec.selector)) return undefined;
  const misplaced = requirements.length === 0 && misplacedSelector(set, generator);
  if (misplaced) return misplaced;
  const narrowed = postRequirements.length > 0 || !requirements.every(isNegative);
  if (narrowed || role === 'override' || !deploysToEach(set, generator)) return undefined;
  if (requirements.length > 0)
    return {
      path: ['selector'],
      severity: 'notice',
      message: `The cluster selector of ${describeSet(set)} only excludes (${describeRequirements(requirements)}), so the set also deploys to every cluster that is registered without that label.`,
      help: advice,
    };
  return {
    path: ['selector'],
    // The base of a merge is often meant to be every cluster, with exceptions laid over it.
    severity: role === 'base' ? 'notice' : 'warning',
    message: `The cluster generator of ${describeSet(set)} has an empty selector, so the set deploys to ${everywhere}.`,
    help: advice,
  };
}

/** The API server drops a field that it does not know, and what remains selects everything. */
function misplacedSelector(set: ApplicationSet, { spec }: ClusterGenerator): WideSelector | undefined {
  const outside = selectorFields.find((key) => Object.hasOwn(spec, key));
  const inside = Object.keys(objectAt(spec, 'selector')).find((key) => !selectorFields.includes(key));
  const path = outside ? [outside] : inside === undefined ? undefined : ['selector', inside];
  if (!path) return undefined;
  return {
    path,
    // No patch makes a misplaced field right.
    premises: [],
    message: `${describeSet(set)} has ${path.at(-1)} directly under ${outside ? 'clusters' : 'selector'}, where it means nothing. kubectl rejects it; synced by a parent Application, it is dropped and the generator selects ${everywhere}.`,
    help: outside
      ? `Move ${outside} under selector.`
      : 'A selector holds only matchLabels and matchExpressions. Put labels under matchLabels.',
  };
}

/** Whether the destination follows the cluster, as opposed to one Application for each sent to a fixed place. */
function deploysToEach(set: ApplicationSet, generator: ClusterGenerator): boolean {
  const { value } = templateOf(set, generator.parents[0] ?? generator);
  const patch = stringAt(set.value, 'spec', 'templatePatch');
  const fields = ['server', 'name'].map((field) => stringAt(value, 'spec', 'destination', field));
  const chains = parametersRead(set, patch.includes('destination') ? [...fields, patch] : fields);
  return chains.some(([name]) => name === undefined || isClusterParameter(name));
}
