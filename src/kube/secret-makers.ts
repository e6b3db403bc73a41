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

/** The Secret that a controller makes from the resource, if it is of a well-known kind that does that. */
export function secretMadeFrom({ group, kind, namespace, value }: Resource): ResourceId | undefined {
  const name = namePaths
    .get(`${group}/${kind}`)
    ?.map((path) => stringAt(value, ...path))
    .find(Boolean);
  return name ? { group: '', kind: 'Secret', namespace, name } : undefined;
}
