import type { ArgocdCm } from '../argo/cm/argocd-cm.ts';
import { matchGlob } from '../argo/glob.ts';
import { compareSteps, type SyncStep, syncStepOf } from '../argo/hooks.ts';
import type { Application } from '../fleet/model.ts';
import { factsOf } from '../kube/controllers/index.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { firstValue } from '../yaml/parse.ts';
import { at, objectAt, stringAt } from '../yaml/value.ts';

/** A resource, and when a sync applies it. */
export interface Task {
  resource: Resource;
  step: SyncStep;
}

const tasksByList = new WeakMap<readonly Resource[], readonly Task[]>();

/** What a successful sync applies, in order. Empty when it all goes at once, since nothing then waits for anything. */
export function orderedTasks({ resources }: Application): readonly Task[] {
  return once(tasksByList, resources, () => {
    const tasks = resources.flatMap((resource) => {
      const step = syncStepOf(resource.value);
      return step && step.phase !== 'SyncFail' ? { resource, step } : [];
    });
    const [first] = tasks;
    const hasOrder = first && tasks.some(({ step }) => compareSteps(step, first.step) !== 0);
    return hasOrder ? tasks.sort((a, b) => compareSteps(a.step, b.step)) : [];
  });
}

export function isBefore(a: Task, b: Task): boolean {
  return compareSteps(a.step, b.step) < 0;
}

/** A hook may have only a `generateName`. */
export function describeTask({ resource }: Task): string {
  return describeResource({ ...resource, name: resource.name || stringAt(resource.value, 'metadata', 'generateName') });
}

/** `wave -1`, `the PreSync phase` or `wave 2 of the PreSync phase`: enough to tell the step from the other one. */
export function describeStep({ phase, wave }: SyncStep, other: SyncStep): string {
  if (phase !== other.phase) return `the ${phase} phase`;
  return phase === 'Sync' ? `wave ${wave}` : `wave ${wave} of the ${phase} phase`;
}

/** Whether the sync goes on only once a pod of this resource has started. */
export function waitsForPods(application: Application, resource: Resource): boolean {
  const { kind, value } = resource;
  if (!factsOf(resource).waitsForPods || at(value, 'spec', 'replicas') === 0) return false;
  const isHealthyAtOnce = kind === 'DaemonSet' && at(value, 'spec', 'updateStrategy', 'type') === 'OnDelete';
  return !isHealthyAtOnce && !hasOwnHealthCheck(application, resource);
}

const healthKey = 'resource.customizations.health.';
const checkedKinds = new WeakMap<ArgocdCm, readonly string[]>();

/** A script in argocd-cm replaces Argo CD's idea of when the kind is healthy, and so of what the sync waits for. */
export function hasOwnHealthCheck({ cms }: Application, { group, kind }: Resource): boolean {
  const target = group ? `${group}/${kind}` : kind;
  return cms.some((cm) =>
    once(checkedKinds, cm, () => kindsWithHealthCheck(cm)).some((pattern) => matchGlob(pattern, target)),
  );
}

function kindsWithHealthCheck({ entries }: ArgocdCm): string[] {
  const split = [...entries.keys()].filter((key) => key.startsWith(healthKey));
  const legacy = Object.entries(objectAt(firstValue(entries.get('resource.customizations')?.value ?? '')));
  return [
    ...split.map((key) => key.slice(healthKey.length).replace('_', '/')),
    ...legacy.filter(([, override]) => at(override, 'health.lua') !== undefined).map(([key]) => key),
  ].map((target) => target.replace(/^\//, ''));
}
