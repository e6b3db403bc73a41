import { comparableChanges, lastingKeyOf, partsByKey } from '../../analysis/resource-edits.ts';
import { type Cluster, clusterOf } from '../../cluster/cluster.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { filesSpelling } from '../../fleet/files/written.ts';
import { describeResource } from '../../kube/resource.ts';
import { describePath } from '../../kube/secrets.ts';
import { hostsNamedBy, hostsServedBy, wildcardFor } from '../../kube/served-hosts.ts';
import { groupBy, indexBy } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';
import { sameValue } from '../../yaml/value.ts';

/** A setting had the host name of a route in Git, and after the change it has one that no route serves. */
export async function* lostHosts(diff: FleetDiff): AsyncGenerator<Match> {
  for (const { before, after } of comparableChanges(diff)) {
    const [base, head] = [clusterOf(diff.base, before), clusterOf(diff.head, after)];
    const [olds, parts] = [partsByKey(before), partsByKey(after)];
    const served = new Set([...parts.values()].flatMap(hostsServedBy).map(({ host }) => host));
    const dropped = [...olds.values()].flatMap((resource) =>
      hostsServedBy(resource).flatMap((each) => (served.has(each.host) ? [] : { ...each, resource })),
    );
    for (const [key, resource] of parts) {
      const old = olds.get(key);
      if (!old || (dropped.length === 0 && sameValue(old.value, resource.value))) continue;
      const [was, is] = [hostsNamedBy(old), hostsNamedBy(resource)];
      const [wasByField, isByField] = [was, is].map((all) => indexBy(all, ({ path }) => path.join()));
      const kept = new Set(is.map(({ host }) => host));
      for (const [{ host, path }] of groupBy(is, (each) => each.host)) {
        const route = dropped.find((each) => each.host === host);
        const former = wasByField?.get(path.join())?.find((each) => !kept.has(each.host))?.host;
        // A route that goes altogether may be replaced by a tunnel or a proxy that Git does not show.
        const successor = route && parts.get(lastingKeyOf(route.resource));
        const isRenamed = successor && hostsServedBy(successor).some((each) => each.path.join() === route.path.join());
        const isLost = isRenamed
          ? !isByField?.get(path.join())?.some((each) => served.has(each.host))
          : former && (await isTurned(diff, { before: base, after: head }, former, host));
        if (!isLost) continue;
        if (await isServed(head, host)) continue;
        const [sides, edited] = isRenamed
          ? [{ before: route.resource, after: successor }, route.path]
          : [{ before: old, after: resource }, path];
        yield {
          place: resourcePlace(diff, { before, after }, sides, { before: edited, after: edited }),
          identity: [named(`${resource.kind} ${resource.name}`), 'host', host],
          message: `After this change ${describePath(resource.value, path)} of ${describeResource(resource)} has the host name ${host}, which no route in Git serves${isRenamed ? ' any more' : `, in place of ${former}`}.`,
          help: 'Write the same host name in the setting and in the route. If it is served outside Git, suppress this finding.',
          related: isRenamed ? [{ place: placeOf(resource.origin, ...path), label: describeResource(resource) }] : [],
          applications: [after],
          resource,
          premises: ['values', 'merge'],
        };
      }
    }
  }
}

/**
 * From a host that a route still serves to another of that domain. One that a second file has may well be served: on
 * another cluster, or in a way that we do not read.
 */
async function isTurned(
  { head }: FleetDiff,
  { before, after }: Pair<Cluster>,
  former: string,
  host: string,
): Promise<boolean> {
  const domainOf = (name: string) =>
    name
      .split('.')
      .slice(/\.com?\.\w\w$/.test(name) ? -3 : -2)
      .join('.');
  if (domainOf(former) !== domainOf(host) || (await before.serversOf(former)).length === 0) return false;
  return (await after.serversOf(former)).length > 0 && filesSpelling(head.repo, host).length < 2;
}

async function isServed(cluster: Cluster, host: string): Promise<boolean> {
  const servers = await Promise.all([host, wildcardFor(host)].map((each) => cluster.serversOf(each)));
  return servers.flat().length > 0;
}
