import { asksForAddress, mayHoldAddress, poolKinds } from '../../kube/controllers/load-balancers.ts';
import { fieldsOf } from '../../kube/fields.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource } from '../../kube/resource.ts';
import type { Fit } from './mismatch.ts';

/** A load balancer asks for an address that is in none of the cluster's pools. */
export const addressPools: Fit = {
  async usersOf(cluster, { kind }) {
    return poolKinds.some((each) => each.kind === kind) ? cluster.instancesOf({ group: '', kind: 'Service' }) : [];
  },
  async mismatchesOf(cluster, { resource }) {
    const fields = ['Service', valuesKind].includes(resource.kind) ? fieldsOf(resource) : [];
    // Another load balancer may serve that class.
    if (fields.some(({ key }) => key === 'loadBalancerClass')) return [];
    const asked = fields.filter(({ name, value }) => asksForAddress(name, String(value)));
    const pools =
      asked.length > 0 ? (await Promise.all(poolKinds.map((each) => cluster.instancesOf(each)))).flat() : [];
    const [first] = pools;
    if (!first) return [];
    return asked
      .filter(({ value }) => !pools.some((pool) => mayHoldAddress(pool.resource.value, String(value))))
      .map(({ path, value }) => ({
        key: `address ${value}`,
        message: `${describeResource(resource)} asks for the address ${value}, which no address pool in Git has. Its load balancer will stay pending.`,
        help: `Choose one from ${describeResource(first.resource)}, or widen that.`,
        path,
        other: { ...first, path: ['spec'] },
      }));
  },
};
