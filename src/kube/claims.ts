import { objectAt } from '../yaml/value.ts';
import type { Claim, Overwrite } from './controllers/controller.ts';
import { factsOf } from './controllers/index.ts';
import type { Resource } from './resource.ts';
import { secretMadeFrom } from './secret-makers.ts';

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
