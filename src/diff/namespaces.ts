import type { Application } from '../fleet/model.ts';
import { remade } from './merge.ts';
import type { ApplicationChange, Deletion } from './model.ts';

/** A deleted Namespace takes along all that it holds, whatever guards it and whichever Application deploys it. */
export function withNamespaceContents(changes: readonly ApplicationChange[]): readonly ApplicationChange[] {
  const keyOf = ({ argocd, cluster }: Application, namespace: string) => JSON.stringify([argocd, cluster, namespace]);
  const deleted = new Map<string, Deletion>();
  for (const { before, resources } of changes) {
    for (const { resource, removal, heir } of resources) {
      const isNamespace = resource.group === '' && resource.kind === 'Namespace';
      if (before && isNamespace && removal?.action === 'delete' && !heir?.shared)
        deleted.set(keyOf(before, resource.name), { ...removal, why: 'namespace' });
    }
  }
  if (deleted.size === 0) return changes;
  return changes.map((change) => {
    const { before, after } = change;
    if (!before?.resources.some(({ namespace }) => deleted.has(keyOf(before, namespace)))) return change;
    const pair = { before, after: after ?? { ...before, resources: [] } };
    const resources = remade(pair, change.resources, ({ namespace }) => deleted.get(keyOf(before, namespace)));
    return { ...change, resources };
  });
}
