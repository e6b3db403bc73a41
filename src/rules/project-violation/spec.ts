import { ownerOf } from '../../analysis/owner.ts';
import { type Destination, destinationOf, sourcesOf } from '../../argo/application.ts';
import { inOtherNamespaces } from '../../argo/project/lookup.ts';
import {
  destinationRefusal,
  type ProjectRefusal,
  sourceNamespaceRefusal,
  sourceRefusal,
} from '../../argo/project/refusals.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { hasUnknown } from '../../template/unknown.ts';
import { placeOf } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';
import { describeProject, grounds, refusalOf, remedy } from './verdict.ts';

const blocked = (application: Application) =>
  `so Argo CD does not sync ${application.set ? 'the affected Applications of ' : ''}${ownerOf(application)}`;

/** The project's list that refuses. */
function listOf({ origin, field }: ProjectRefusal): string {
  const { file, line } = placeOf(origin);
  return `${file}:${line} ${field}`;
}

export function refusedSources(application: Application): Match[] {
  return sourcesOf(application.value).flatMap(({ value, path }) => {
    const url = stringAt(value, 'repoURL');
    const refusal = url && refusalOf(application, `source ${url}`, (project) => sourceRefusal(project, url));
    if (!refusal) return [];
    return {
      ...grounds(application, refusal),
      place: placeOf(application.origin, ...path, 'repoURL'),
      identity: [named(ownerOf(application)), named(describeProject(application)), 'sourceRepos', url],
      sharedCause: `${listOf(refusal)} ${url}`,
      message: `${describeProject(application)} does not allow the repository ${url}, ${blocked(application)}.`,
      help: `${remedy(application, refusal, url)}, or use a repository that it allows. HTTPS and SSH addresses differ, a final / counts, and * stops at /.`,
    };
  });
}

/** Whether the project refuses a namespace on the Application's cluster. */
export function namespaceRefusal(application: Application, namespace: string): ProjectRefusal | undefined {
  const destination = destinationOf(application.value);
  // With both or neither, Argo CD stops before it asks the project. That is invalid-manifest's finding.
  if ((destination.name === '') === (destination.server === '')) return undefined;
  return refusalOf(application, `destination ${destination.name} ${destination.server} ${namespace}`, (project) =>
    destinationRefusal(project, destination, namespace),
  );
}

/** The entry of `destinations` that would allow a namespace. */
export function destinationEntry({ name, server }: Destination, namespace: string): string {
  const pattern = (text: string) => (text === '' || hasUnknown(text) ? '"*"' : text);
  return `{${name ? 'name' : 'server'}: ${pattern(name || server)}, namespace: ${pattern(namespace)}}`;
}

export function refusedDestination(application: Application): Match[] {
  const destination = destinationOf(application.value);
  const { name, server, namespace } = destination;
  const refusal = namespaceRefusal(application, namespace);
  if (!refusal) return [];
  // Where some namespace is allowed on the cluster, the namespace is the line to edit.
  const allowsCluster = application.project.candidates.some(({ destinations }) =>
    destinations.some((entry) => !namespaceRefusal(application, entry.namespace)),
  );
  const what = namespace ? `the namespace ${namespace}` : 'a destination without a namespace';
  const cluster = hasUnknown(name || server) ? 'any cluster' : name || server;
  const isUnlisted =
    !allowsCluster && refusal.field === 'destinations' && !refusal.forbidden && !hasUnknown(name || server);
  const fault = isUnlisted ? `does not list the cluster ${cluster}` : `does not allow ${what} on ${cluster}`;
  const others = isUnlisted ? ', and likewise each other namespace that is used on that cluster' : '';
  const field = allowsCluster ? 'namespace' : name ? 'name' : 'server';
  return [
    {
      ...grounds(application, refusal),
      place: placeOf(application.origin, 'spec', 'destination', field),
      identity: [named(ownerOf(application)), named(describeProject(application)), 'destinations'],
      sharedCause: `${listOf(refusal)} ${cluster} ${allowsCluster ? namespace : ''}`,
      message: `${describeProject(application)} ${fault}, ${blocked(application)}.`,
      help: `${remedy(application, refusal, destinationEntry(destination, namespace))}${others}, or deploy to a destination that it allows.`,
    },
  ];
}

export function refusedSourceNamespace(application: Application): Match[] {
  const { namespace, origin, set } = application;
  const refusal = refusalOf(application, 'own namespace', (project) =>
    inOtherNamespaces(project.definition, application) ? sourceNamespaceRefusal(project, namespace) : undefined,
  );
  if (!refusal) return [];
  const home = application.project.candidates[0]?.definition.namespace;
  return [
    {
      ...grounds(application, refusal),
      place: placeOf(set?.origin ?? origin, 'metadata', 'namespace'),
      identity: [named(ownerOf(application)), named(describeProject(application)), 'sourceNamespaces'],
      sharedCause: `${listOf(refusal)} ${namespace}`,
      message: `${describeProject(application)} is in ${home} and takes no Applications from the namespace ${namespace}, ${blocked(application)}.`,
      help: `${remedy(application, refusal, namespace)}, or put both in Argo CD's namespace.`,
    },
  ];
}
