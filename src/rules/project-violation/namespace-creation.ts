import { createdNamespaces, isPreinstalled } from '../../analysis/namespaces.ts';
import { ownerOf } from '../../analysis/owner.ts';
import { destinationOf, hasSyncOption, syncOptionsPath } from '../../argo/application.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/rule.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { once } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, isObject, listAt } from '../../yaml/value.ts';
import { kindRefusalOf } from './resources.ts';
import { describeProject, grounds, remedy } from './verdict.ts';

const option = 'CreateNamespace=true';

function creationRefusal(application: Application) {
  const { namespace: name } = destinationOf(application.value);
  return kindRefusalOf(application, { group: '', kind: 'Namespace', namespace: '', name }, 'cluster');
}

/** The option applies a Namespace, which the project must allow, when it is new or its metadata is managed. */
export function refusedNamespaceCreation(application: Application, fleet: Fleet, base: Fleet | undefined): Match[] {
  const { value, origin, resources } = application;
  const { namespace } = destinationOf(value);
  const refusal = namespace && hasSyncOption(value, option) && creationRefusal(application);
  if (!refusal || resources.some(({ kind, name }) => kind === 'Namespace' && name === namespace)) return [];
  const isManaged = isObject(at(value, 'spec', 'syncPolicy', 'managedNamespaceMetadata'));
  if (!isManaged && (isPreinstalled(namespace) || createdOtherwise(fleet).has(namespace))) return [];
  const isNew = base?.declared.every((old) => destinationOf(old.value).namespace !== namespace);
  const effect = isManaged
    ? `With managedNamespaceMetadata the sync of ${ownerOf(application)} has to apply it, and fails.`
    : `On a cluster that lacks it, the sync of ${ownerOf(application)} fails.`;
  return [
    {
      ...grounds(application, refusal),
      place: placeOf(origin, ...syncOptionsPath, listAt(value, ...syncOptionsPath).indexOf(option)),
      identity: [named(ownerOf(application)), named(describeProject(application)), option],
      severity: isManaged ? 'error' : isNew ? 'warning' : 'notice',
      message: `${describeProject(application)} does not allow the Namespace ${namespace} that ${option} makes. ${effect}`,
      help: `${remedy(application, refusal, '{group: "", kind: Namespace}')}, or create the namespace from another project.`,
    },
  ];
}

const created = new WeakMap<Fleet, ReadonlySet<string>>();

function createdOtherwise(fleet: Fleet): ReadonlySet<string> {
  return once(created, fleet, () => createdNamespaces(fleet, (each) => !creationRefusal(each)));
}
