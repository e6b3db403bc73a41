import { hasUnknown, unknown } from '../template/unknown.ts';
import { at, isObject, type Json, type JsonObject, listAt, objectAt, stringAt, stringsAt } from '../yaml/value.ts';
import { ciliumPolicy } from './controllers/cilium.ts';
import { namespaceLabelOf } from './controllers/reading.ts';
import type { Resource } from './resource.ts';
import { type Requirement, requirementsOf, satisfies } from './selector.ts';

export type Direction = 'ingress' | 'egress';

/** The pods at one end of a connection. */
export interface End {
  namespace: string;
  /** Those of its Namespace, when Git has that. */
  namespaceLabels?: JsonObject;
  /** Those that the pods are known to have. They have no others only if `isWhole`. */
  labels: Record<string, string>;
  isWhole?: boolean;
}

export interface Connection {
  from: End;
  to: End;
  /** The pods' port by its number and its name, when Git shows it. */
  port?: readonly (string | number)[];
}

/** Pods that a rule allows. With no `namespaces`, they are in the policy's own. */
interface Peer {
  namespaces?: readonly Requirement[];
  pods: readonly Requirement[];
  /** It is for addresses, and so for no pods but those of a controller that Git does not show. */
  isOutside?: true;
}

interface Allowance {
  peers: readonly Peer[];
  /** None for all. */
  ports: readonly Json[];
}

/** A NetworkPolicy or a CiliumNetworkPolicy. It has no rules for a direction that it leaves open. */
export interface Policy extends Partial<Record<Direction, readonly Allowance[]>> {
  namespace: string;
  pods: readonly Requirement[];
}

const nameLabel = 'kubernetes.io/metadata.name';
const anyone: Peer = { namespaces: [], pods: [] };
const outside: Peer = { ...anyone, isOutside: true };

export const policyKinds = [{ group: 'networking.k8s.io', kind: 'NetworkPolicy' }, ciliumPolicy];

export function isNetworkPolicy({ group, kind }: Resource): boolean {
  return group === 'networking.k8s.io' && kind === 'NetworkPolicy';
}

/** Undefined for a resource that is neither. */
export function policiesIn(resource: Resource): Policy[] | undefined {
  const { kind, namespace, value } = resource;
  if (isNetworkPolicy(resource)) return [{ namespace, ...readKubernetes(objectAt(value, 'spec')) }];
  if (kind !== ciliumPolicy.kind) return undefined;
  return [value.spec, ...listAt(value, 'specs')].filter(isObject).map((spec) => ({ namespace, ...readCilium(spec) }));
}

function readKubernetes(spec: JsonObject): Omit<Policy, 'namespace'> {
  const types = stringsAt(spec, 'policyTypes').map((each) => each.toLowerCase());
  const peerOf = (peer: Json): Peer => {
    const { ipBlock, namespaceSelector, podSelector } = objectAt(peer);
    // Some network plugins take a range of addresses for pods too.
    if (ipBlock)
      return /^(0\.0\.0\.0|10\.|100\.|172\.)[^/]*\/(1?\d|2[0-4])$/.test(stringAt(ipBlock, 'cidr')) &&
        !at(ipBlock, 'except')
        ? anyone
        : outside;
    return {
      namespaces: namespaceSelector ? requirementsOf(namespaceSelector) : undefined,
      pods: requirementsOf(podSelector),
    };
  };
  const rulesFor = (direction: Direction, side: string) => {
    const rules = listAt(spec, direction);
    if (types.length > 0 ? !types.includes(direction) : direction === 'egress' && rules.length === 0) return undefined;
    return rules.map((rule) => ({
      peers: listAt(rule, side).length > 0 ? listAt(rule, side).map(peerOf) : [anyone],
      ports: listAt(rule, 'ports'),
    }));
  };
  return {
    pods: requirementsOf(spec.podSelector),
    ingress: rulesFor('ingress', 'from'),
    egress: rulesFor('egress', 'to'),
  };
}

/** Cilium selects a namespace through labels that it gives the pods. */
function ciliumPeer(selector: Json | undefined): Peer {
  const [namespaces, pods]: [Requirement[], Requirement[]] = [[], []];
  for (const each of requirementsOf(selector)) {
    const key = each.key.replace(/^(k8s|any):/, '');
    const ofNamespace =
      key === 'io.kubernetes.pod.namespace' ? nameLabel : key.split('io.cilium.k8s.namespace.labels.')[1];
    if (ofNamespace) namespaces.push({ ...each, key: ofNamespace });
    else if (!key.startsWith('io.cilium.')) pods.push({ ...each, key });
  }
  return { namespaces: namespaces.length > 0 ? namespaces : undefined, pods };
}

function readCilium(spec: JsonObject): Omit<Policy, 'namespace'> {
  const rulesFor = (direction: Direction, side: string) => {
    if (listAt(spec, direction).length === 0 || at(spec, 'enableDefaultDeny', direction) === false) return undefined;
    return listAt(spec, direction).map((rule) => {
      const fields = Object.keys(objectAt(rule)).filter((key) => key !== 'authentication');
      const isOpen =
        fields.join() === 'toPorts' ||
        fields.includes('toServices') ||
        stringsAt(rule, `${side}Entities`).some((each) => ['all', 'cluster'].includes(each));
      return {
        peers: isOpen
          ? [anyone]
          : [
              ...listAt(rule, `${side}Endpoints`).map(ciliumPeer),
              ...(fields.some((key) => /CIDR|Entities/.test(key)) ? [outside] : []),
            ],
        ports: listAt(rule, 'toPorts').flatMap((each) => listAt(each, 'ports')),
      };
    });
  };
  return {
    pods: ciliumPeer(spec.endpointSelector).pods,
    ingress: rulesFor('ingress', 'from'),
    egress: rulesFor('egress', 'to'),
  };
}

/** The connections between pods that a policy allows at its own end, where it names their namespaces. */
export function connectionsAllowedBy(policy: Policy, direction: Direction): Connection[] {
  const endOf = (namespace: string | undefined, pods: readonly Requirement[]): End | undefined =>
    namespace && pods.every(isPlain) ? { namespace, labels: labelsFor(pods) } : undefined;
  const own = endOf(policy.namespace, policy.pods);
  return (policy[direction] ?? []).flatMap(({ peers, ports }) =>
    peers.flatMap(({ namespaces, pods }) => {
      const named = namespaces?.find((each) => each.key === nameLabel && isPlain(each))?.values[0];
      const other = endOf(namespaces ? named : policy.namespace, pods);
      const number = ports.length === 1 ? Number(at(ports[0], 'port')) : 0;
      const port = number > 0 ? [number] : undefined;
      if (!own || !other) return [];
      return direction === 'ingress' ? { from: other, to: own, port } : { from: own, to: other, port };
    }),
  );
}

function isPlain({ operator, values }: Requirement): boolean {
  return operator === 'In' && values.length === 1;
}

export function labelsFor(pods: readonly Requirement[]): End['labels'] {
  return Object.fromEntries(pods.map(({ key, values: [value = ''] }) => [key, value]));
}

/** Undefined when that depends on labels which Git does not show. */
function selects(pods: readonly Requirement[], { labels, isWhole }: End): boolean | undefined {
  return satisfies(pods, (key) => (Object.hasOwn(labels, key) ? labels[key] : isWhole ? undefined : unknown(key)));
}

/**
 * What the policies make of a connection at one of its ends: `open` when none is known to select the pods there,
 * `named` when a rule singles out the other end, `allowed` when one is for anyone, and `blocked` only when no rule can be for it.
 */
export function verdictOn(
  { from, to, port }: Connection,
  direction: Direction,
  policies: readonly Policy[],
): 'open' | 'named' | 'allowed' | 'blocked' {
  const [own, other] = direction === 'ingress' ? [to, from] : [from, to];
  const applying = policies.filter((each) => each[direction] && selects(each.pods, own) !== false);
  if (!applying.some((each) => selects(each.pods, own))) return 'open';
  const isOther = ({ namespaces, pods, isOutside }: Peer) =>
    (!isOutside || hasUnknown(other.namespace)) &&
    (namespaces ? satisfies(namespaces, namespaceLabelOf(other)) !== false : other.namespace === own.namespace) &&
    selects(pods, other) !== false;
  const admitting = applying
    .flatMap((each) => each[direction] ?? [])
    .filter(({ ports }) => ports.length === 0 || ports.some((each) => mayBePort(each, port)))
    .flatMap(({ peers }) => peers.filter(isOther));
  return admitting.length === 0 ? 'blocked' : admitting.some((peer) => peer !== anyone) ? 'named' : 'allowed';
}

function mayBePort(allowed: Json, port: Connection['port']): boolean {
  const { port: written, endPort } = objectAt(allowed);
  const first = Number(written);
  // A rule for DNS is for nothing else.
  if (!port) return first !== 53;
  if (!written || first === 0 || hasUnknown(written)) return true;
  if (Number.isNaN(first)) return port.includes(String(written)) || port.length === 1;
  const number = port.find((each) => typeof each === 'number');
  return number === undefined || (number >= first && number <= Number(endPort ?? first));
}
