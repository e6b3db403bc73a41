import { at, type Json, type JsonObject, listAt, stringAt, stringsAt } from '../yaml/value.ts';
import { namespaceLabelOf } from './controllers/reading.ts';
import type { Resource } from './resource.ts';
import { requirementsOf, satisfies } from './selector.ts';

export type Direction = 'ingress' | 'egress';

const nameLabel = 'kubernetes.io/metadata.name';

export function isNetworkPolicy({ group, kind }: Resource): boolean {
  return group === 'networking.k8s.io' && kind === 'NetworkPolicy';
}

/** Whether the pods that it selects get no traffic in that direction but what some policy allows. */
export function isolates(policy: JsonObject, direction: Direction): boolean {
  const types = stringsAt(policy, 'spec', 'policyTypes').map((each) => each.toLowerCase());
  return types.length > 0
    ? types.includes(direction)
    : direction === 'ingress' || listAt(policy, 'spec', 'egress').length > 0;
}

function peersByRule(policy: JsonObject, direction: Direction): (readonly Json[])[] {
  return listAt(policy, 'spec', direction).map((rule) => listAt(rule, direction === 'ingress' ? 'from' : 'to'));
}

/** The other namespaces that its rules allow by name. */
export function namespacesAllowed({ value, namespace }: Resource, direction: Direction): string[] {
  return peersByRule(value, direction)
    .flat()
    .flatMap((peer) => requirementsOf(at(peer, 'namespaceSelector')))
    .flatMap(({ key, operator, values }) => (key === nameLabel && operator === 'In' ? values : []))
    .filter((name) => name !== namespace);
}

/** Whether it may allow some pod of another namespace, on some port. Some network plugins take a range of addresses for pods too. */
export function mayAllow({ value }: Resource, direction: Direction, namespace: string): boolean {
  const isAllowed = (peer: Json) =>
    (/^(0\.0\.0\.0\/0|10\.|100\.|172\.)/.test(stringAt(peer, 'ipBlock', 'cidr')) && !at(peer, 'ipBlock', 'except')) ||
    (at(peer, 'namespaceSelector') !== undefined &&
      satisfies(requirementsOf(at(peer, 'namespaceSelector')), namespaceLabelOf({ namespace })) !== false);
  const isForDns = (index: number) => {
    const ports = listAt(value, 'spec', direction, index, 'ports');
    return ports.length > 0 && ports.every((each) => at(each, 'port') === 53);
  };
  return peersByRule(value, direction).some(
    (peers, index) => !isForDns(index) && (peers.length === 0 || peers.some(isAllowed)),
  );
}
