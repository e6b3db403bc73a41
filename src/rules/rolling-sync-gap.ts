import page from '../../docs/rules/rolling-sync-gap.md';
import { aboutSet, applicationsFrom, describeSet } from '../analysis/sets/sets.ts';
import { surestFirst } from '../appset/assumptions.ts';
import type { Generated } from '../appset/model.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { type ApplicationSet, isStandIn } from '../fleet/model.ts';
import { describeRequirements, type Requirement, requirementsOf, satisfies } from '../kube/selector.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, listAt, objectAt, stringAt } from '../yaml/value.ts';

const stepsPath = ['spec', 'strategy', 'rollingSync', 'steps'];

export const rollingSyncGap: Rule = {
  id: 'rolling-sync-gap',
  severity: 'warning',
  page,
  set: aboutSet((set) => [...ignoredSteps(set), ...gapOf(set)]),
};

/** `AllAtOnce` switches the steps off on purpose. */
function ignoredSteps(set: ApplicationSet): Match[] {
  const path = ['spec', 'strategy', 'type'];
  const type = stringAt(set.value, ...path);
  if (['RollingSync', 'AllAtOnce'].includes(type) || hasUnknown(type) || listAt(set.value, ...stepsPath).length === 0)
    return [];
  return [
    {
      place: placeOf(set.origin, ...path),
      identity: [named(describeSet(set)), 'type'],
      message: `The strategy of ${describeSet(set)} has ${type ? `the type ${type}` : 'no type'}, so Argo CD ignores its steps and stages nothing.`,
      help: 'Write type: RollingSync.',
      applications: set.applications,
    },
  ];
}

function gapOf(set: ApplicationSet): Match[] {
  if (stringAt(set.value, 'spec', 'strategy', 'type') !== 'RollingSync') return [];
  const steps = listAt(set.value, ...stepsPath).map((step) =>
    requirementsOf({ matchExpressions: at(step, 'matchExpressions') ?? [] }),
  );
  const { drafts } = set.expansion;
  const missed = drafts.filter((draft) => steps.every((step) => misses(draft, step)));
  const [example] = surestFirst(missed);
  if (steps.length === 0 || !example) return [];

  const keys = [...new Set(steps.flat().map(({ key }) => key))];
  const labelled = keys.filter((key) => labelOf(example, key) !== undefined);
  const has = labelled.map((key) => `${key}=${labelOf(example, key)}`).join(', ');
  const more = missed.filter((draft) => !isStandIn(draft)).length - 1;
  const who = isStandIn(example)
    ? `An Application of ${describeSet(set)} matches`
    : `Application ${stringAt(example.value, 'metadata', 'name')}${more > 0 ? ` and ${more} more` : ''} of ${describeSet(set)} ${more > 0 ? 'match' : 'matches'}`;
  return [
    {
      place: placeOf(set.origin, ...stepsPath),
      related: [{ place: placeOf(example.origin, 'metadata', 'labels'), label: 'the labels that steps see' }],
      identity: [named(describeSet(set))],
      rows: { faulty: missed, total: drafts.length },
      message: `${who} no RollingSync step, having ${has ? `the label ${has}` : `no label ${keys.join(' or ')}`}. Such an Application is created but never synced.`,
      help: has
        ? `Add a step that takes it; the steps take only ${steps.map(describeRequirements).join('; ')}. A last step without matchExpressions takes all the rest.`
        : `Set ${keys.join(' and ')} in template.metadata.labels: steps match the Application's labels, not the cluster's.`,
      applications: applicationsFrom(set, missed),
    },
  ];
}

function labelOf({ value }: Generated, key: string): string | undefined {
  const label = at(value, 'metadata', 'labels', key);
  return typeof label === 'string' ? label : undefined;
}

/** Steps know only In and NotIn. Any other operator passes where the label is missing and fails where it is there. */
function misses(draft: Generated, step: readonly Requirement[]): boolean {
  if (hasUnknown(Object.keys(objectAt(draft.value, 'metadata', 'labels')))) return false;
  return step.some((requirement) =>
    ['In', 'NotIn'].includes(requirement.operator)
      ? satisfies([requirement], (key) => labelOf(draft, key)) === false
      : labelOf(draft, requirement.key) !== undefined,
  );
}
