import { predecessorOf } from '../../analysis/changes.ts';
import { knownDestinations } from '../../analysis/declared.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import { destinationOf, hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import { isCreated, isUncreated } from '../../cluster/namespaces.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { ApplicationChange, FleetDiff } from '../../diff/model.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { unfetchedReleasesOf } from '../../fleet/files/unfetched-releases.ts';
import { type Application, isWhole } from '../../fleet/model.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource } from '../../kube/resource.ts';
import { isSlip } from '../../nearest.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at } from '../../yaml/value.ts';
import { misspeltOptions, option, reliesOnDestination } from './destination.ts';

/**
 * Where Git itself shows that the namespace is not one from elsewhere. These matches have the place and identity of
 * the rule's notices, so that the two become one warning.
 */
export async function* lostNamespaces(diff: FleetDiff): AsyncGenerator<Match> {
  for (const change of diff.changes) {
    const { before, after } = change;
    if (!after || hasUnknown(at(after.value, ...syncOptionsPath))) continue;
    if (before) yield* uncreatedDestination(diff, before, after);
    yield* strayResources(diff, change, after);
    yield* unusedDestination(diff, before, after);
  }
}

/** The base created the Application's destination namespace, and the head does not. */
async function* uncreatedDestination(diff: FleetDiff, before: Application, after: Application): AsyncGenerator<Match> {
  const [old, now] = [destinationOf(before.value).namespace, destinationOf(after.value).namespace];
  if (isUnsettled(now) || !reliesOnDestination(after) || !(await isUncreated(diff.head, now))) return;
  if (!(old === 'default' || (await isCreated(diff.base, old))) || (old !== now && (await wasInUse(diff, after, now))))
    return;
  yield {
    place: placeOf(after.origin, 'spec', 'destination', 'namespace'),
    identity: [named(ownerOf(after)), 'destination'],
    alsoAt: misspeltOptions(after),
    severity: 'warning',
    isOfChange: true,
    sharedCause: now,
    message:
      old === now
        ? `After this change nothing in this repository creates the namespace ${now}. On a cluster that lacks it, the first sync of ${after.name} fails.`
        : `This change moves ${after.name} from the namespace ${old} to ${now}, which nothing in this repository creates. Unless the cluster has it, the sync fails.`,
    help: `Add ${option} to syncPolicy.syncOptions, or a Namespace to the source. If it comes from elsewhere, write CreateNamespace=false to say so.`,
    applications: [after],
    premises: ['spec', 'absence'],
    absent: { kind: 'Namespace' },
  };
}

/** A resource gets a namespace that is new to Git: it leaves one that Git creates or the others stay in, or the name is a slip from one. */
async function* strayResources(
  diff: FleetDiff,
  { before, resources }: ApplicationChange,
  application: Application,
): AsyncGenerator<Match> {
  const judged = new Set(['', destinationOf(application.value).namespace]);
  const created = resources.flatMap(({ action, resource }) => (action === 'create' ? resource : []));
  for (const resource of [...created, ...unfetchedReleasesOf(application)]) {
    const { namespace } = resource;
    if (judged.has(namespace)) continue;
    judged.add(namespace);
    if (isUnsettled(namespace) || !(await isUncreated(diff.head, namespace))) continue;
    const left =
      resource.kind === valuesKind
        ? before && unfetchedReleasesOf(before).find(({ name }) => name === resource.name)
        : predecessorOf(resource, resources);
    const known = [
      ...application.resources.map((each) => each.namespace),
      ...knownDestinations(diff.head, new Set()).namespace,
    ];
    const meant = known.find((each) => isSlip(each, namespace));
    const othersStay = application.resources.some((each) => each.namespace === left?.namespace);
    const hasLeft =
      left &&
      (othersStay ||
        left.namespace === destinationOf(application.value).namespace ||
        (await isCreated(diff.base, left.namespace)));
    if ((!meant && !hasLeft) || (await wasInUse(diff, application, namespace))) continue;
    yield {
      place: placeOf(resource.origin, 'metadata', 'namespace'),
      identity: [named(ownerOf(application)), 'other'],
      severity: 'warning',
      isOfChange: true,
      sharedCause: namespace,
      message: `This change puts ${describeResource(resource)} in the namespace ${namespace}, which nothing in this repository creates or used before. Unless the cluster has it, the sync fails.`,
      help: meant
        ? `Did you mean ${meant}?`
        : `Move it back to ${left?.namespace}, or add a Namespace ${namespace} to the source.`,
      applications: [application],
      resource,
      field: { path: ['metadata', 'namespace'], value: namespace },
      premises: ['spec', 'values', 'absence'],
      absent: { kind: 'Namespace' },
    };
  }
}

/** The option creates the destination namespace, while every resource is in another one, which nothing creates. */
async function* unusedDestination(
  diff: FleetDiff,
  before: Application | undefined,
  after: Application,
): AsyncGenerator<Match> {
  const own = destinationOf(after.value).namespace;
  const [resource, ...rest] = after.resources.filter(({ namespace }) => namespace !== '');
  if (!resource || !hasSyncOption(after.value, option) || !isWhole(after)) return;
  const { namespace } = resource;
  if (namespace === own || isUnsettled([own, namespace]) || rest.some((each) => each.namespace !== namespace)) return;
  if (!(await isUncreated(diff.head, namespace)) || (await wasInUse(diff, before ?? after, namespace))) return;
  yield {
    place: placeOf(resource.origin, 'metadata', 'namespace'),
    identity: [named(ownerOf(after)), 'other'],
    severity: 'warning',
    isOfChange: true,
    sharedCause: namespace,
    message: `The resources of ${after.name} are in the namespace ${namespace}, which nothing in this repository creates: ${option} is for the destination namespace only. On a cluster that lacks it, the sync fails.`,
    help: `Make ${namespace} the destination namespace, or add a Namespace to the source.`,
    related: [{ place: placeOf(after.origin, 'spec', 'destination', 'namespace'), label: 'the destination namespace' }],
    applications: [after],
    resource,
    premises: ['spec', 'values', 'absence'],
    absent: { kind: 'Namespace' },
  };
}

/** The base deployed to it without creating it, so it comes from outside Git. */
async function wasInUse(diff: FleetDiff, application: Application, namespace: string): Promise<boolean> {
  if (await isCreated(diff.base, namespace)) return false;
  const cluster = clusterOn(diff, 'before', application);
  return (await cluster.deployingTo(namespace)).length > 0 || (await cluster.inNamespace(namespace)).length > 0;
}
