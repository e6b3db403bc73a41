import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { partsOf } from '../../cluster/lookup.ts';
import { isOfArgoCd, isOperated, mayMake, providedByHand, type Wanted } from '../../cluster/makers.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { scriptsMaking } from '../../fleet/files/scripted-secrets.ts';
import type { Application } from '../../fleet/model.ts';
import { provisionsOf } from '../../kube/provisions.ts';
import { referencesOf } from '../../kube/references.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource, type ResourceId, resourceKey } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';

export function wantedObject({ kind, namespace, name }: Omit<ResourceId, 'group'>): Wanted {
  return { kind, namespace, names: [name] };
}

/** The change renames or moves an operator's resource, while something still names an object that is named after it. */
export async function* removedMakers(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before: maker, after, removal } = edit;
  if (!applications.after || after?.namespace === maker.namespace || removal?.why === 'guard' || !isOperated(maker))
    return;
  const [base, head] = [clusterOf(diff.base, applications.before), clusterOf(diff.head, applications.after)];
  const known = new Set(provisionsOf(maker).map(({ target }) => resourceKey(target)));
  for (const resource of partsOf(applications.after))
    for (const { target, optional, path } of referencesOf(resource)) {
      const wanted = wantedObject(target);
      if (optional || known.has(resourceKey(target)) || !target.name.startsWith(maker.name) || !mayMake(maker, wanted))
        continue;
      if ((await base.provides({ target })) || (await head.provides({ target }))) continue;
      if (await mayComeUnseen(diff, applications.after, wanted, false)) continue;
      yield {
        place: resourcePlace(diff, applications, edit),
        identity: [named(`${target.kind} ${target.name}`)],
        message: `This change takes away ${describeResource(maker)}, whose operator seems to make ${describeResource(target)}. ${describeResource(resource)} still names that.`,
        help: 'Keep it, or change what names it as well.',
        related: [{ place: placeOf(resource.origin, ...path), label: describeResource(resource) }],
        applications: [applications.after],
        resource,
        premises: ['absence', 'values', 'merge'],
        absent: target,
      };
    }
}

/**
 * Whether something that Git does not spell out may supply it after the change: an operator, a Job, a
 * script, a person, or Argo CD's own installation. `wasInGit`: the base had it, so whatever the base had beside it is not its maker.
 */
export async function mayComeUnseen(
  diff: FleetDiff,
  application: Application,
  wanted: Wanted,
  wasInGit: boolean,
): Promise<boolean> {
  if (hasUnknown([...wanted.names])) return true;
  if (!wasInGit && isOfArgoCd(diff.head, wanted)) return true;
  const makersOn = async (side: keyof Pair<unknown>) => {
    const deployed = await clusterOn(diff, side, application).possibleMakersOf(wanted);
    const fleet = side === 'after' ? diff.head : diff.base;
    const resources = [...providedByHand(fleet, wanted), ...deployed.map(({ resource }) => resource)];
    return [...resources.map(resourceKey), ...scriptsMaking(fleet.repo, wanted)];
  };
  const makers = await makersOn('after');
  const bystanders = new Set(wasInGit && makers.length > 0 ? await makersOn('before') : []);
  return makers.some((key) => !bystanders.has(key));
}

/** The change moves a chart that was not fetched, while something still names its Service in the old namespace. */
export async function* movedReleases(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  if (!applications.after || before.kind !== valuesKind || !after || after.namespace === before.namespace) return;
  const head = clusterOf(diff.head, applications.after);
  const users = [...(await head.inNamespace(before.namespace)), ...(await head.callersOf(before.namespace))];
  for (const { application, resource } of users)
    for (const { target, path } of referencesOf(resource)) {
      const isOfRelease = target.kind === 'Service' && `${target.name}-`.startsWith(`${before.name}-`);
      if (!isOfRelease || target.namespace !== before.namespace || (await head.provides({ target }))) continue;
      if (await mayComeUnseen(diff, application, wantedObject(target), false)) continue;
      yield {
        place: placeOf(resource.origin, ...path),
        identity: [named(`${target.kind} ${target.name}`)],
        message: `This change moves the release ${before.name} to the namespace ${after.namespace}, but ${describeResource(resource)} still names ${describeResource(target)}.`,
        help: 'Name the new namespace there as well.',
        applications: [application],
        resource,
        premises: ['absence', 'values', 'merge'],
        absent: target,
        absentFrom: await head.deployingTo(before.namespace),
      };
    }
}
