import type { Manifest } from '../yaml/documents.ts';
import { type JsonObject, stringAt } from '../yaml/value.ts';
import { isClusterScoped } from './kinds.ts';

export interface ResourceId {
  /** Empty for the core group. */
  group: string;
  kind: string;
  /** After defaulting to the destination's; empty for a cluster-scoped resource. */
  namespace: string;
  name: string;
}

/** A Kubernetes object as Argo CD would apply it. */
export interface Resource extends Manifest, ResourceId {}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

export function identify(value: JsonObject, defaultNamespace = ''): ResourceId {
  const group = groupOf(stringAt(value, 'apiVersion'));
  const kind = stringAt(value, 'kind');
  const namespace = isClusterScoped(group, kind) ? '' : stringAt(value, 'metadata', 'namespace') || defaultNamespace;
  return { group, kind, namespace, name: stringAt(value, 'metadata', 'name') };
}

export function toResource(manifest: Manifest, defaultNamespace = ''): Resource {
  const { value, origin, duplicates } = manifest;
  const { group, kind, namespace, name } = identify(value, defaultNamespace);
  return { value, origin, duplicates, group, kind, namespace, name };
}

export function resourceKey({ group, kind, namespace, name }: ResourceId): string {
  return `${group}/${kind}/${namespace}/${name}`;
}

/** `Deployment shop/web` */
export function describeResource({ kind, namespace, name }: Omit<ResourceId, 'group'>): string {
  return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}

export function annotation(value: JsonObject, name: string): string {
  return stringAt(value, 'metadata', 'annotations', name);
}

/** The items of an annotation that Argo CD splits at commas. */
export function annotationItems(value: JsonObject, name: string): string[] {
  const text = annotation(value, name);
  if (text === '') return [];
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

export type Kind = Pick<ResourceId, 'group' | 'kind'>;
