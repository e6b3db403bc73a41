import type { Match } from '../../findings/rule.ts';
import { type Application, type Fleet, isWhole } from '../../fleet/model.ts';
import { annotation, describeResource, groupOf, type Resource } from '../../kube/resource.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type Json, stringAt } from '../../yaml/value.ts';
import { comparedResources } from '../ignore/effects.ts';
import { catalogOf } from '../kinds.ts';

/** A HorizontalPodAutoscaler or a KEDA ScaledObject. */
export interface Autoscaler {
  resource: Resource;
  /** With no group when the reference has no apiVersion. */
  target: { group?: string; kind: string; name: string };
  /** Undefined when it is no number. */
  min: number | undefined;
  max: number | undefined;
}

/** An autoscaler and the workload that it scales. */
export interface Scaling {
  autoscaler: Autoscaler;
  workload: Resource;
  /** The field of the workload that holds the count. */
  path: readonly string[];
  /** The one that deploys the workload; none when no Application reaches the pair. */
  application?: Application;
}

/** Kinds whose scale subresource is not `spec.replicas`. */
const scalePaths = new Map([
  ['monitoring.coreos.com/Prometheus', ['spec', 'shards']],
  ['monitoring.coreos.com/PrometheusAgent', ['spec', 'shards']],
  ['postgresql.cnpg.io/Cluster', ['spec', 'instances']],
]);

function count(value: Json | undefined, fallback?: number): number | undefined {
  return typeof value === 'number' ? value : (value ?? null) === null ? fallback : undefined;
}

function autoscalerOf(resource: Resource): Autoscaler | undefined {
  const { group, kind, value } = resource;
  const keda = kind === 'ScaledObject' && group === 'keda.sh';
  if (!keda && !(kind === 'HorizontalPodAutoscaler' && group === 'autoscaling')) return undefined;
  const field = (name: string) => at(value, 'spec', name);
  const reference = (name: string) => stringAt(field('scaleTargetRef'), name);
  const apiVersion = reference('apiVersion') || (keda ? 'apps/v1' : '');
  const target = {
    group: apiVersion ? groupOf(apiVersion) : undefined,
    kind: reference('kind') || (keda ? 'Deployment' : ''),
    name: reference('name'),
  };
  if (target.name === '') return undefined;
  if (!keda) return { resource, target, min: count(field('minReplicas'), 1), max: count(field('maxReplicas')) };
  const held = annotation(value, 'autoscaling.keda.sh/paused-replicas');
  if (/^\d+$/.test(held)) return { resource, target, min: Number(held), max: Number(held) };
  if (annotation(value, 'autoscaling.keda.sh/paused') === 'true') return undefined;
  const min = count(field('idleReplicaCount') ?? field('minReplicaCount'), 0);
  return { resource, target, min, max: count(field('maxReplicaCount'), 100) };
}

export function isKeda({ resource }: Autoscaler): boolean {
  return resource.kind === 'ScaledObject';
}

/** Of repeated resources the last is the one that Argo CD applies. */
function targetIn(resources: readonly Resource[], { target, resource }: Autoscaler): Resource | undefined {
  return resources.findLast(
    ({ group, kind, name, namespace }) =>
      name === target.name &&
      kind === target.kind &&
      group === (target.group ?? group) &&
      // Without an Application, a missing namespace may turn out to be any.
      (namespace === resource.namespace || namespace === '' || resource.namespace === ''),
  );
}

const scalingsByFleet = new WeakMap<Fleet, readonly Scaling[]>();

/** Every autoscaler with each workload in Git that it scales. */
export function scalingsOf(fleet: Fleet): readonly Scaling[] {
  return once(scalingsByFleet, fleet, () =>
    [...deployedPairs(fleet), ...unreachedPairs(fleet)].map((pair) => ({
      ...pair,
      path: scalePathOf(fleet, pair.workload),
    })),
  );
}

/** The field that an autoscaler would write. */
export function scalePathOf(fleet: Fleet, { group, kind }: Resource): readonly string[] {
  const key = `${group}/${kind}`;
  return catalogOf(fleet).get(key)?.scalePath ?? scalePaths.get(key) ?? ['spec', 'replicas'];
}

type Pair = Omit<Scaling, 'path'>;

function autoscalersIn(resources: readonly Resource[]): Autoscaler[] {
  return resources.flatMap((resource) => autoscalerOf(resource) ?? []);
}

function* unreachedPairs(fleet: Fleet): Generator<Pair> {
  for (const { resources } of fleet.unreached) {
    for (const autoscaler of autoscalersIn(resources)) {
      const workload = targetIn(resources, autoscaler);
      if (workload) yield { autoscaler, workload };
    }
  }
}

/** An autoscaler reaches into other Applications only when its own lacks the target: namesakes may be alternatives. */
function* deployedPairs(fleet: Fleet): Generator<Pair> {
  const strays = new Map<string, { autoscaler: Autoscaler; from: Application }>();
  for (const application of fleet.applications) {
    const resources = comparedResources(application);
    for (const autoscaler of autoscalersIn(resources)) {
      const workload = targetIn(resources, autoscaler);
      const key = addressOf(application, autoscaler.resource.namespace, autoscaler.target);
      if (workload) yield { autoscaler, workload, application };
      else if (isWhole(application) && !hasUnknown(key)) strays.set(key, { autoscaler, from: application });
    }
  }
  const names = new Set(Array.from(strays.values(), ({ autoscaler }) => autoscaler.target.name));
  for (const application of names.size > 0 ? fleet.applications : []) {
    const resources = comparedResources(application);
    for (const workload of resources.filter(({ name }) => names.has(name))) {
      const stray = strays.get(addressOf(application, workload.namespace, workload));
      if (!stray || stray.from.name === application.name) continue;
      if (targetIn(resources, stray.autoscaler) === workload)
        yield { autoscaler: stray.autoscaler, workload, application };
    }
  }
}

/** Equal for one object on one cluster, within one root or among the loose files. */
function addressOf(application: Application, namespace: string, { kind, name }: Autoscaler['target']): string {
  const { root } = application;
  const arena = root.kind === 'file' ? '' : root.path;
  return [arena, application.cluster, namespace, kind, name].join('\n');
}

/** `HorizontalPodAutoscaler web scales Deployment shop/web between 2 and 9` */
export function describeScaling({ autoscaler: { resource, min, max }, workload }: Scaling): string {
  const range = min === undefined || max === undefined ? '' : min === max ? ` to ${min}` : ` between ${min} and ${max}`;
  return `${resource.kind} ${resource.name} scales ${describeResource(workload)}${range}`;
}

export function autoscalerPlace({ autoscaler: { resource } }: Scaling): NonNullable<Match['related']>[number] {
  return { place: placeOf(resource.origin, 'spec', 'scaleTargetRef'), label: `${resource.kind} ${resource.name}` };
}
