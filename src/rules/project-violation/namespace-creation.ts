import { isDestination } from '../../analysis/declared.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { destinationOf, hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import { isCreated, isPreinstalled } from '../../cluster/namespaces.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application, Fleet, PlannedApplication } from '../../fleet/model.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, isObject, listAt } from '../../yaml/value.ts';
import { kindRefusalOf } from './resources.ts';
import { describeProject, grounds, remedy } from './verdict.ts';

const option = 'CreateNamespace=true';

function creationRefusal(application: PlannedApplication) {
  const { namespace: name } = destinationOf(application.value);
  return kindRefusalOf(application, { group: '', kind: 'Namespace', namespace: '', name }, 'cluster');
}

/** The option applies a Namespace, which the project must allow, when it is new or its metadata is managed. */
export async function refusedNamespaceCreation(
  application: Application,
  fleet: Fleet,
  base: Fleet | undefined,
): Promise<Match[]> {
  const { value, origin, resources } = application;
  const { namespace } = destinationOf(value);
  const refusal = namespace && hasSyncOption(value, option) && creationRefusal(application);
  if (!refusal || resources.some(({ kind, name }) => kind === 'Namespace' && name === namespace)) return [];
  const isManaged = isObject(at(value, 'spec', 'syncPolicy', 'managedNamespaceMetadata'));
  if (
    !isManaged &&
    (isPreinstalled(namespace) || (await isCreated(fleet, namespace, (each) => !creationRefusal(each))))
  )
    return [];
  const isNew = base && !isDestination(base, namespace);
  const effect = isManaged
    ? `With managedNamespaceMetadata the sync of ${ownerOf(application)} has to apply it, and fails.`
    : `On a cluster that lacks it, the sync of ${ownerOf(application)} fails.`;
  return [
    {
      ...grounds(application, refusal),
      place: placeOf(origin, ...syncOptionsPath, listAt(value, ...syncOptionsPath).indexOf(option)),
      identity: [named(ownerOf(application)), named(describeProject(application)), option],
      severity: isManaged ? 'error' : isNew ? 'warning' : 'notice',
      warnsIfNew: true,
      message: `${describeProject(application)} does not allow the Namespace ${namespace} that ${option} makes. ${effect}`,
      help: `${remedy(application, refusal, '{group: "", kind: Namespace}')}, or create the namespace from another project.`,
    },
  ];
}
