import { type KeyPath, stringAt } from '../yaml/value.ts';
import { factsOf } from './controllers/index.ts';
import type { Resource, ResourceId } from './resource.ts';

/** Where a resource names the Secret that a controller makes from it, if it is of a well-known kind that does that. */
export function secretNamePath(resource: Resource): KeyPath | undefined {
  return factsOf(resource).secret?.names.find((path) => stringAt(resource.value, ...path));
}

export function secretMadeFrom(resource: Resource): ResourceId | undefined {
  const path = secretNamePath(resource);
  return path && { group: '', kind: 'Secret', namespace: resource.namespace, name: stringAt(resource.value, ...path) };
}
