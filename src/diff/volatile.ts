import type { Application } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { type KeyPath, startsWith } from '../yaml/value.ts';
import type { FieldChange, Pair } from './model.ts';

function volatilePaths({ sources }: Application, { value }: Resource): readonly KeyPath[] {
  return sources.flatMap(({ volatile }) => volatile.get(value)?.paths ?? []);
}

export function hasVolatileName(application: Application, resource: Resource): boolean {
  return volatilePaths(application, resource).some((path) => startsWith(['metadata', 'name'], path));
}

/** The changes that two renders of either side would not show as well. Pinning a random value is one. */
export function steadyFields(
  applications: Pair<Application>,
  resources: Pair<Resource>,
  fields: readonly FieldChange[],
): readonly FieldChange[] {
  const isVolatile = (field: FieldChange, side: keyof Pair<unknown>) =>
    volatilePaths(applications[side], resources[side]).some((path) => startsWith(field[side], path));
  return fields.filter((field) => !isVolatile(field, 'before') || !isVolatile(field, 'after'));
}
