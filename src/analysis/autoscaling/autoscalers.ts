import { annotation, groupOf, type Resource } from '../../kube/resource.ts';
import { at, type Json, stringAt } from '../../yaml/value.ts';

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

/** The field managers under which each type writes the count. */
export const managersOf: Readonly<Record<Autoscaler['type'], readonly string[]>> = {
  hpa: ['kube-controller-manager'],
  keda: ['kube-controller-manager', 'keda'],
  rollout: ['rollouts-controller'],
};

export function autoscalersIn(resources: readonly Resource[]): Autoscaler[] {
  return resources.flatMap((resource) => autoscalerOf(resource) ?? []);
}

function autoscalerOf(resource: Resource): Autoscaler | undefined {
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
