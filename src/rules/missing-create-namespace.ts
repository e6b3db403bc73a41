import page from '../../docs/rules/missing-create-namespace.md';
import { ownerOf } from '../analysis/owner.ts';
import { optionMistakes } from '../analysis/sync-options.ts';
import { destinationOf, hasSyncOption, syncOptionsPath } from '../argo/application.ts';
import { isCreated, isPreinstalled } from '../cluster/namespaces.ts';
import { named } from '../findings/identity.ts';
import type { Match } from '../findings/match.ts';
import type { Rule } from '../findings/rule.ts';
import { syncOptionFix } from '../fixes/sync-option.ts';
import { type Application, lacksChart } from '../fleet/model.ts';
import { describeResource } from '../kube/resource.ts';
import { hasUnknown } from '../template/unknown.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, isObject, listAt } from '../yaml/value.ts';

const option = 'CreateNamespace=true';
const metadataPath = ['spec', 'syncPolicy', 'managedNamespaceMetadata'];

export const missingCreateNamespace: Rule = {
  id: 'missing-create-namespace',
  severity: 'notice',
  page,
  async application(application, { fleet }) {
    if (hasUnknown(at(application.value, ...syncOptionsPath))) return [];
    const isAbsent = async (name: string) =>
      name !== '' && !isPreinstalled(name) && !hasUnknown(name) && !(await isCreated(fleet, name));
    const match = await (hasSyncOption(application.value, option) ? elsewhere : without)(application, isAbsent);
    return match ? [{ ...match, applications: [application], premises: ['spec', ...(match.premises ?? [])] }] : [];
  },
};

type AbsenceTest = (namespace: string) => Promise<boolean>;

async function without(application: Application, isAbsent: AbsenceTest): Promise<Match | undefined> {
  const { value, origin, resources, sources } = application;
  const { namespace } = destinationOf(value);
  const options = listAt(value, ...syncOptionsPath).map((item) => (typeof item === 'string' ? item : ''));
  const isDeclined = options.some((text) => /createnamespace\W+false/i.test(text));
  const attempts = optionMistakes(options, 'application', undefined)
    .filter(({ index, correction }) => correction === option || /createnamespace/i.test(options[index] ?? ''))
    .map(({ index }) => placeOf(origin, ...syncOptionsPath, index));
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
  // Nearly every chart needs its namespace.
  const isNeeded = sources.some(lacksChart) || resources.some((resource) => resource.namespace === namespace);
  if (isDeclined || !isNeeded || !(await isAbsent(namespace))) return undefined;
  return {
    place: placeOf(origin, 'spec', 'destination', 'namespace'),
    identity: [named(ownerOf(application)), 'destination'],
    alsoAt: attempts,
    premises: ['absence'],
    absentKind: 'Namespace',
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
