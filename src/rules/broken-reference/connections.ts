import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { unfetchedReleasesOf } from '../../fleet/files/unfetched-releases.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { clusterPolicyKinds } from '../../kube/controllers/others.ts';
import { ownName } from '../../kube/controllers/reading.ts';
import { isNetworkPolicy, isolates, mayAllow, namespacesAllowed } from '../../kube/network-policies.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { requirementsOf } from '../../kube/selector.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, pathsTo, sameValue } from '../../yaml/value.ts';

/** The change stops NetworkPolicies from allowing a namespace, although Git shows a connection between the two. */
export async function* cutConnections(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before: old, removal } = edit;
  if (!isNetworkPolicy(old) || removal?.action === 'leave') return;
  const head = clusterOn(diff, 'after', applications.before);
  const around = (await head.inNamespace(old.namespace)).filter(({ resource }) =>
    resource.kind.endsWith('NetworkPolicy'),
  );
  const policies = around.map(({ resource }) => resource);
  // The policies of a network plugin may allow it too.
  const wide = await Promise.all(clusterPolicyKinds.map((kind) => head.instancesOf(kind)));
  if (!policies.every(isNetworkPolicy) || wide.flat().length > 0) return;
  const selectorOf = ({ value }: Resource) => at(value, 'spec', 'podSelector');
  const isForSamePods = (each: Resource) =>
    requirementsOf(selectorOf(each)).length === 0 || sameValue(selectorOf(each), selectorOf(old));
  for (const direction of ['ingress', 'egress'] as const) {
    const isolating = around.find(({ resource }) => isolates(resource.value, direction) && isForSamePods(resource));
    if (!isolating || !isolates(old.value, direction)) continue;
    const allowed = new Set(namespacesAllowed(old, direction));
    // Another namespace that it now allows may have taken over the serving or the scraping.
    const isReplaced =
      edit.after !== undefined && namespacesAllowed(edit.after, direction).some((each) => !allowed.has(each));
    for (const other of allowed) {
      const [from, to] = direction === 'ingress' ? [other, old.namespace] : [old.namespace, other];
      const need =
        !policies.some((each) => mayAllow(each, direction, other)) &&
        (await needFor(head, from, to, isReplaced && direction === 'ingress'));
      if (!need) continue;
      const [path = ownName] = pathsTo(at(old.value, 'spec', direction), other, ['spec', direction]);
      yield {
        place: resourcePlace(diff, applications, edit, { before: path, after: ['spec', direction] }),
        identity: [named(`NetworkPolicy ${old.name}`), direction, other],
        message: `After this change no NetworkPolicy in ${old.namespace} allows traffic from ${from} to ${to}, which ${describeResource(need)} needs.`,
        help: 'Keep the rule, or remove what needs it as well.',
        related: [{ place: placeOf(need.origin, ...ownName), label: describeResource(need) }],
        applications: [isolating.application],
        resource: isolating.resource,
        premises: ['values', 'merge'],
      };
    }
  }
}

/** What the Applications that scrape monitors, and those that serve routes, are commonly called. */
const scrapers = /prometheus|victoria-?metrics/;
const proxies = /ingress|traefik|gateway|contour/;

/** A resource that has pods of one namespace connect to a Service of the other. `isReplaced`: only an address counts. */
async function needFor(cluster: Cluster, from: string, to: string, isReplaced: boolean): Promise<Resource | undefined> {
  const [own, theirs] = [await cluster.inNamespace(from), await cluster.inNamespace(to)];
  const [callers, hosts] = [await cluster.deployingTo(from), await cluster.deployingTo(to)];
  const releases = callers.flatMap(unfetchedReleasesOf);
  const calls = (each: Resource) =>
    referencesOf(each).some(({ use, target }) => use === 'address' && target.namespace === to);
  const runs = (pattern: RegExp) =>
    [...callers.map(({ name }) => name), ...releases.map(({ chart }) => chart)].some((each) => pattern.test(each));
  const isRouted = (each: Resource) =>
    (factsOf(each).routes && each.kind !== 'Service') || at(each.value, 'ingress', 'enabled') === true;
  const isServed = (each: Resource) => (runs(scrapers) && factsOf(each).watches) || (runs(proxies) && isRouted(each));
  const caller = [...own.map(({ resource }) => resource), ...releases].find(calls);
  if (caller || isReplaced) return caller;
  return [...theirs.map(({ resource }) => resource), ...hosts.flatMap(unfetchedReleasesOf)].find(isServed);
}
