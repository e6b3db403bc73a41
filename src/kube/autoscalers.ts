import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { at, type Json, stringAt } from '../yaml/value.ts';
import { annotation, groupOf, type Resource } from './resource.ts';

/** What sets the replica count of another resource. */
export interface Autoscaler {
  /** A HorizontalPodAutoscaler, a KEDA ScaledObject, or a Rollout that scales its `workloadRef` down. */
  type: 'hpa' | 'keda' | 'rollout';
  resource: Resource;
  /** The field of its spec that names the target. */
  reference: 'scaleTargetRef' | 'workloadRef';
  /** With no group when the reference has no apiVersion. */
  target: { group?: string; kind: string; name: string };
  /** Undefined when it is no number. */
  min: number | undefined;
  max: number | undefined;
}

const types = new Map<string, Autoscaler['type']>([
  ['autoscaling/HorizontalPodAutoscaler', 'hpa'],
  ['keda.sh/ScaledObject', 'keda'],
  ['argoproj.io/Rollout', 'rollout'],
]);

export const autoscalerKinds = [...types.keys()].map((key) => key.slice(key.indexOf('/') + 1));

/** The field managers under which each type writes the count. */
export const managersOf: Readonly<Record<Autoscaler['type'], readonly string[]>> = {
  hpa: ['kube-controller-manager'],
  keda: ['kube-controller-manager', 'keda'],
  rollout: ['rollouts-controller'],
};

export function autoscalersIn(resources: readonly Resource[]): Autoscaler[] {
  return resources.flatMap((resource) => autoscalerOf(resource) ?? []);
}

export function autoscalerOf(resource: Resource): Autoscaler | undefined {
  const type = types.get(`${resource.group}/${resource.kind}`);
  if (!type) return undefined;
  const reference = type === 'rollout' ? 'workloadRef' : 'scaleTargetRef';
  const named = (field: string) => stringAt(resource.value, 'spec', reference, field);
  const apiVersion = named('apiVersion') || (type === 'keda' ? 'apps/v1' : '');
  const target = {
    group: apiVersion ? groupOf(apiVersion) : undefined,
    kind: named('kind') || (type === 'keda' ? 'Deployment' : ''),
    name: named('name'),
  };
  const range = rangeOf(type, resource);
  return range && target.name !== '' ? { type, resource, reference, target, ...range } : undefined;
}

/** Undefined when it leaves the count alone. */
function rangeOf(type: Autoscaler['type'], { value }: Resource): Pick<Autoscaler, 'min' | 'max'> | undefined {
  const field = (name: string) => at(value, 'spec', name);
  if (type === 'hpa') return { min: count(field('minReplicas'), 1), max: count(field('maxReplicas')) };
  if (type === 'rollout') {
    const scalesDown = ['onsuccess', 'progressively'].includes(stringAt(field('workloadRef'), 'scaleDown'));
    return scalesDown ? { min: 0, max: 0 } : undefined;
  }
  const held = annotation(value, 'autoscaling.keda.sh/paused-replicas');
  if (/^\d+$/.test(held)) return { min: Number(held), max: Number(held) };
  if (annotation(value, 'autoscaling.keda.sh/paused') === 'true') return undefined;
  const min = count(field('idleReplicaCount') ?? field('minReplicaCount'), 0);
  return { min, max: count(field('maxReplicaCount'), 100) };
}

function count(value: Json | undefined, fallback?: number): number | undefined {
  return typeof value === 'number' ? value : (value ?? null) === null ? fallback : undefined;
}

const indexesByList = new WeakMap<readonly Resource[], Map<string, Resource[]>>();

/** Give the same list each time, and it is not searched again. */
function resourcesNamed(resources: readonly Resource[], kind: string, name: string): readonly Resource[] {
  const index = once(indexesByList, resources, () => {
    const lists = new Map<string, Resource[]>();
    for (const resource of resources) append(lists, `${resource.kind}/${resource.name}`, resource);
    return lists;
  });
  return index.get(`${kind}/${name}`) ?? [];
}

/** Of repeated resources the last is the one that Argo CD applies. */
export function targetIn(resources: readonly Resource[], { target, resource }: Autoscaler): Resource | undefined {
  return resourcesNamed(resources, target.kind, target.name).findLast(
    ({ group, namespace }) =>
      group === (target.group ?? group) &&
      // Without an Application, a missing namespace may turn out to be any.
      (namespace === resource.namespace || namespace === '' || resource.namespace === ''),
  );
}
