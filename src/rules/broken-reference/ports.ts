import type { BroughtResource, ResourceEdit } from '../../analysis/resource-edits.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { itemPaths } from '../../kube/controllers/reading.ts';
import { containersOf, parseImage, podLabelsOf } from '../../kube/pods.ts';
import { podSelectorOf } from '../../kube/references.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { perObject } from '../../memo.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, canonical, type KeyPath, listAt, sameValue, startsWith, stringAt } from '../../yaml/value.ts';
import { podsFor, selects } from './selectors.ts';

interface Port {
  /** Its name or its number. */
  name: string | number;
  path: KeyPath;
}

/** The change takes from a workload the port that a Service of the same Application targets. */
export async function* removedPorts(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  const application = applications.after;
  if (!after || !application) return;
  const kept = containerPortsOf(after);
  const olds = containerPortsOf(before);
  // A port works without being declared, so a number counts only when another takes its place.
  const isRenumbered = without(kept, olds).some(({ name }) => typeof name === 'number');
  for (const { name, path } of without(olds, kept).filter(({ name }) => typeof name === 'string' || isRenumbered)) {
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

/** The change turns a Service from a port that its pods had to one that they lack. */
export async function* editedTargetPorts(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  const application = applications.after;
  if (!after || !application) return;
  const [old, now] = [targetPortsOf(before), targetPortsOf(after)];
  const dropped = without(old, now);
  const oldPods = dropped.length > 0 ? await podsOf(diff.base, applications.before, before) : [];
  const from = dropped.find(({ name }) => declares(oldPods, name));
  if (!from) return;
  const pods = await podsOf(diff.head, application, after);
  for (const { name, path } of without(now, old)) {
    if (pods.length === 0 || mayHave(pods, name)) continue;
    const place = resourcePlace(diff, applications, edit, { before: from.path, after: path });
    yield { ...matchOf(application, after, name), place };
  }
}

/** The change adds a Service that targets none of the ports which its pods declare. */
export async function* newTargetPorts(diff: FleetDiff, brought: BroughtResource): AsyncGenerator<Match> {
  const { applications, before, after } = brought;
  const targets = before ? [] : targetPortsOf(after);
  const [first] = targets;
  const pods = first ? await podsOf(diff.head, applications.after, after) : [];
  const containers = pods
    .flatMap(({ value }) => containersOf(value))
    .filter(({ path }) => path.at(-2) === 'containers');
  if (!first || containers.length === 0 || containers.some(({ container }) => listAt(container, 'ports').length === 0))
    return;
  // A Service that comes late is often for a further port, such as that of the metrics.
  if (targets.some(({ name }) => mayHave(pods, name)) || (await isServed(diff.head, applications.after, pods))) return;
  const place = resourcePlace(diff, applications, brought, { before: first.path, after: first.path });
  yield { ...matchOf(applications.after, after, first.name), place };
}

/** The change has a Service pick, beside the pods that have its port, those of a workload that shows no sign of it. */
export function* idleEndpoints(diff: FleetDiff, brought: BroughtResource): Iterable<Match> {
  const { applications, before, after } = brought;
  const [old, now] = [before, after].map(
    (each) => each && (podLabelsOf(each.value) ?? at(each.value, 'spec', 'selector')),
  );
  if (!now || sameValue(old, now)) return;
  for (const { service, stranger } of strangersIn(applications.after)) {
    if (![service, stranger].includes(after)) continue;
    if (applications.before && strangersIn(applications.before).some((each) => each.stranger.name === stranger.name))
      continue;
    const path = after === service ? ['spec', 'selector'] : ['spec', 'template', 'metadata', 'labels'];
    yield {
      place: resourcePlace(diff, applications, brought, { before: path, after: path }),
      identity: [named(`Service ${service.name}`), 'pods', named(stranger.name)],
      message: `${describeResource(service)} also selects the pods of ${describeResource(stranger)}, which do not declare the port ${targetPortsOf(service)[0]?.name}. The requests that go to them will fail.`,
      help: 'Select a label that only the serving pods have.',
      applications: [applications.after],
      resource: service,
      premises: ['values', 'merge'],
    };
  }
}

const strangersIn = perObject(({ resources }: Application) => {
  const workloads = resources.filter((each) => factsOf(each).rollsOut);
  return (workloads.length > 1 ? resources : []).flatMap((service) => {
    const stranger = strangerTo(service, workloads);
    return stranger ? { service, stranger } : [];
  });
});

/** A pod that lacks a named port gets no endpoint, and peers find one another through a headless Service. */
function strangerTo(service: Resource, workloads: readonly Resource[]): Resource | undefined {
  const [selector, targets] = [podSelectorOf(service), targetPortsOf(service)];
  const isHeadless = at(service.value, 'spec', 'clusterIP') === 'None';
  if (!selector || isHeadless || targets.some(({ name }) => typeof name === 'string')) return undefined;
  const pods = workloads.filter((each) => each.namespace === service.namespace && selects(selector, each));
  const serving = pods.find((each) => targets.some(({ name }) => declares([each], name)));
  const differs = (each: Resource) => serving && programOf(each) !== programOf(serving);
  return pods.find((each) => differs(each) && !targets.some(({ name }) => mayHave([each], name)));
}

/** Equal for two versions of one program. */
function programOf({ value }: Resource): string {
  return canonical(
    containersOf(value).map(({ container }) => [
      parseImage(stringAt(container, 'image')).name,
      ...['command', 'args'].map((key) => at(container, key) ?? null),
    ]),
  );
}

/** The change leaves a probe with a port name that its container lacks, or turns it from a declared number to another. */
export function* probedPorts(diff: FleetDiff, brought: BroughtResource): Generator<Match> {
  const { applications, before, after } = brought;
  const olds = before ? probesOf(before) : [];
  for (const { name, path, slot, isDeclared } of probesOf(after)) {
    const old = olds.find((each) => each.slot === slot);
    const isNew = old ? old.isDeclared || (typeof name === 'string' && old.name !== name) : typeof name === 'string';
    if (isDeclared || !isNew || hasUnknown(name)) continue;
    if (typeof name === 'number' && (old?.name === name || declares([after], name) || isConfigured(after, name)))
      continue;
    yield {
      place: resourcePlace(diff, applications, brought, { before: old?.path ?? path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), 'probe', String(name)],
      message: `After this change ${describeResource(after)} probes the port ${name}, which its container does not declare. The probe ${typeof name === 'number' ? 'fails unless it listens there' : 'cannot run'}.`,
      help: "Give the probe one of the container's ports, or declare this one.",
      applications: [applications.after],
      resource: after,
      field: { path, value: name },
      premises: ['absence', 'values', 'merge'],
    };
  }
}

function probesOf(resource: Resource): (Port & { slot: string; isDeclared: boolean })[] {
  const declared = containerPortsOf(resource);
  return containersOf(resource.value).flatMap(({ container, path: own }) =>
    ['startupProbe', 'readinessProbe', 'livenessProbe'].flatMap((probe) =>
      ['httpGet', 'tcpSocket']
        .flatMap((handler) => portAt(resource, ...own, probe, handler, 'port'))
        .map((port) => ({
          ...port,
          slot: `${stringAt(container, 'name')} ${probe}`,
          isDeclared: declared.some(
            ({ name, path }) => startsWith(path, own) && (name === port.name || hasUnknown(name)),
          ),
        })),
    ),
  );
}

function portAt({ value }: Resource, ...path: KeyPath): Port[] {
  const name = at(value, ...path);
  return typeof name === 'number' || (typeof name === 'string' && /[a-z]/.test(name)) ? [{ name, path }] : [];
}

function targetPortsOf(resource: Resource): Port[] {
  const { group, kind, value } = resource;
  return (group === '' && kind === 'Service' ? itemPaths(value, 'spec', 'ports') : []).flatMap((path) =>
    portAt(resource, ...path, at(value, ...path, 'targetPort') ? 'targetPort' : 'port'),
  );
}

function containerPortsOf(resource: Resource): Port[] {
  return containersOf(resource.value)
    .flatMap(({ path }) => itemPaths(resource.value, ...path, 'ports'))
    .flatMap((path) => ['name', 'containerPort'].flatMap((field) => portAt(resource, ...path, field)));
}

function without(ports: readonly Port[], others: readonly Port[]): Port[] {
  return ports.filter((port) => !others.some(({ name }) => name === port.name));
}

/** Some Service of the Application targets a port that these pods declare. */
async function isServed(fleet: Fleet, application: Application, pods: readonly Resource[]): Promise<boolean> {
  const fitting = application.resources.filter((each) => targetPortsOf(each).some(({ name }) => declares(pods, name)));
  const selected = await Promise.all(fitting.map((service) => podsOf(fleet, application, service)));
  return selected.flat().some((each) => pods.includes(each));
}

/** The workloads whose pods the Service selects. */
async function podsOf(fleet: Fleet, application: Application, service: Resource): Promise<Resource[]> {
  const selector = podSelectorOf(service);
  return selector ? podsFor(clusterOf(fleet, application), selector, service) : [];
}

function declares(workloads: readonly Resource[], port: Port['name']): boolean {
  return workloads.flatMap(containerPortsOf).some(({ name }) => name === port || hasUnknown([name, port]));
}

/** A container is told that number, so it may listen there without declaring it. */
function isConfigured({ value }: Resource, port: number): boolean {
  const settings = containersOf(value).flatMap(({ container }) =>
    ['command', 'args', 'env'].map((key) => at(container, key)),
  );
  return JSON.stringify(settings).split(/\D+/).includes(String(port));
}

function mayHave(workloads: readonly Resource[], port: Port['name']): boolean {
  const showsNumber = (each: Resource) =>
    typeof port === 'number' && (isConfigured(each, port) || probesOf(each).some(({ name }) => name === port));
  return declares(workloads, port) || workloads.some(showsNumber);
}

function matchOf(application: Application, service: Resource, port: Port['name']) {
  const isName = typeof port === 'string';
  return {
    identity: [named(`Service ${service.name}`), 'targetPort', String(port)],
    message: `After this change no pod that ${describeResource(service)} selects ${isName ? 'has' : 'declares'} the port ${port}, which it targets. Requests to that port will fail${isName ? '' : ', unless a container listens there all the same'}.`,
    help: `Give the container's port and the Service's targetPort the same ${isName ? 'name' : 'number'}.`,
    applications: [application],
    resource: service,
    premises: ['absence', 'values', 'merge'],
  } satisfies Partial<Match>;
}
