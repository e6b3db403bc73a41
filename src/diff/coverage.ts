import { type Application, isWhole } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { sameValue } from '../yaml/value.ts';
import type { Pair } from './model.ts';

/**
 * Whether a resource that only `own` shows is really absent from `other`, and not just out of sight. A source that
 * neither side can look into does not hide it, as long as the change leaves that source alone.
 */
export function absenceTest(own: Application, other: Application): (resource: Resource) => boolean {
  if (isWhole(other)) return () => true;
  const gaps = other.sources.filter(({ problems }) => problems.length > 0);
  const twins = gaps.map((gap) => own.sources.find(({ value }) => sameValue(value, gap.value)));
  const isOutOfReach = gaps.every(({ problems }) => problems.every(({ kind }) => kind === 'unchecked'));
  if (gaps.length === 0 || !isOutOfReach || !twins.every((twin) => twin?.problems.length)) return () => false;
  const unsure = new Set(twins.flatMap((twin) => twin?.manifests.map(({ value }) => value) ?? []));
  return ({ value }) => !unsure.has(value);
}

export function isComplete({ before, after }: Partial<Pair<Application>>): boolean {
  return [before, after].every((side) => !side || isWhole(side));
}
