import { isBuiltIn } from '../kube/kinds.ts';
import type { KeyPath } from '../yaml/value.ts';
import type { Target } from './apply.ts';

/** Lists of built-in kinds that a strategic merge patch restores item by item. */
const mergedLists = new Set<unknown>([
  'conditions',
  'containers',
  'env',
  'ephemeralContainers',
  'finalizers',
  'hostAliases',
  'imagePullSecrets',
  'initContainers',
  'matchConditions',
  'ownerReferences',
  'ports',
  'resourceClaims',
  'schedulingGates',
  'secrets',
  'topologySpreadConstraints',
  'variables',
  'volumeDevices',
  'volumeMounts',
  'volumes',
  'webhooks',
]);

/** Lists that share a name with one above but have no merge key. */
const replacedLists = new Set(['ServiceAccount imagePullSecrets', 'EndpointSlice ports']);

/**
 * With RespectIgnoreDifferences=true, the list that Argo CD takes whole from the cluster because `path` is removed from
 * inside it, if any.
 */
export function frozenList({ group, kind }: Target, path: KeyPath): KeyPath | undefined {
  // Anything else, CRD objects included, gets a JSON merge patch, which replaces every list.
  const strategic = isBuiltIn(group, kind) && kind !== 'CustomResourceDefinition';
  const isMerged = (list: unknown) => strategic && mergedLists.has(list) && !replacedLists.has(`${kind} ${list}`);
  const item = path.findIndex((key, index) => typeof key === 'number' && !isMerged(path[index - 1]));
  return item < 0 ? undefined : path.slice(0, item);
}
