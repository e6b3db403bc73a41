import { BlockList, isIPv4 } from 'node:net';
import { at, type JsonObject, stringAt } from '../../yaml/value.ts';
import type { Controller, KindFacts } from './controller.ts';
import { pathsLike } from './reading.ts';

const advertisement: KindFacts = {
  names: [{ use: 'setting', at: 'spec.ipAddressPools.*', kinds: ['metallb.io/IPAddressPool'] }],
};

/** MetalLB, and Cilium in its place. */
export const loadBalancers: Controller = {
  kinds: { 'metallb.io/L2Advertisement': advertisement, 'metallb.io/BGPAdvertisement': advertisement },
};

export const poolKinds = [
  { group: 'metallb.io', kind: 'IPAddressPool' },
  { group: 'cilium.io', kind: 'CiliumLoadBalancerIPPool' },
];

/** The end of the keys, joined by dots, under which a Service asks for an address. */
const askedAddress =
  /\.(loadBalancerIP|metallb\.[\w.]+\/loadBalancerIPs|io\.cilium\/lb-ipam-ips|lbipam\.cilium\.io\/ips)$/;

export function asksForAddress(field: string, text: string): boolean {
  return askedAddress.test(field) && isIPv4(text);
}

/** Whether the pool has the IPv4 address, or may. */
export function mayHoldAddress(pool: JsonObject, address: string): boolean {
  const ranges = ['spec.addresses.*', 'spec.blocks.*', 'spec.cidrs.*'].flatMap((each) => pathsLike(pool, each));
  return ranges.some((path) => {
    const field = (...key: string[]) => stringAt(at(pool, ...path), ...key);
    const text = field() || field('cidr') || `${field('start')}-${field('stop') || field('start')}`;
    const [, start = '', sign, end = ''] = /^([\d.]+) *([-/]) *([\d.]+)$/.exec(text) ?? [];
    const list = new BlockList();
    try {
      if (sign === '/') list.addSubnet(start, Number(end));
      else list.addRange(start, end);
    } catch {
      // A placeholder may stand for any range, but one of IPv6 has no such address.
      return !/^[a-f\d:]+:[a-f\d:]*[-/]/i.test(text);
    }
    return list.check(address);
  });
}
