import type { IgnoreRule } from '../../argo/ignore-rule.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { definitionsOf } from '../../cluster/kinds.ts';
import type { Deployed } from '../../cluster/lookup.ts';
import type { Match } from '../../findings/match.ts';
import { type Application, comparedResources, type Fleet, isWhole } from '../../fleet/model.ts';
import { resourcesMatching, ruleMatches } from '../../ignore/index.ts';
import { type Autoscaler, autoscalersIn, targetIn } from '../../kube/autoscalers.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { isBuiltIn } from '../../kube/kinds.ts';
import { describeResource, type Kind, type Resource } from '../../kube/resource.ts';
import { append } from '../../lists.ts';
import { once } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { pinnedTo, placeOf } from '../../yaml/origin.ts';
import { at, isObject, type JsonObject, mergePatch, nestedAt, objectAt } from '../../yaml/value.ts';

/** An autoscaler and the workload that it scales. */
export interface Scaling {
  autoscaler: Autoscaler;
  workload: Resource;
  /** The field of the workload that holds the count. */
  path: readonly string[];
  /** The one that deploys the workload; none when no Application reaches the pair. */
  application?: Application;
  /** The autoscaler, when another Application deploys it. */
  neighbour?: Deployed;
}

const scalingsByApplication = new WeakMap<Application, Promise<readonly Scaling[]>>();

/** Each workload of the Application with every autoscaler in Git that scales it. */
export function scalingsIn(fleet: Fleet, application: Application): Promise<readonly Scaling[]> {
  return once(scalingsByApplication, application, async () => {
    const pairs = [...pairsAmong(comparedResources(application)), ...(await pairsWithNeighbours(fleet, application))];
    return Promise.all(pairs.map((pair) => withPath(fleet, { application, ...pair })));
  });
}

/** Each autoscaler with its workload, among the resources that no Application deploys. */
export function unreachedScalings(fleet: Fleet): Promise<Scaling[]> {
  return Promise.all(
    fleet.unreached.flatMap(({ resources }) => pairsAmong(resources)).map((pair) => withPath(fleet, pair)),
  );
}

function pairsAmong(resources: readonly Resource[]): Pair[] {
  return autoscalersIn(resources).flatMap((autoscaler) => {
    const workload = targetIn(resources, autoscaler);
    return workload ? { autoscaler, workload } : [];
  });
}

/**
 * An autoscaler is paired with another Application's workload only if its own lacks the target: two workloads of one
 * name may be alternatives.
 */
async function pairsWithNeighbours(fleet: Fleet, application: Application): Promise<Pair[]> {
  const resources = comparedResources(application);
  const workloads = resources.filter(
    ({ group, kind, name, namespace, value }) =>
      namespace !== '' &&
      !hasUnknown([name, namespace]) &&
      (!isBuiltIn(group, kind) || isObject(at(value, 'spec', 'template'))),
  );
  if (workloads.length === 0 || hasUnknown(application.cluster)) return [];
  const pairs = new Map<Resource, Pair>();
  for (const neighbour of await clusterOf(fleet, application).outsideAutoscalersOf(workloads)) {
    if (neighbour.application.name === application.name) continue;
    for (const autoscaler of autoscalersIn([neighbour.resource])) {
      const workload = targetIn(resources, autoscaler);
      if (workload) pairs.set(workload, { autoscaler, workload, neighbour });
    }
  }
  return [...pairs.values()];
}

/** Adds the field that the autoscaler writes. */
async function withPath(fleet: Fleet, pair: Pair): Promise<Scaling> {
  const versions = (await definitionsOf(fleet, pair.application, pair.workload)).flatMap((crd) => crd.versions);
  return { path: versions.find(({ scalePath }) => scalePath)?.scalePath ?? usualScalePath(pair.workload), ...pair };
}

function usualScalePath(kind: Kind): readonly string[] {
  return factsOf(kind).scalePath ?? ['spec', 'replicas'];
}

const workloadsByList = new WeakMap<readonly Scaling[], Map<Resource, Scaling[]>>();

export function scalingsOfWorkload(scalings: readonly Scaling[], workload: Resource): readonly Scaling[] {
  const index = once(workloadsByList, scalings, () => {
    const byWorkload = new Map<Resource, Scaling[]>();
    for (const scaling of scalings) append(byWorkload, scaling.workload, scaling);
    return byWorkload;
  });
  return index.get(workload) ?? [];
}

const unseenByApplication = new WeakMap<Application, Map<string, Scaling[]>>();

/**
 * The autoscalers whose target must lie in a part of their Application that was not rendered. Each workload is made up:
 * it has the target's name, and a count of 1.
 */
export function unseenScalingsIn(application: Application): Scaling[] {
  return [...unseenIn(application).values()].flat();
}

/** The `unseenScalingsIn` an Application whose target has this name. */
export function unseenScalingsFor(application: Application, name: string): readonly Scaling[] {
  return unseenIn(application).get(name) ?? [];
}

function unseenIn(application: Application): Map<string, Scaling[]> {
  return once(unseenByApplication, application, () => {
    const byName = new Map<string, Scaling[]>();
    const resources = isWhole(application) ? [] : comparedResources(application);
    for (const autoscaler of autoscalersIn(resources)) {
      const { resource, target, min, max } = autoscaler;
      if (min === max || targetIn(resources, autoscaler)) continue;
      const id = { ...target, group: target.group ?? 'apps' };
      const path = usualScalePath(id);
      const head = { apiVersion: id.group ? `${id.group}/v1` : 'v1', kind: id.kind, metadata: { name: id.name } };
      const origin = pinnedTo(resource.origin, ...autoscaler.reference);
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
export async function scalingsMatching(fleet: Fleet, application: Application, rule: IgnoreRule): Promise<Scaling[]> {
  const unseen = rule.name ? unseenScalingsFor(application, rule.name) : unseenScalingsIn(application);
  const seen = await scalingsIn(fleet, application);
  return [
    ...resourcesMatching(rule, comparedResources(application)).flatMap((workload) =>
      scalingsOfWorkload(seen, workload),
    ),
    ...unseen.filter(({ workload }) => ruleMatches(rule, workload)),
  ];
}

const liveByValue = new WeakMap<JsonObject, JsonObject>();

/** The workload with a count, as the cluster has it. */
export function withCount(value: JsonObject, path: readonly string[]): JsonObject {
  if (at(value, ...path) !== undefined) return value;
  const patch = nestedAt(path, 1);
  return once(liveByValue, value, () => objectAt(mergePatch(value, patch)));
}

type Pair = Omit<Scaling, 'path'>;

/** `HorizontalPodAutoscaler web scales Deployment shop/web between 2 and 9` */
export function describeScaling({ autoscaler: { resource, min, max }, workload }: Scaling): string {
  const range = min === undefined || max === undefined ? '' : min === max ? ` to ${min}` : ` between ${min} and ${max}`;
  return `${resource.kind} ${resource.name} scales ${describeResource(workload)}${range}`;
}

export function autoscalerPlace({
  autoscaler: { resource, reference },
}: Scaling): NonNullable<Match['related']>[number] {
  return { place: placeOf(resource.origin, ...reference), label: `${resource.kind} ${resource.name}` };
}
