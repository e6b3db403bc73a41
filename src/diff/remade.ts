import { type Application, appliedResources } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import type { Pair, Removal, ResourceChange } from './model.ts';
import { pairResources } from './resources.ts';

/** Turns into deletions the resources that go with an Application, Namespace or CRD, even if Git still has them. */
export function remade(
  pair: Pair<Application>,
  changes: readonly ResourceChange[],
  fate: (resource: Resource) => Removal | undefined,
): ResourceChange[] {
  const [known, kept] = [new Map(changes.map((change) => [change.before, change])), pairResources(pair).after];
  const deletions = appliedResources(pair.before).flatMap((before): ResourceChange[] => {
    const [removal, change, after] = [fate(before), known.get(before), kept.get(before)];
    if (removal?.action !== 'delete' || goesSooner(change?.removal, removal)) return [];
    return [{ before, after, resource: after ?? before, fields: [], ...change, action: 'delete', removal }];
  });
  const deleted = new Set(deletions.map(({ before }) => before));
  return [...deletions, ...changes.filter(({ before }) => !deleted.has(before))];
}

function goesSooner(own: Removal | undefined, other: Removal & { action: 'delete' }): boolean {
  return own?.action === 'delete' && (own.when === 'merge' || other.when !== 'merge');
}
