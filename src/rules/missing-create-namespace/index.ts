import page from '../../../docs/rules/missing-create-namespace.md';
import { ownerOf } from '../../analysis/owner.ts';
import { destinationOf, hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import { isCreated, isUncreated } from '../../cluster/namespaces.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
import { syncOptionFix } from '../../fixes/sync-option.ts';
import type { Application } from '../../fleet/model.ts';
import { describeResource } from '../../kube/resource.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, isObject } from '../../yaml/value.ts';
import { misspeltOptions, option, reliesOnDestination } from './destination.ts';
import { lostNamespaces } from './regressions.ts';

const metadataPath = ['spec', 'syncPolicy', 'managedNamespaceMetadata'];

export const missingCreateNamespace: Rule = {
  id: 'missing-create-namespace',
  severity: 'notice',
  page,
  needsBase: 'partly',
  async application(application, { fleet, diff }) {
    if (hasUnknown(at(application.value, ...syncOptionsPath))) return [];
    const isAbsent = (name: string) => isUncreated(fleet, name);
    const match = await (hasSyncOption(application.value, option) ? elsewhere : without)(application, isAbsent);
    if (!match) return [];
    const namespace = match.resource?.namespace ?? destinationOf(application.value).namespace;
    // Where the change takes away what created the namespace, that one edit is the cause for all who need it.
    const isLost = !match.severity && diff && (await isCreated(diff.base, namespace));
    const cause = isLost && { warnsIfNew: true, sharedCause: namespace };
    return [{ ...match, ...cause, applications: [application], premises: ['spec', ...(match.premises ?? [])] }];
  },
  change: lostNamespaces,
};

type AbsenceTest = (namespace: string) => Promise<boolean>;

async function without(application: Application, isAbsent: AbsenceTest): Promise<Match | undefined> {
  const { value, origin } = application;
  const { namespace } = destinationOf(value);
  const attempts = misspeltOptions(application);
  if (isObject(at(value, ...metadataPath))) {
    return {
      place: placeOf(origin, ...metadataPath),
      identity: [named(ownerOf(application)), 'managedNamespaceMetadata'],
      severity: 'warning',
      message: `${ownerOf(application)} has managedNamespaceMetadata but not ${option}, so Argo CD silently leaves the namespace's labels and annotations alone.`,
      help: `Add ${option} to syncPolicy.syncOptions.`,
      alsoAt: attempts,
      fix: syncOptionFix(application, option),
    };
  }
  if (!reliesOnDestination(application) || !(await isAbsent(namespace))) return undefined;
  return {
    place: placeOf(origin, 'spec', 'destination', 'namespace'),
    identity: [named(ownerOf(application)), 'destination'],
    alsoAt: attempts,
    premises: ['absence'],
    absent: { kind: 'Namespace' },
    message: `Nothing in this repository creates the namespace ${namespace}. On a cluster that lacks it, the first sync of ${application.name} fails.`,
    help: `Add ${option} to syncPolicy.syncOptions, or a Namespace to the source. If it comes from elsewhere, write CreateNamespace=false to say so.`,
  };
}

/** The option creates the destination namespace and no other. */
async function elsewhere(application: Application, isAbsent: AbsenceTest): Promise<Match | undefined> {
  const own = destinationOf(application.value).namespace;
  const others = application.resources.filter(({ namespace }) => namespace !== own && namespace !== '');
  const outsider = others[(await Promise.all(others.map(({ namespace }) => isAbsent(namespace)))).indexOf(true)];
  if (!outsider) return undefined;
  return {
    place: placeOf(outsider.origin, 'metadata', 'namespace'),
    identity: [named(ownerOf(application)), 'other'],
    resource: outsider,
    premises: ['absence'],
    message: `${describeResource(outsider)} is not in the destination namespace, the only one that ${option} creates, and nothing in this repository creates ${outsider.namespace}. On a cluster that lacks it, the sync fails.`,
    help: `Add a Namespace to the source. Making ${outsider.namespace} the destination namespace works too, but moves every resource that names no namespace.`,
    related: [
      { place: placeOf(application.origin, 'spec', 'destination', 'namespace'), label: 'the destination namespace' },
    ],
  };
}
