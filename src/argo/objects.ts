import type { Resource } from '../kube/resource.ts';
import { at, type JsonObject, objectAt } from '../yaml/value.ts';

export const argoApiVersion = 'argoproj.io/v1alpha1';
export const argoKinds = ['Application', 'ApplicationSet', 'AppProject'] as const;

export function argoKindOf({ group, kind }: Resource): (typeof argoKinds)[number] | undefined {
  return group === 'argoproj.io' ? argoKinds.find((known) => known === kind) : undefined;
}

/** Whether an Application or a set is only a patch for one: it deletes its target, or lacks what every whole one has. */
export function isPatch(value: JsonObject): boolean {
  const spec = value.kind === 'ApplicationSet' ? at(value, 'spec', 'template', 'spec') : value.spec;
  return '$patch' in value || (value.kind !== 'AppProject' && at(spec, 'destination') === undefined);
}

/** An object that lacks most of what makes one whole may be a patch of an object that is elsewhere. */
export function isFragment(value: JsonObject): boolean {
  if ('$patch' in value) return true;
  if (value.kind === 'AppProject') return !('spec' in value);
  const spec = value.kind === 'ApplicationSet' ? objectAt(value, 'spec', 'template', 'spec') : objectAt(value, 'spec');
  const essentials = [spec.project, spec.destination, spec.source ?? spec.sources ?? spec.sourceHydrator];
  if (value.kind === 'ApplicationSet') essentials.push(at(value, 'spec', 'generators'));
  return essentials.filter((field) => field === undefined).length > 1;
}
