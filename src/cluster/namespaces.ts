import { destinationOf, hasSyncOption } from '../argo/application.ts';
import { givenNamespacesOf } from '../fleet/files/given-namespaces.ts';
import type { Fleet, PlannedApplication } from '../fleet/model.ts';
import { factsOf, kindsWith } from '../kube/controllers/index.ts';
import type { Resource, ResourceId } from '../kube/resource.ts';
import { append } from '../lists.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { rendersOf } from './load.ts';
import { lookUp } from './lookup.ts';
import type { Renders } from './renders.ts';

const namespaceKinds = kindsWith('makesNamespace');

/** A cluster that runs Argo CD has it from the start. */
export function isPreinstalled(namespace: string): boolean {
  return /^(default|argocd|kube-.*|openshift(-.*)?)$/.test(namespace);
}

export function makesNamespace(id: ResourceId): boolean {
  return factsOf(id).makesNamespace === true;
}

const madeKeys = (resource: Resource) => (makesNamespace(resource) ? [resource.name] : []);

/**
 * Whether the namespace exists, as far as Git shows on any cluster: something creates it, may create it, or is an
 * Application in it. `mayCreate` selects the Applications whose `CreateNamespace=true` counts.
 */
export async function isCreated(
  fleet: Fleet,
  namespace: string,
  mayCreate: (application: PlannedApplication) => boolean = () => true,
): Promise<boolean> {
  const declared = declaredNamespaces(fleet).get(namespace);
  if (declared?.some((creator) => !creator || mayCreate(creator))) return true;
  const renders = rendersOf(fleet);
  await renders.demand(`makes ${namespace}`, (all) => all.makingNamespace(namespace, namespaceKinds));
  return lookUp(fleet, madeKeys, [namespace]).length > 0 || givenNamespaces(fleet).has(namespace);
}

/** A new cluster would lack the namespace. */
export async function isUncreated(fleet: Fleet, namespace: string): Promise<boolean> {
  if (namespace === '' || isPreinstalled(namespace) || hasUnknown(namespace)) return false;
  return !(await isCreated(fleet, namespace));
}

const declaredByList = new WeakMap<Fleet['declared'], Map<string, (PlannedApplication | undefined)[]>>();

/**
 * The namespaces that are known without a render. Each maps to the Applications that have `CreateNamespace=true` for
 * it, and to `undefined` if it exists regardless of them.
 */
export function declaredNamespaces({
  roots,
  applications,
  declared,
  sets,
}: Fleet): ReadonlyMap<string, readonly (PlannedApplication | undefined)[]> {
  return once(declaredByList, declared, () => {
    const creators = new Map<string, (PlannedApplication | undefined)[]>();
    const certain = new Set([
      ...roots.flatMap(({ resources }) => resources.flatMap(madeKeys)),
      ...[...applications, ...sets].map(({ namespace }) => namespace),
    ]);
    for (const namespace of certain) append(creators, namespace, undefined);
    for (const each of declared)
      if (hasSyncOption(each.value, 'CreateNamespace=true'))
        append(creators, destinationOf(each.value).namespace, each);
    return creators;
  });
}

const givenByRenders = new WeakMap<Renders, { names: Set<string>; size: number }>();

/**
 * The namespaces named in values for an unfetched chart, by the Applications rendered so far. The chart may create
 * them.
 */
function givenNamespaces(fleet: Fleet): ReadonlySet<string> {
  const renders = rendersOf(fleet);
  const given = once(givenByRenders, renders, () => ({ names: new Set<string>(), size: 0 }));
  for (const application of renders.done.slice(given.size))
    for (const name of givenNamespacesOf(fleet.repo, application)) given.names.add(name);
  given.size = renders.done.length;
  return given.names;
}
