import type { BroughtResource } from '../../analysis/resource-edits.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Route } from '../../kube/controllers/controller.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { ownName } from '../../kube/controllers/reading.ts';
import { describeResource, type Resource, resourceKey } from '../../kube/resource.ts';
import { groupBy } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';

/** The change has a route take the very requests that another takes, as a copied manifest does. */
export async function* takenHosts(diff: FleetDiff, brought: BroughtResource): AsyncGenerator<Match> {
  const { applications, before, after } = brought;
  const { routes } = factsOf(after);
  if (!routes) return;
  const isAmong = (route: Route, resource: Resource) =>
    routes(resource).some(({ host, scope }) => host === route.host && scope === route.scope);
  const added = routes(after).filter(
    (route) => /^[a-z\d-]+(\.[a-z\d-]+)+$/.test(route.host) && !(before && isAmong(route, before)),
  );
  const cluster = clusterOf(diff.head, applications.after);
  for (const group of groupBy(added, ({ host }) => host)) {
    const [{ host, path }] = group;
    const rival = (await cluster.routesTo(after, host)).find(
      ({ resource }) => resourceKey(resource) !== resourceKey(after) && group.some((route) => isAmong(route, resource)),
    );
    if (!rival) continue;
    yield {
      place: resourcePlace(diff, applications, brought, { before: path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), 'host', host],
      message: `${describeResource(after)} takes the same requests to ${host} as ${describeResource(rival.resource)}. Only one of them will get them.`,
      help: after.kind === 'Service' ? 'Give it its own address.' : 'Give it its own host name or path.',
      related: [{ place: placeOf(rival.resource.origin, ...ownName), label: describeResource(rival.resource) }],
      applications: [applications.after],
      resource: after,
      neighbours: [rival],
      reliesOn: [rival.application],
      premises: ['values', 'merge', 'existence'],
    };
  }
}
