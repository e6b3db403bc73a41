import { isSkipHook } from '../argo/hooks.ts';
import { placeholderIn } from '../argo/placeholder.ts';
import { mayBeWatched } from '../fleet/files/watched-namespaces.ts';
import type { Fleet, PlannedApplication } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { isDnsSubdomain } from '../kube/selector.ts';
import { servedApi } from '../kube/served.ts';
import { type InvalidField, validate } from '../kube/validate/index.ts';
import { nameFaults } from '../kube/validate/names.ts';
import { kubernetesVersionOf } from '../kube/versions.ts';
import { hasUnknown } from '../template/unknown.ts';
import { formatPath, stringAt } from '../yaml/value.ts';
import type { Counterparts, Pair } from './model.ts';

/**
 * Whether the cluster has an object of the base. Kubernetes has not stored one that it refuses, nor has Argo CD applied
 * one with the hook Skip. An older version may be there, unless it is the name that is refused.
 */
export function isStored({ settings }: Fleet, { value, kind }: Resource): 'yes' | 'maybe' | 'no' {
  const version = kubernetesVersionOf(settings.kubernetesVersion);
  const api = servedApi(stringAt(value, 'apiVersion'), kind, version);
  if (!api && nameFaults(value, false, version.known).some(isSurelyRefused)) return 'no';
  const refused = api && !('sops' in value) ? validate(value, api.schema, version.known).filter(isSurelyRefused) : [];
  if (refused.some(({ path }) => formatPath(path) === 'metadata.name')) return 'no';
  return refused.length > 0 || isSkipHook(value) ? 'maybe' : 'yes';
}

/** A set, a parent or Helm has applied the Application with a name that Kubernetes refuses, so it has never existed. */
export function wasRefused(application: PlannedApplication): boolean {
  const { name, set, parent, root } = application;
  const isSettled =
    ((set ?? parent) !== undefined || root.kind === 'chart') && !hasUnknown(name) && !placeholderIn(name, application);
  return isSettled && name !== '' && !isDnsSubdomain(name);
}

/** The change moves the Application to where Argo CD watches, from a namespace where it seems to have done nothing. */
export function wasUnwatched({ base, head }: Counterparts, { before, after }: Pair<PlannedApplication>): boolean {
  // Argo CD does watch the namespace of the parent that prunes it.
  const hasMoved = ![after.namespace, '', (before.set ?? before).parent?.namespace].includes(before.namespace);
  return hasMoved && !mayBeWatched(base, before.namespace) && mayBeWatched(head, after.namespace);
}

/**
 * A missing field is no sure refusal, as the manifest may patch an existing object. Nor is a value that a tool may
 * still fill in.
 */
function isSurelyRefused({
  type,
  judged,
  clientSide = 'refused',
  serverSide = 'refused',
  mayBeNew,
}: InvalidField): boolean {
  const isSettled =
    typeof judged === 'number' || (typeof judged === 'string' && /^[\w ./-]*$/.test(judged) && !placeholderIn(judged));
  const needsWhole = type === 'missing' || type === 'conflict';
  return clientSide === 'refused' && serverSide === 'refused' && isSettled && !needsWhole && !mayBeNew;
}
