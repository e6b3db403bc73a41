import type { Cluster } from '../../cluster/cluster.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { asksForAddress, mayHoldAddress, poolKinds } from '../../kube/controllers/load-balancers.ts';
import { ownName } from '../../kube/controllers/reading.ts';
import { fieldsOf } from '../../kube/fields.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import type { Fit, Mismatch } from './mismatch.ts';

/** A load balancer asks for an address that is in none of the cluster's pools, or that another has. */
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
    const outside = asked
      .filter(({ value }) => !pools.some((pool) => mayHoldAddress(pool.resource.value, String(value))))
      .map(({ path, value }) => ({
        key: `address ${value}`,
        message: `${describeResource(resource)} asks for the address ${value}, which no address pool in Git has. Its load balancer will stay pending.`,
        help: `Choose one from ${describeResource(first.resource)}, or widen that.`,
        path,
        other: { ...first, path: ['spec'] },
      }));
    return [...outside, ...(await takenOnOtherPorts(cluster, resource))];
  },
};

/** Unlike the load balancer of k3s, a pool gives an address to one Service only. `takenHosts` reports equal ports. */
async function takenOnOtherPorts(cluster: Cluster, service: Resource): Promise<Mismatch[]> {
  const routesOf = (each: Resource) => factsOf(each).routes?.(each) ?? [];
  const own = routesOf(service).filter(({ host }) => host !== '');
  const [route] = own;
  const rivals = route ? await cluster.routesTo(service, route.host) : [];
  const rival = rivals.find(({ resource }) => resourceKey(resource) !== resourceKey(service));
  if (!route || !rival || routesOf(rival.resource).some(({ scope }) => own.some((each) => each.scope === scope)))
    return [];
  return [
    {
      key: `address ${route.host} taken`,
      message: `${describeResource(service)} asks for the address ${route.host}, and so does ${describeResource(rival.resource)}. One of them will stay pending.`,
      help: 'Give it its own address, or give both the annotation that lets them share one.',
      path: route.path,
      other: { ...rival, path: ownName },
    },
  ];
}
