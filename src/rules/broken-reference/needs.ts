import { knownDestinations } from '../../analysis/declared.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { unfetchedReleasesOf } from '../../fleet/files/unfetched-releases.ts';
import type { Fleet } from '../../fleet/model.ts';
import { addressesIn } from '../../kube/addresses.ts';
import {
  type Connection,
  connectionsAllowedBy,
  type Direction,
  type End,
  policiesIn,
  policyKinds,
} from '../../kube/network-policies.ts';
import { containersOf, podLabelsOf } from '../../kube/pods.ts';
import type { Reference } from '../../kube/reference.ts';
import { podSelectorOf, referencesOf } from '../../kube/references.ts';
import { valuesKind } from '../../kube/release-values.ts';
import type { Resource } from '../../kube/resource.ts';
import { labelText } from '../../kube/selector.ts';
import { union } from '../../lists.ts';
import { unknown } from '../../template/unknown.ts';
import { at, listAt, mapValues, objectAt } from '../../yaml/value.ts';
import { podsFor } from './selectors.ts';

/** A connection, and the resource that shows it to be needed. */
export interface Need extends Connection {
  resource: Resource;
  /** A controller connects on its behalf, and `from` is only one of the namespaces that may run it. */
  isByController?: boolean;
}

const scraping = /(Monitor|Scrape)$/;

/** For the kinds whose controller connects to pods, what the Application that runs it is commonly called. */
const connectors = [
  { kind: scraping, application: /prometheus|victoria-?metrics|monitoring/ },
  { kind: /Ingress|Route$|^VirtualService$|^Helm release$/, application: /ingress|traefik|(?<!push)gateway|contour/ },
  { kind: /^Scaled(Object|Job)$/, application: /keda/ },
  { kind: /AnalysisTemplate$/, application: /rollouts/ },
];

/** Stands for the namespace of a controller that Git does not show. */
export const anyNamespace = unknown('namespace');

/** The connections that Git shows into a namespace, from that one or any other. */
export async function needsInto(cluster: Cluster, namespace: string): Promise<Need[]> {
  const needs: Need[] = [];
  const addGuesses = (resource: Resource, end: Omit<Connection, 'from'>) => {
    const pattern = connectors.find(({ kind }) => kind.test(resource.kind))?.application;
    for (const source of pattern ? [...cluster.namespacesRunning(pattern), ...(end.port ? [anyNamespace] : [])] : [])
      needs.push({ resource, from: { namespace: source, labels: {} }, ...end, isByController: true });
  };
  for (const { resource } of await cluster.callersOf(namespace))
    for (const reference of referencesOf(resource)) {
      if (reference.use !== 'address' || reference.target.namespace !== namespace) continue;
      const end = await behind(cluster, reference);
      if (isCaller(resource)) needs.push({ resource, from: endOf(resource), ...end });
      else addGuesses(resource, end);
    }
  for (const resource of await resourcesOf(cluster, namespace)) {
    for (const reference of referencesOf(resource).filter(({ use }) => use === 'backend'))
      if (reference.target.namespace === namespace) addGuesses(resource, await behind(cluster, reference));
    if (scraping.test(resource.kind) || at(resource.value, 'ingress', 'enabled') === true)
      addGuesses(resource, { to: { namespace, labels: {} } });
  }
  return needs;
}

/** A policy that allows a connection at one end shows that it is wanted at the other too. */
export async function allowedAtOtherEnd(cluster: Cluster, direction: Direction): Promise<Need[]> {
  const deployed = (await Promise.all(policyKinds.map((kind) => cluster.instancesOf(kind)))).flat();
  return deployed.flatMap(({ resource }) =>
    (policiesIn(resource) ?? [])
      .flatMap((policy) => connectionsAllowedBy(policy, direction === 'ingress' ? 'egress' : 'ingress'))
      .map((connection) => ({ ...connection, resource })),
  );
}

/** The namespaces to which Git shows connections out of this one. */
export async function namespacesCalledFrom(fleet: Fleet, cluster: Cluster, namespace: string): Promise<string[]> {
  const called = (await resourcesOf(cluster, namespace)).flatMap(addressesIn).map((each) => each.namespace);
  const isHub = connectors.some(({ application }) => cluster.namespacesRunning(application).includes(namespace));
  return [...union(called, isHub ? knownDestinations(fleet, new Set()).namespace : [])];
}

async function resourcesOf(cluster: Cluster, namespace: string): Promise<Resource[]> {
  return [
    ...(await cluster.inNamespace(namespace)).map(({ resource }) => resource),
    ...(await cluster.deployingTo(namespace))
      .flatMap(unfetchedReleasesOf)
      .filter((each) => each.namespace === namespace),
  ];
}

/** The pods of its own namespace use the addresses in it, and not a controller. */
function isCaller({ kind, value }: Resource): boolean {
  return kind === 'ConfigMap' || kind === valuesKind || podLabelsOf(value) !== undefined;
}

/** The pods of a Job or a StatefulSet get more labels than their template has. */
function endOf({ kind, namespace, value }: Resource): End {
  return { namespace, labels: podLabelsOf(value) ?? {}, isWhole: kind === 'Deployment' };
}

/** The pods and the port to which a Service sends what arrives at one of its ports. */
async function behind(cluster: Cluster, { target, part }: Reference): Promise<Omit<Connection, 'from'>> {
  const [service] = (await cluster.holdersOf(target)).map(({ resource }) => resource);
  const selector = service && podSelectorOf(service);
  if (!service || !selector) return { to: { namespace: target.namespace, labels: {} } };
  const [workload] = await podsFor(cluster, selector, service);
  const labels = mapValues(objectAt(service.value, ...selector.path), labelText);
  const entry = listAt(service.value, 'spec', 'ports').find((each) =>
    [at(each, 'port'), at(each, 'name')].includes(part?.value ?? ''),
  );
  const wanted = at(entry, 'targetPort') ?? at(entry, 'port');
  const declared = containersOf(workload?.value ?? {})
    .flatMap(({ container }) => listAt(container, 'ports'))
    .map((each) => [at(each, 'containerPort'), at(each, 'name')])
    .find((names) => names.includes(wanted));
  const port = (declared ?? [wanted]).filter((each) => typeof each === 'string' || typeof each === 'number');
  return {
    to: workload ? endOf(workload) : { namespace: target.namespace, labels },
    port: port.length > 0 ? port : undefined,
  };
}
