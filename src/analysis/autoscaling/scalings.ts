import type { IgnoreRule } from '../../argo/ignore-rule.ts';
import type { Match } from '../../findings/rule.ts';
import { type Application, type Fleet, isWhole } from '../../fleet/model.ts';
import { resourcesMatching, ruleMatches } from '../../ignore/index.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { append } from '../../lists.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { pinnedTo, placeOf } from '../../yaml/origin.ts';
import { at, type Json, type JsonObject, mergePatch, objectAt } from '../../yaml/value.ts';
import { comparedResources } from '../ignore/effects.ts';
import { catalogOf } from '../kinds.ts';
import { type Autoscaler, autoscalersIn } from './autoscalers.ts';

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
function targetIn(resources: readonly Resource[], { target, resource }: Autoscaler): Resource | undefined {
  return resourcesNamed(resources, target.kind, target.name).findLast(
    ({ group, namespace }) =>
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
export function scalePathOf(fleet: Fleet, { group, kind }: Pick<Resource, 'group' | 'kind'>): readonly string[] {
  const key = `${group}/${kind}`;
  return catalogOf(fleet).get(key)?.scalePath ?? scalePaths.get(key) ?? ['spec', 'replicas'];
}

const workloadsByFleet = new WeakMap<Fleet, Map<Application | undefined, Map<Resource, Scaling[]>>>();

export function scalingsOfWorkload(fleet: Fleet, application: Application, workload: Resource): readonly Scaling[] {
  const index = once(workloadsByFleet, fleet, () => {
    const byApplication = new Map<Application | undefined, Map<Resource, Scaling[]>>();
    for (const scaling of scalingsOf(fleet)) {
      const own = once(byApplication, scaling.application, () => new Map());
      append(own, scaling.workload, scaling);
    }
    return byApplication;
  });
  return index.get(application)?.get(workload) ?? [];
}

const unseenByApplication = new WeakMap<Application, Map<string, Scaling[]>>();

/**
 * The autoscalers whose target must lie in a part of their Application that was not rendered. Each workload is made up:
 * it has the target's name, and a count of 1.
 */
export function unseenScalingsOf(fleet: Fleet): Scaling[] {
  return fleet.applications.flatMap((application) => [...unseenIn(fleet, application).values()].flat());
}

/** Those of one Application whose target has this name. */
export function unseenScalingsFor(fleet: Fleet, application: Application, name: string): readonly Scaling[] {
  return unseenIn(fleet, application).get(name) ?? [];
}

function unseenIn(fleet: Fleet, application: Application): Map<string, Scaling[]> {
  return once(unseenByApplication, application, () => {
    const byName = new Map<string, Scaling[]>();
    const resources = isWhole(application) ? [] : comparedResources(application);
    for (const autoscaler of autoscalersIn(resources)) {
      const { resource, target, min, max } = autoscaler;
      if (min === max || targetIn(resources, autoscaler)) continue;
      const id = { ...target, group: target.group ?? 'apps', namespace: resource.namespace };
      const path = scalePathOf(fleet, id);
      const head = { apiVersion: id.group ? `${id.group}/v1` : 'v1', kind: id.kind, metadata: { name: id.name } };
      const origin = pinnedTo(resource.origin, 'spec', autoscaler.reference);
      append(byName, id.name, {
        autoscaler,
        workload: { ...id, value: withCount(head, path), origin },
        path,
        application,
      });
    }
    return byName;
  });
}

/** The scalings of an Application, seen or not, whose workload an ignore rule matches. */
export function scalingsMatching(fleet: Fleet, application: Application, rule: IgnoreRule): Scaling[] {
  const unseen = rule.name
    ? unseenScalingsFor(fleet, application, rule.name)
    : [...unseenIn(fleet, application).values()].flat();
  return [
    ...resourcesMatching(rule, comparedResources(application)).flatMap((workload) =>
      scalingsOfWorkload(fleet, application, workload),
    ),
    ...unseen.filter(({ workload }) => ruleMatches(rule, workload)),
  ];
}

const liveByValue = new WeakMap<JsonObject, JsonObject>();

/** The workload with a count, as the cluster has it. */
export function withCount(value: JsonObject, path: readonly string[]): JsonObject {
  if (at(value, ...path) !== undefined) return value;
  const patch = path.reduceRight<Json>((inner, key) => ({ [key]: inner }), 1);
  return once(liveByValue, value, () => objectAt(mergePatch(value, patch)));
}

type Pair = Omit<Scaling, 'path'>;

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

export function autoscalerPlace({
  autoscaler: { resource, reference },
}: Scaling): NonNullable<Match['related']>[number] {
  return { place: placeOf(resource.origin, 'spec', reference), label: `${resource.kind} ${resource.name}` };
}
