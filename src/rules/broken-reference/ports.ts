import { clusterOf } from '../../cluster/cluster.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { containersOf } from '../../kube/pods.ts';
import { podSelectorOf } from '../../kube/references.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type KeyPath, listAt, stringAt } from '../../yaml/value.ts';
import type { ResourceEdit } from './edits.ts';
import { podsFor } from './selectors.ts';

interface NamedPort {
  name: string;
  path: KeyPath;
}

/** The change takes from a workload the port that a Service of the same Application targets by name. */
export async function* removedPortNames(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  const application = applications.after;
  if (!after || !application) return;
  const kept = containerPortsOf(after);
  for (const { name, path } of containerPortsOf(before).filter((old) => !kept.some(({ name }) => name === old.name))) {
    for (const service of application.resources) {
      const target = targetPortsOf(service).find((each) => each.name === name);
      const pods = target ? await podsOf(diff.head, application, service) : [];
      if (!target || !pods.includes(after) || mayHave(pods, name)) continue;
      yield {
        ...matchOf(application, service, name),
        place: resourcePlace(diff, applications, edit, { before: path, after: path }),
        related: [{ place: placeOf(service.origin, ...target.path), label: describeResource(service) }],
      };
    }
  }
}

/** The change turns a Service from a port name that its pods had to one that they lack. */
export async function* editedTargetPorts(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  const application = applications.after;
  if (!after || !application) return;
  const [old, now] = [targetPortsOf(before), targetPortsOf(after)];
  const dropped = old.filter((was) => !now.some(({ name }) => name === was.name));
  const oldPods = dropped.length > 0 ? await podsOf(diff.base, applications.before, before) : [];
  const from = dropped.find(({ name }) => mayHave(oldPods, name));
  if (!from) return;
  const pods = await podsOf(diff.head, application, after);
  for (const { name, path } of now.filter((is) => !old.some(({ name }) => name === is.name))) {
    if (pods.length === 0 || mayHave(pods, name)) continue;
    const place = resourcePlace(diff, applications, edit, { before: from.path, after: path });
    yield { ...matchOf(application, after, name), place };
  }
}

function targetPortsOf({ group, kind, value }: Resource): NamedPort[] {
  return (group === '' && kind === 'Service' ? listAt(value, 'spec', 'ports') : []).flatMap((port, index) => {
    const name = at(port, 'targetPort');
    return typeof name === 'string' && /[a-z]/.test(name) ? { name, path: ['spec', 'ports', index, 'targetPort'] } : [];
  });
}

function containerPortsOf({ value }: Resource): NamedPort[] {
  return containersOf(value).flatMap(({ container, path }) =>
    listAt(container, 'ports').map((port, index) => ({
      name: stringAt(port, 'name'),
      path: [...path, 'ports', index, 'name'],
    })),
  );
}

/** The workloads whose pods the Service selects. */
async function podsOf(fleet: Fleet, application: Application, service: Resource): Promise<Resource[]> {
  const selector = podSelectorOf(service);
  return selector ? podsFor(clusterOf(fleet, application), selector, service) : [];
}

function mayHave(workloads: readonly Resource[], port: string): boolean {
  return workloads.flatMap(containerPortsOf).some(({ name }) => name === port || hasUnknown([name, port]));
}

function matchOf(application: Application, service: Resource, port: string) {
  return {
    identity: [named(`Service ${service.name}`), 'targetPort', port],
    message: `After this change no pod that ${describeResource(service)} selects has the port ${port}, which it targets. Requests to that port will fail.`,
    help: "Give the container's port and the Service's targetPort the same name.",
    applications: [application],
    resource: service,
    premises: ['absence', 'values', 'merge'],
  } satisfies Partial<Match>;
}
