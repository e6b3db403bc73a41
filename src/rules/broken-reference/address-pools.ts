import { BlockList, isIPv4 } from 'node:net';
import { pathsLike } from '../../kube/controllers/reading.ts';
import { fieldsOf } from '../../kube/flaws/fields.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { at, stringAt } from '../../yaml/value.ts';
import type { Fit } from './mismatch.ts';

const pools = [
  { group: 'metallb.io', kind: 'IPAddressPool' },
  { group: 'cilium.io', kind: 'CiliumLoadBalancerIPPool' },
];
const askedAddress =
  /\.loadBalancerIP$|(metallb\.[\w.]+\/loadBalancerIPs|\.io\.cilium\/lb-ipam-ips|lbipam\.cilium\.io\/ips)$/;

/** A load balancer asks for an address that is in none of the pools of MetalLB or Cilium. */
export const addressPools: Fit = {
  async usersOf(cluster, { kind }) {
    return pools.some((each) => each.kind === kind) ? cluster.instancesOf({ group: '', kind: 'Service' }) : [];
  },
  async mismatchesOf(cluster, { resource }) {
    const asked = fieldsOf(resource).filter(({ name, value }) => askedAddress.test(name) && isIPv4(String(value)));
    const known = asked.length > 0 ? (await Promise.all(pools.map((each) => cluster.instancesOf(each)))).flat() : [];
    const [first] = known;
    if (!first) return [];
    return asked
      .filter(({ value }) => !known.some((pool) => mayHold(pool.resource, String(value))))
      .map(({ path, value }) => ({
        key: `address ${value}`,
        message: `${describeResource(resource)} asks for the address ${value}, which no address pool in Git has. Its load balancer will stay pending.`,
        help: `Choose one from ${describeResource(first.resource)}, or widen that.`,
        path,
        other: { ...first, path: ['spec'] },
      }));
  },
};

function mayHold({ value }: Resource, address: string): boolean {
  const ranges = ['spec.addresses.*', 'spec.blocks.*', 'spec.cidrs.*'].flatMap((each) => pathsLike(value, each));
  return ranges.some((path) => {
    const range = at(value, ...path);
    const text =
      stringAt(range) ||
      stringAt(range, 'cidr') ||
      `${stringAt(range, 'start')}-${stringAt(range, 'stop') || stringAt(range, 'start')}`;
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
