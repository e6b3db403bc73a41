import { isZero, objectAt } from '../yaml/value.ts';
import type { Claim, Overwrite } from './controllers/controller.ts';
import { factsOf, kindsWith } from './controllers/index.ts';
import { pathsLike } from './controllers/reading.ts';
import type { Resource } from './resource.ts';
import { secretMadeFrom } from './secret-makers.ts';

/** Whether it has anything that a claim can be about: a Secret's keys, or a route's weights. Few resources do. */
export function mayBeClaimed({ group, kind, value }: Resource): boolean {
  if (group === '') return kind === 'Secret' && !(isZero(value.data) && isZero(value.stringData));
  const { weights } = factsOf({ group, kind });
  return weights !== undefined && pathsLike(value, weights).length > 0;
}

/** The kinds that may have a claim on an object of this kind. */
export function claimingKinds(kind: string): string[] {
  return kindsWith(kind === 'Secret' ? 'secret' : 'claims');
}

/** The objects of its namespace that a controller writes to because of this resource. */
export function claimsOf(resource: Resource): Claim[] {
  const { claims, secret } = factsOf(resource);
  const made = secret && secretMadeFrom(resource);
  if (!made) return claims?.(resource.value) ?? [];
  const reason = `${resource.kind} ${resource.name} is there to write the same Secret`;
  const overwrites: Claim['overwrites'] = (target) =>
    ['data', 'stringData'].flatMap((map) =>
      Object.keys(objectAt(target, map))
        .filter((key) => secret.writes?.(resource.value, key) ?? true)
        .map((key): Overwrite => ({ path: [map, key], reason, cure: 'remove-object' })),
    );
  return [{ group: made.group, kind: made.kind, name: made.name, overwrites }];
}
