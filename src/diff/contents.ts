import type { Application } from '../fleet/model.ts';
import { readCrd } from '../kube/crds.ts';
import type { Resource } from '../kube/resource.ts';
import type { ApplicationChange, Deletion, Pair, Removal, ResourceChange } from './model.ts';
import { isNamespace } from './removal.ts';
import { appliedResources, pairResources } from './resources.ts';

/**
 * A deleted Namespace takes along all that it holds, and a deleted CRD all objects of its kind, whatever guards them and
 * whichever Application deploys them.
 */
export function withContents(changes: readonly ApplicationChange[]): readonly ApplicationChange[] {
  const keyOf = ({ argocd, cluster }: Application, ...names: string[]) => JSON.stringify([argocd, cluster, ...names]);
  const deleted = new Map<string, Deletion>();
  for (const change of changes) {
    for (const [resource, removal] of deletionsIn(change)) {
      const [crd, application] = [readCrd(resource.value), change.before ?? change.application];
      if (crd) deleted.set(keyOf(application, crd.group, crd.kind), { ...removal, why: 'crd' });
      if (isNamespace(resource)) deleted.set(keyOf(application, resource.name), { ...removal, why: 'namespace' });
    }
  }
  if (deleted.size === 0) return changes;
  return changes.map((change) => {
    const { before, after } = change;
    if (!before) return change;
    const fate = ({ group, kind, namespace }: Resource) =>
      deleted.get(keyOf(before, namespace)) ?? deleted.get(keyOf(before, group, kind));
    if (!before.resources.some(fate)) return change;
    const pair = { before, after: after ?? { ...before, resources: [] } };
    return { ...change, resources: remade(pair, change.resources, fate) };
  });
}

function* deletionsIn({ resources, forced }: ApplicationChange): Iterable<[Resource, Deletion]> {
  for (const { resource, removal, heir } of resources)
    if (removal?.action === 'delete' && !heir?.shared) yield [resource, removal];
  for (const { before, removal } of forced) yield [before, removal];
}

/** Deletes, whatever else the change does to them, the resources that something takes along. */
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
