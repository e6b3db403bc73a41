import {
  describeStep,
  describeTask,
  hasOwnHealthCheck,
  isBefore,
  orderedTasks,
  type Task,
} from '../../analysis/sync-order.ts';
import { syncStepPath, waveKey } from '../../argo/hooks.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { isBuiltIn } from '../../kube/kinds.ts';
import { referencesOf } from '../../kube/references.ts';
import { annotation, describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, pathsTo, stringAt } from '../../yaml/value.ts';
import { neighboursOf } from './neighbours.ts';

/** The class that k3s and Rancher's provisioner install, which is hardly ever in Git. */
const localPath = 'local-path';

/** The sync waits for a claim to bind, which it does only with a pod that comes afterwards. */
export async function* earlyClaims(application: Application, fleet: Fleet): AsyncGenerator<Match> {
  const tasks = orderedTasks(application);
  for (const task of tasks) {
    const claim = task.resource;
    if (claim.kind !== 'PersistentVolumeClaim' || claim.group !== '' || hasOwnHealthCheck(application, claim)) continue;
    const user = tasks.find(({ resource }) => mayMount(resource, claim));
    if (!user || !isBefore(task, user) || !mountOf(user.resource, claim)) continue;
    const cluster = clusterOf(fleet, application);
    const storage = await Promise.all([cluster.ofKind('StorageClass'), cluster.ofKind('PersistentVolume')]);
    const storageClass = lateBindingClass(
      claim,
      storage.flat().map(({ resource }) => resource),
    );
    if (
      storageClass &&
      !(await neighboursOf(application, fleet, claim.namespace)).some((other) => mayMount(other, claim))
    )
      yield matchOf(application, task, user, storageClass);
  }
}

function mountOf(resource: Resource, claim: Resource) {
  return referencesOf(resource).find(({ target }) => resourceKey(target) === resourceKey(claim));
}

/** An operator may start a pod for a custom resource that names the claim. */
function mayMount(resource: Resource, claim: Resource): boolean {
  const { group, kind, namespace, value } = resource;
  if (namespace !== claim.namespace) return false;
  return isBuiltIn(group, kind) ? mountOf(resource, claim) !== undefined : pathsTo(value.spec, claim.name).length > 0;
}

/** The name of the claim's class, if nothing binds the claim before a pod uses it. */
function lateBindingClass({ value, name, namespace }: Resource, onCluster: readonly Resource[]): string | undefined {
  const isReserved = (volume: Resource) =>
    stringAt(volume.value, 'spec', 'claimRef', 'name') === name &&
    stringAt(volume.value, 'spec', 'claimRef', 'namespace') === namespace;
  if (stringAt(value, 'spec', 'volumeName') || annotation(value, 'volume.kubernetes.io/selected-node'))
    return undefined;
  if (onCluster.some(isReserved)) return undefined;
  const wanted = at(value, 'spec', 'storageClassName') ?? undefined;
  const isDefault = (each: Resource) =>
    annotation(each.value, 'storageclass.kubernetes.io/is-default-class') === 'true';
  const classes = onCluster.filter(
    (each) => each.kind === 'StorageClass' && (wanted === undefined ? isDefault(each) : each.name === wanted),
  );
  if (classes.length === 0) return wanted === localPath ? localPath : undefined;
  return classes.every((each) => each.value.volumeBindingMode === 'WaitForFirstConsumer')
    ? classes[0]?.name
    : undefined;
}

function matchOf(application: Application, { resource: claim, step }: Task, user: Task, storageClass: string): Match {
  const workload = describeTask(user);
  const move =
    step.phase === user.step.phase
      ? `Annotate the claim with ${waveKey}: "${user.step.wave}", so that`
      : `Put the claim and the ${user.resource.kind} in one phase and wave, so that`;
  const mount = placeOf(user.resource.origin, ...(mountOf(user.resource, claim)?.path ?? []));
  return {
    place: placeOf(claim.origin, ...syncStepPath(claim.value)),
    identity: ['early', named(describeResource(claim))],
    message: `The sync waits in ${describeStep(step, user.step)} for ${describeResource(claim)} to bind. Its class ${storageClass} binds only when a pod uses the claim, and ${workload} is not applied until ${describeStep(user.step, step)}, so on a cluster that lacks the claim the sync never gets that far.`,
    help: `${move} the two are applied together.`,
    related: [{ place: mount, label: `${workload} mounts it` }],
    applications: [application],
    resource: claim,
    premises: ['absence'],
  };
}
