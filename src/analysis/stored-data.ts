import { matchGlob } from '../argo/glob.ts';
import { clusterOf } from '../cluster/cluster.ts';
import { clusterOn } from '../diff/counterparts.ts';
import type { FleetDiff } from '../diff/model.ts';
import type { Application } from '../fleet/model.ts';
import { factsOf } from '../kube/controllers/index.ts';
import type { Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { type JsonObject, listAt, stringAt } from '../yaml/value.ts';

export function holdsData(resource: Resource, protect: readonly string[]): boolean {
  if (factsOf(resource).keepsClaims?.(resource.value)) return isProtected(resource, protect);
  return isDataKind(resource, protect) || deletesItsClaims(resource);
}

export function isDataKind(kind: Pick<Resource, 'group' | 'kind'>, protect: readonly string[]): boolean {
  return factsOf(kind).holdsData || isProtected(kind, protect);
}

/** `protect` holds patterns of the form `group/Kind`; one without a group means the core group. */
function isProtected({ group, kind }: Pick<Resource, 'group' | 'kind'>, protect: readonly string[]): boolean {
  return protect.some((pattern) => {
    const [kinds = '', groups = ''] = pattern.split('/').reverse();
    return matchGlob(kinds, kind) && matchGlob(groups, group);
  });
}

export function isOperated({ group, kind }: Resource): boolean {
  return group !== '' && factsOf({ group, kind }).holdsData === true;
}

/** By default a StatefulSet's claims outlive it. */
export function deletesItsClaims({ group, kind, value }: Resource): boolean {
  return (
    `${group}/${kind}` === 'apps/StatefulSet' &&
    listAt(value, 'spec', 'volumeClaimTemplates').length > 0 &&
    stringAt(value, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted') === 'Delete'
  );
}

/** Whether the storage behind a claim or a volume outlives it: Git shows the reclaim policy Retain, on both sides. */
export async function isRetained(diff: FleetDiff, owner: Application, resource: Resource): Promise<boolean> {
  const retains = async (group: string, kind: string, name: string, policyOf: (value: JsonObject) => string) => {
    const id = { group, kind, namespace: '', name };
    const [old, now] = await Promise.all([
      clusterOf(diff.base, owner).holdersOf(id),
      clusterOn(diff, 'after', owner).holdersOf(id),
    ]);
    return old.length > 0 && [...old, ...now].every((each) => policyOf(each.resource.value) === 'Retain');
  };
  const volumeRetains = (name: string) =>
    retains(
      '',
      'PersistentVolume',
      name,
      (value) => stringAt(value, 'spec', 'persistentVolumeReclaimPolicy') || 'Retain',
    );
  const { group, kind, name, value } = resource;
  if (`${group}/${kind}` === '/PersistentVolume') return volumeRetains(name);
  if (`${group}/${kind}` !== '/PersistentVolumeClaim') return false;
  const isReserved = (volume: Resource) =>
    (['name', 'namespace'] as const).every((key) => stringAt(volume.value, 'spec', 'claimRef', key) === resource[key]);
  const volume = stringAt(value, 'spec', 'volumeName') || volumesOf(owner).find(isReserved)?.name;
  if (volume) return volumeRetains(volume);
  const className = stringAt(value, 'spec', 'storageClassName');
  return retains('storage.k8s.io', 'StorageClass', className, (each) => stringAt(each, 'reclaimPolicy'));
}

const volumesByOwner = new WeakMap<Application, Resource[]>();

function volumesOf(owner: Application): Resource[] {
  return once(volumesByOwner, owner, () => owner.resources.filter(({ kind }) => kind === 'PersistentVolume'));
}
