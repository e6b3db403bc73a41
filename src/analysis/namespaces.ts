import { destinationOf, hasSyncOption } from '../argo/application.ts';
import { givenNamespacesOf } from '../fleet/files/given-namespaces.ts';
import type { Application, Fleet } from '../fleet/model.ts';

/** Kinds that bring a namespace of their own name into being. */
export const namespaceKinds = new Set([
  '/Namespace',
  'project.openshift.io/Project',
  'project.openshift.io/ProjectRequest',
  'kargo.akuity.io/Project',
  'kubeflow.org/Profile',
  'hnc.x-k8s.io/SubnamespaceAnchor',
]);

/** A cluster that runs Argo CD has it from the start. */
export function isPreinstalled(namespace: string): boolean {
  return /^(default|argocd|kube-.*|openshift(-.*)?)$/.test(namespace);
}

/** Those that the repository makes, may make or lives in. `mayCreate` says whose `CreateNamespace=true` counts. */
export function createdNamespaces(
  { repo, roots, applications, declared, sets }: Fleet,
  mayCreate: (application: Application) => boolean = () => true,
): Set<string> {
  const resources = [...roots, ...applications].flatMap((each) => each.resources);
  const creators = declared.filter((each) => hasSyncOption(each.value, 'CreateNamespace=true') && mayCreate(each));
  return new Set([
    ...resources.filter(({ group, kind }) => namespaceKinds.has(`${group}/${kind}`)).map(({ name }) => name),
    ...creators.map(({ value }) => destinationOf(value).namespace),
    ...applications.flatMap((application) => givenNamespacesOf(repo, application)),
    ...[...applications, ...sets].map(({ namespace }) => namespace),
  ]);
}
