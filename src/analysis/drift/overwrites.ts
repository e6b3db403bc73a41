import type { Application } from '../../fleet/model.ts';
import { claimsOf } from '../../kube/claims.ts';
import type { Controller, Overwrite } from '../../kube/controllers/controller.ts';
import { controllers } from '../../kube/controllers/index.ts';
import { parseKind } from '../../kube/controllers/reading.ts';
import type { Resource } from '../../kube/resource.ts';
import { append, groupBy } from '../../lists.ts';
import { formatPath, type JsonObject } from '../../yaml/value.ts';
import { type Drift, everyMode } from './drift.ts';

type Target = Pick<Resource, 'group' | 'kind' | 'name' | 'value'>;

const writersByKind = new Map<
  string,
  (Pick<Controller, 'isShownBy'> & { group: string; find(value: JsonObject): Overwrite[] })[]
>();
for (const { overwrites = {}, isShownBy } of controllers)
  for (const [key, find] of Object.entries(overwrites)) {
    const { group, kind } = parseKind(key);
    append(writersByKind, kind, { group, find, isShownBy });
  }

/**
 * The fields that Git sets although the object itself shows that a controller writes them. `signs` gives the API groups
 * and namespaces in sight, for a controller that only some clusters run.
 */
export function overwritesOf({ group, kind, value }: Target, signs: () => readonly string[] = () => []): Drift[] {
  const writers = writersByKind.get(kind);
  if (!writers) return [];
  const all = writers.flatMap(({ group: own, find, isShownBy }) => {
    const found = own === group ? find(value) : [];
    return found.length > 0 && (!isShownBy || signs().some((sign) => isShownBy.test(sign))) ? found : [];
  });
  return groupBy(all, ({ path }) => formatPath(path)).map(([first]) => driftOf(first));
}

/** The Application's namespace and API groups, which can show the distribution that it runs on, such as OpenShift. */
export function signsIn({ namespace, resources }: Application): string[] {
  return [namespace, ...resources.map(({ group }) => group)];
}

/** The fields that Git sets although a controller writes them for `claimant`, which is in the same namespace. */
export function overwritesBy(claimant: Resource, { group, kind, name, value }: Target): Drift[] {
  return claimsOf(claimant)
    .filter((claim) => claim.group === group && claim.kind === kind && claim.name === name)
    .flatMap((claim) => claim.overwrites(value))
    .map(driftOf);
}

function driftOf({ isOnlyClientSide, ...overwrite }: Overwrite): Drift {
  return { ...overwrite, cause: 'overwritten', modes: isOnlyClientSide ? ['client-side'] : everyMode };
}
