import {
  describeStep,
  describeTask,
  hasOwnHealthCheck,
  isBefore,
  orderedTasks,
  type Task,
  waitsForPods,
} from '../../analysis/sync-order.ts';
import { hookKey, syncStepPath, waveKey } from '../../argo/hooks.ts';
import { argoKindOf } from '../../argo/objects.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import type { Reference } from '../../kube/reference.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import { secretMadeFrom } from '../../kube/secret-makers.ts';
import { once } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';
import { neighboursOf } from './neighbours.ts';

/** The object that pods can use once the resource is applied. */
function suppliedBy(resource: Resource): string {
  return resourceKey(secretMadeFrom(resource) ?? resource);
}

/** A pod cannot start without it. Kubernetes itself gives every namespace the account `default`. */
function isNeed({ use, optional, target }: Reference): boolean {
  const isOfPod = use === 'volume' || use === 'environment' || use === 'account';
  return isOfPod && !optional && !(target.kind === 'ServiceAccount' && target.name === 'default');
}

/** With a health check of its own, the sync waits for a child Application too, which cannot start without its project. */
function needsOf(application: Application, resource: Resource): Pick<Reference, 'target' | 'path'>[] {
  if (waitsForPods(application, resource)) return referencesOf(resource).filter(isNeed);
  if (argoKindOf(resource) !== 'Application' || !hasOwnHealthCheck(application, resource)) return [];
  const { group, namespace, value } = resource;
  const path = ['spec', 'project'];
  const name = stringAt(value, ...path);
  return name === 'default' ? [] : [{ target: { group, kind: 'AppProject', namespace, name }, path }];
}

/** The sync waits for pods that need something which it applies only afterwards. */
export async function* lateNeeds(application: Application, fleet: Fleet): AsyncGenerator<Match> {
  const tasks = orderedTasks(application);
  const firstSuppliers = new Map<string, Task>();
  for (const task of tasks) once(firstSuppliers, suppliedBy(task.resource), () => task);
  for (const task of tasks) {
    for (const need of needsOf(application, task.resource)) {
      const key = resourceKey(need.target);
      const supplier = firstSuppliers.get(key);
      if (!supplier || !isBefore(task, supplier)) continue;
      // One finding speaks for the earliest task that needs it: what is early enough for that one is for all.
      firstSuppliers.delete(key);
      if (!(await neighboursOf(application, fleet, need.target.namespace)).some((other) => suppliedBy(other) === key))
        yield matchOf(application, task, need, supplier);
    }
  }
}

function matchOf(
  application: Application,
  waiting: Task,
  need: Pick<Reference, 'target' | 'path'>,
  supplier: Task,
): Match {
  const { resource } = supplier;
  const workload = describeTask(waiting);
  const maker = resource.kind === need.target.kind ? 'which' : `whose ${resource.kind}`;
  return {
    place: placeOf(resource.origin, ...syncStepPath(resource.value)),
    identity: ['late', named(describeResource(need.target))],
    message: `${workload} runs in ${describeStep(waiting.step, supplier.step)} and needs ${describeResource(need.target)}, ${maker} is not applied until ${describeStep(supplier.step, waiting.step)}. On a cluster that lacks it the ${need.target.kind === 'AppProject' ? 'Application cannot become healthy' : 'pod cannot start'}, and the sync never gets that far.`,
    help: remedy(waiting, supplier),
    related: [{ place: placeOf(waiting.resource.origin, ...need.path), label: `${workload} needs it` }],
    applications: [application],
    resource,
  };
}

function remedy({ resource: workload, step }: Task, supplier: Task): string {
  const { kind } = supplier.resource;
  const inWave = (wave: number) => `${waveKey}: "${wave}"`;
  // A claim in a wave of its own may never bind, and as a hook it would be deleted at each sync.
  const isClaim = kind === 'PersistentVolumeClaim';
  const [early, late] = [inWave(isClaim ? step.wave : step.wave - 1), inWave(supplier.step.wave)];
  if (step.phase === supplier.step.phase)
    return `Annotate the ${kind} with ${early}, or the ${workload.kind} with ${late}.`;
  if (supplier.step.phase === 'PostSync')
    return `Take the ${kind} out of the PostSync phase, and apply it no later than the ${workload.kind}.`;
  const move = `the ${workload.kind} a Sync hook with ${late}, and give a later wave to whatever must wait for it`;
  return isClaim
    ? `Make ${move}. As a hook, the claim would lose its data at each sync.`
    : `Make ${move}. Or give it a ${kind} of its own, annotated with ${hookKey}: PreSync and ${early}; a hook is made anew at each sync, so nothing else may use it.`;
}
