import type { Cluster } from '../../cluster/cluster.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { clusterPolicyKinds } from '../../kube/controllers/others.ts';
import { ownName } from '../../kube/controllers/reading.ts';
import {
  type Connection,
  type Direction,
  type End,
  labelsFor,
  type Policy,
  policiesIn,
  verdictOn,
} from '../../kube/network-policies.ts';
import { describeResource } from '../../kube/resource.ts';
import { groupBy } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, pathsTo } from '../../yaml/value.ts';
import { allowedAtOtherEnd, anyNamespace, type Need, namespacesCalledFrom, needsInto } from './needs.ts';
import { namespaceLabelsOn } from './refusals.ts';

/** After the change, network policies block a connection that Git shows to be needed, and that the base let through. */
export async function* cutConnections(diff: FleetDiff): AsyncGenerator<Match> {
  const edits = diff.changes.flatMap(({ before, after, application, resources }) =>
    resources
      .filter(({ resource, removal }) => policiesIn(resource) && removal?.action !== 'leave')
      .map((change) => ({ applications: { before, after }, application, change })),
  );
  const byNamespace = groupBy(
    edits,
    ({ application, change }) => `${application.cluster} ${change.resource.namespace}`,
  );
  for (const group of byNamespace) {
    const [{ application, change }] = group;
    const { namespace } = change.resource;
    const [base, head] = [clusterOn(diff, 'before', application), clusterOn(diff, 'after', application)];
    const [olds, policies] = [await policiesOf(base, namespace), await policiesOf(head, namespace)];
    if (!olds || !policies) continue;
    const edited = group.flatMap((each) => policiesIn(each.change.resource) ?? []);
    const sides = { before: { cluster: base, policies: olds }, after: { cluster: head, policies } };
    for (const direction of ['ingress', 'egress'] as const) {
      if (!edited.some((each) => each[direction])) continue;
      const [toldRoutes, toldTargets] = [new Set<string>(), new Set<string>()];
      for (const need of await needsAt(diff, head, namespace, direction)) {
        const { from, to, port, resource } = need;
        const route = describeRoute(need);
        if (toldRoutes.has(route) || (need.isByController && toldTargets.has(to.namespace))) continue;
        if (!(await isCut(need, direction, sides, edited))) continue;
        if (need.isByController && direction === 'ingress' && isHandedOver(olds, policies)) continue;
        toldRoutes.add(route);
        toldTargets.add(to.namespace);
        const cause = group.find((each) => policiesIn(each.change.resource)?.some((policy) => policy[direction]));
        const { applications, change: edit } = cause ?? group[0];
        const path = ['spec', direction];
        const other = (direction === 'ingress' ? from : to).namespace;
        const [rule = path] = pathsTo(at(edit.before?.value, ...path), other, path);
        yield {
          place: resourcePlace(diff, applications, edit, { before: rule, after: path }),
          identity: [named(`NetworkPolicy ${edit.resource.name}`), direction, other],
          message: `After this change no network policy in ${namespace} allows traffic ${route}${port ? ` on the port ${port[0]}` : ''}, which ${describeResource(resource)} ${policiesIn(resource) ? 'allows at the other end' : 'needs'}.`,
          help: `Allow it, or remove what needs it.${port ? ' A policy goes by the port of the pods, and not by that of their Service.' : ''}`,
          related: [{ place: placeOf(resource.origin, ...ownName), label: describeResource(resource) }],
          applications: [application],
          premises: ['values', 'merge'],
        };
      }
    }
  }
}

type Side = { cluster: Cluster; policies: readonly Policy[] };

/** Where Git does not show the pods, they are taken to be those of an edited policy, if that named the other end. */
async function isCut(
  need: Need,
  direction: Direction,
  { before, after }: Pair<Side>,
  edited: readonly Policy[],
): Promise<boolean> {
  const end = direction === 'ingress' ? 'to' : 'from';
  const isUnlabelled = Object.keys(need[end].labels).length === 0;
  // A first policy often leaves out what a controller may do, or what another policy allows just in case.
  const isSure = !need.isByController && !policiesIn(need.resource);
  const [was, is] = [await withNamespaceLabels(before.cluster, need), await withNamespaceLabels(after.cluster, need)];
  return (isUnlabelled ? edited.map(({ pods }) => labelsFor(pods)) : [need[end].labels]).some((labels) => {
    const judge = (connection: Connection, { policies }: Side) =>
      verdictOn({ ...connection, [end]: { ...connection[end], labels } }, direction, policies);
    if (judge(is, after) !== 'blocked') return false;
    const verdict = judge(was, before);
    const isKnown = !isUnlabelled || Object.keys(labels).length === 0;
    return verdict === 'named' || (verdict === 'allowed' && isKnown) || (verdict === 'open' && !isUnlabelled && isSure);
  });
}

function describeRoute({ from, to }: Connection): string {
  if (from.namespace === to.namespace) return `within ${to.namespace}`;
  return `${from.namespace === anyNamespace ? '' : `from ${from.namespace} `}to ${to.namespace}`;
}

/** Undefined where a policy of another kind may allow anything. */
async function policiesOf(cluster: Cluster, namespace: string): Promise<Policy[] | undefined> {
  const around = (await cluster.inNamespace(namespace)).filter(({ resource }) =>
    resource.kind.endsWith('NetworkPolicy'),
  );
  const policies = around.map(({ resource }) => policiesIn(resource));
  const wide = await Promise.all(clusterPolicyKinds.map((kind) => cluster.instancesOf(kind)));
  return policies.includes(undefined) || wide.flat().length > 0 ? undefined : policies.flatMap((each) => each ?? []);
}

async function needsAt(
  { head }: FleetDiff,
  cluster: Cluster,
  namespace: string,
  direction: Direction,
): Promise<Need[]> {
  const targets = direction === 'ingress' ? [namespace] : await namespacesCalledFrom(head, cluster, namespace);
  const needs = (await Promise.all(targets.map((each) => needsInto(cluster, each)))).flat();
  const keyOf = ({ from, to, port, isByController }: Need) => JSON.stringify([from, to, port, isByController]);
  const all = groupBy([...needs, ...(await allowedAtOtherEnd(cluster, direction))], keyOf).map(([first]) => first);
  return all.filter(({ from, to }) => (direction === 'ingress' ? to : from).namespace === namespace);
}

async function withNamespaceLabels(cluster: Cluster, connection: Connection): Promise<Connection> {
  const complete = async (end: End) => ({ ...end, namespaceLabels: await namespaceLabelsOn(cluster, end.namespace) });
  return { ...connection, from: await complete(connection.from), to: await complete(connection.to) };
}

/** Another namespace that the policies now name may have taken over the serving or the scraping. */
function isHandedOver(olds: readonly Policy[], policies: readonly Policy[]): boolean {
  const namesIn = (all: readonly Policy[]) =>
    all.flatMap(({ ingress = [] }) =>
      ingress.flatMap(({ peers }) =>
        peers.flatMap(({ namespaces = [] }) => namespaces.flatMap(({ values }) => values)),
      ),
    );
  const known = namesIn(olds);
  return namesIn(policies).some((name) => !known.includes(name));
}
