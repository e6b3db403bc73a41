import { type KeyPath, stringAt } from '../yaml/value.ts';
import type { Resource, ResourceId } from './resource.ts';

const ownName = ['metadata', 'name'];

/** Kinds whose controller makes a Secret in their namespace, with the fields that may name it: the first that is set. */
const namePaths = new Map<string, readonly KeyPath[]>([
  ['external-secrets.io/ExternalSecret', [['spec', 'target', 'name'], ownName]],
  ['bitnami.com/SealedSecret', [ownName]],
  ['cert-manager.io/Certificate', [['spec', 'secretName']]],
  ['onepassword.com/OnePasswordItem', [ownName]],
  ['ricoberger.de/VaultSecret', [ownName]],
  ['secrets.hashicorp.com/VaultStaticSecret', [['spec', 'destination', 'name']]],
  ['secrets.hashicorp.com/VaultDynamicSecret', [['spec', 'destination', 'name']]],
]);

/** Where a resource names the Secret that a controller makes from it, if it is of a well-known kind that does that. */
export function secretNamePath({ group, kind, value }: Resource): KeyPath | undefined {
  return namePaths.get(`${group}/${kind}`)?.find((path) => stringAt(value, ...path));
}

export function secretMadeFrom(resource: Resource): ResourceId | undefined {
  const path = secretNamePath(resource);
  return path && { group: '', kind: 'Secret', namespace: resource.namespace, name: stringAt(resource.value, ...path) };
}
