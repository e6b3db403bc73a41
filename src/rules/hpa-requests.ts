import page from '../../docs/rules/hpa-requests.md';
import { autoscalerPlace, type Scaling, scalingsIn, unreachedScalings } from '../analysis/autoscaling/scalings.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import type { Autoscaler } from '../kube/autoscalers.ts';
import { podSpecPath } from '../kube/pods.ts';
import { describeResource, type Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, type Json, type KeyPath, listAt, stringAt } from '../yaml/value.ts';

/** Use of a resource as a share of its request, by one container or, when that is empty, by all. */
interface Utilisation {
  resource: string;
  container: string;
}

export const hpaRequests: Rule = {
  id: 'hpa-requests',
  severity: 'notice',
  page,
  application: async (application, { fleet }) => matchesOf(await scalingsIn(fleet, application)),
  repository: async (fleet) => matchesOf(await unreachedScalings(fleet)),
};

function* matchesOf(scalings: readonly Scaling[]): Iterable<Match> {
  for (const scaling of scalings) {
    for (const metric of utilisationsOf(scaling.autoscaler)) {
      const [first, ...rest] = containersWithout(scaling.workload, metric);
      if (first && !isDefaulted(scaling, metric)) yield matchOf(scaling, metric, [first, ...rest]);
    }
  }
}

function utilisationsOf(autoscaler: Autoscaler): Utilisation[] {
  const { value } = autoscaler.resource;
  if (autoscaler.type === 'rollout' || autoscaler.type === 'proportional') return [];
  if (autoscaler.type === 'keda') {
    return listAt(value, 'spec', 'triggers').flatMap((trigger) => {
      const resource = stringAt(trigger, 'type');
      const type = stringAt(trigger, 'metricType') || stringAt(trigger, 'metadata', 'type');
      const container = stringAt(trigger, 'metadata', 'containerName');
      return ['cpu', 'memory'].includes(resource) && type === 'Utilization' ? [{ resource, container }] : [];
    });
  }
  const metrics = listAt(value, 'spec', 'metrics');
  // With no metrics, and in autoscaling/v1, the metric is CPU utilisation.
  if (metrics.length === 0) return [{ resource: 'cpu', container: '' }];
  return metrics.flatMap((metric) => {
    const source = at(metric, 'resource') ?? at(metric, 'containerResource');
    const share = at(source, 'target', 'averageUtilization') ?? at(source, 'targetAverageUtilization');
    const relative = share !== undefined || stringAt(source, 'target', 'type') === 'Utilization';
    return relative ? [{ resource: stringAt(source, 'name'), container: stringAt(source, 'container') }] : [];
  });
}

/** A limit stands in for a missing request. */
function requests(holder: Json | undefined, resource: string): boolean {
  return ['requests', 'limits'].some((field) => (at(holder, 'resources', field, resource) ?? null) !== null);
}

/** Init containers count when they keep running beside the others. */
function containersWithout({ value }: Resource, { resource, container }: Utilisation): KeyPath[] {
  const pod = podSpecPath(value);
  if (!pod || (container === '' && requests(at(value, ...pod), resource))) return [];
  return ['containers', 'initContainers'].flatMap((list) =>
    listAt(value, ...pod, list).flatMap((item, index) => {
      const runs = list === 'containers' || stringAt(item, 'restartPolicy') === 'Always';
      const measured = container === '' || stringAt(item, 'name') === container;
      return runs && measured && !requests(item, resource) ? [[...pod, list, index]] : [];
    }),
  );
}

const limitRangesByList = new WeakMap<readonly Resource[], Resource[]>();

/** A LimitRange of the Application gives containers a request. */
function isDefaulted({ application, workload }: Scaling, { resource }: Utilisation): boolean {
  const resources = application?.resources ?? [];
  return once(limitRangesByList, resources, () => resources.filter(({ kind }) => kind === 'LimitRange'))
    .filter(({ namespace }) => namespace === workload.namespace)
    .flatMap(({ value }) => listAt(value, 'spec', 'limits'))
    .filter((limit) => stringAt(limit, 'type') === 'Container')
    .some((limit) =>
      ['defaultRequest', 'default', 'max', 'min'].some((field) => at(limit, field, resource) !== undefined),
    );
}

function matchOf(scaling: Scaling, { resource }: Utilisation, containers: [KeyPath, ...KeyPath[]]): Match {
  const { workload, autoscaler, application } = scaling;
  const names = containers.map((path) => stringAt(workload.value, ...path, 'name'));
  const lack = names.length > 1 ? `containers ${names.join(', ')} request` : `container ${names[0]} requests`;
  return {
    place: placeOf(workload.origin, ...containers[0], 'name'),
    identity: [workload.kind, resource, ...names],
    message: `${autoscaler.resource.kind} ${autoscaler.resource.name} scales ${describeResource(workload)} on ${resource} utilisation, but ${lack} no ${resource}. Utilisation is a share of the request, so this metric cannot be computed.`,
    help: `Set resources.requests.${resource} there, or use a target of type AverageValue.`,
    related: [autoscalerPlace(scaling)],
    applications: application && [application],
    resource: workload,
    premises: ['values'],
  };
}
