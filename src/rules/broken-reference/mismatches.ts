import type { BroughtResource, ResourceEdit } from '../../analysis/resource-edits.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import { type Deployed, deployedBy } from '../../cluster/lookup.ts';
import { clusterOn } from '../../diff/counterparts.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { grants, referenceGrant } from '../../kube/controllers/gateway-api.ts';
import { describeResource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, listAt, sameValue, stringAt } from '../../yaml/value.ts';
import { addressPools } from './address-pools.ts';
import { certificateHosts, sharedCertificates } from './hosts.ts';
import { middlewareNames } from './middlewares.ts';
import type { Fit, Mismatch } from './mismatch.ts';
import { podSecurity } from './pod-security.ts';
import { admissions, referenceGrants } from './refusals.ts';
import { rights } from './rights.ts';
import { selections } from './selections.ts';

const fits: readonly Fit[] = [
  selections,
  admissions,
  referenceGrants,
  middlewareNames,
  certificateHosts,
  podSecurity,
  addressPools,
  sharedCertificates,
  rights,
];

/** The change makes a resource unfit for another, by an edit to either. */
export async function* mismatches(diff: FleetDiff, brought: BroughtResource): AsyncGenerator<Match> {
  const { applications, before, after } = brought;
  const head = clusterOf(diff.head, applications.after);
  const base = clusterOn(diff, 'before', applications.before ?? applications.after);
  const own = deployedBy(applications.after, after);
  for (const { mismatchesOf, usersOf } of fits)
    for (const user of [own, ...((await usersOf?.(head, after)) ?? [])]) {
      const found = (await mismatchesOf(head, user)).filter(({ other }) => user === own || other.resource === after);
      if (found.length === 0) continue;
      const [earlier] =
        user === own && before && applications.before
          ? [deployedBy(applications.before, before)]
          : await base.holdersOf(user.resource);
      // A user that the change brings too speaks for itself.
      if (user !== own && !sameValue(earlier?.resource.value, user.resource.value)) continue;
      const known = earlier ? await mismatchesOf(base, earlier) : [];
      for (const mismatch of found.filter(({ key }) => !known.some((each) => each.key === key))) {
        const { other, absentIn, needsEditOf: field } = mismatch;
        if (field && before && sameValue(at(before.value, ...field), at(after.value, ...field))) continue;
        const [edited, related] = user === own ? [mismatch, other] : [other, { ...user, path: mismatch.path }];
        yield {
          ...matchOf(user, mismatch),
          place: resourcePlace(diff, applications, brought, { before: edited.path, after: edited.path }),
          related: [
            { place: placeOf(related.resource.origin, ...related.path), label: describeResource(related.resource) },
          ],
          absentFrom: absentIn ? await head.deployingTo(absentIn) : [],
        };
      }
    }
}

/** The change deletes or narrows the ReferenceGrant that an unedited route or Gateway relies on. */
export async function* withdrawnGrants(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before: grant, removal } = edit;
  if (grant.kind !== referenceGrant.kind || grant.group !== referenceGrant.group || removal?.why === 'guard') return;
  const [base, head] = [clusterOn(diff, 'before', applications.before), clusterOn(diff, 'after', applications.before)];
  const namespaces = new Set(listAt(grant.value, 'spec', 'from').map((each) => stringAt(each, 'namespace')));
  for (const namespace of namespaces)
    for (const user of await head.inNamespace(namespace))
      for (const mismatch of await referenceGrants.mismatchesOf(head, user)) {
        const { target, absentIn } = mismatch;
        if (target?.namespace !== grant.namespace || !grants(grant.value, user.resource, target)) continue;
        const [earlier] = await base.holdersOf(user.resource);
        if (!sameValue(earlier?.resource.value, user.resource.value)) continue;
        yield {
          ...matchOf(user, mismatch),
          place: resourcePlace(diff, applications, edit, { before: ['spec'], after: ['spec'] }),
          related: [{ place: placeOf(user.resource.origin, ...mismatch.path), label: describeResource(user.resource) }],
          absentFrom: absentIn ? await head.deployingTo(absentIn) : [],
        };
      }
}

function matchOf({ application, resource }: Deployed, { key, message, help, other, absentIn }: Mismatch) {
  return {
    identity: [named(`${resource.kind} ${resource.name}`), key],
    message,
    help,
    applications: [application],
    resource,
    neighbours: [other],
    premises: absentIn ? ['absence', 'values', 'merge'] : ['values', 'merge'],
  } satisfies Partial<Match>;
}
