import { once } from '../memo.ts';
import { at, type KeyPath, listAt, stringAt } from '../yaml/value.ts';
import { factsOf } from './controllers/index.ts';
import { keysAt, pathsLike } from './controllers/reading.ts';
import type { Reference } from './reference.ts';
import { valuesKind } from './release-values.ts';
import type { Resource, ResourceId } from './resource.ts';
import { secretMadeFrom, secretNamePath } from './secret-makers.ts';
import { valueProvisionsOf } from './value-references.ts';

/** An object that a resource is, or that a controller makes from it. */
export interface Provision {
  target: ResourceId;
  /** Of the object's name, in the resource. */
  path: KeyPath;
  /** Its keys, its sections, or its ports by number and by name; undefined when Git does not show them all. */
  parts?: readonly { value: string | number; path: KeyPath; isTarget?: boolean }[];
  isHeadless?: boolean;
}

type Parts = Provision['parts'];

const provisionsByRelease = new WeakMap<Resource, Provision[]>();

/** The resource itself, and the Secret or the Services that a controller makes for it. For a release, what its values say that it makes. */
export function provisionsOf(resource: Resource): Provision[] {
  const { group, kind, namespace, name } = resource;
  if (kind === valuesKind) return once(provisionsByRelease, resource, () => valueProvisionsOf(resource));
  const isHeadless = kind === 'Service' && stringAt(resource.value, 'spec', 'clusterIP') === 'None';
  const own = {
    target: { group, kind, namespace, name },
    path: ['metadata', 'name'],
    parts: partsOf(resource),
    isHeadless,
  };
  const [target, path] = [secretMadeFrom(resource), secretNamePath(resource)];
  const { secret, secretNames, serviceSuffixes = [] } = factsOf(resource);
  const secrets = (secretNames ? pathsLike(resource.value, secretNames) : []).map((each) => ({
    target: { group: '', kind: 'Secret', namespace, name: stringAt(resource.value, ...each) },
    path: each,
  }));
  const services = serviceSuffixes.map((suffix) => ({
    target: { group: '', kind: 'Service', namespace, name: name + suffix },
    path: own.path,
  }));
  return [
    own,
    ...(target && path ? [{ target, path, parts: secret?.keys?.(resource.value) }] : []),
    ...secrets,
    ...services,
  ];
}

/** Whether the object has the key or port that a reference to it needs. */
export function hasPart({ parts, isHeadless }: Provision, part: Reference['part']): boolean {
  if (!part || !parts || (isHeadless && part.isDialled)) return true;
  return parts.some(
    ({ value, isTarget }) => (value === part.value || value === part.older) && (!isTarget || part.mayBeTarget),
  );
}

function partsOf({ group, kind, value }: Resource): Parts {
  const { sections } = factsOf({ group, kind });
  if (sections) return pathsLike(value, sections).map((path) => ({ value: stringAt(value, ...path), path }));
  if (group !== '') return undefined;
  if (kind === 'ConfigMap') return keysAt(value, ['data'], ['binaryData']);
  if (kind === 'Secret') return keysAt(value, ['data'], ['stringData']);
  if (kind !== 'Service' || stringAt(value, 'spec', 'type') === 'ExternalName') return undefined;
  return listAt(value, 'spec', 'ports').flatMap((port, index) =>
    ['port', 'name', 'targetPort'].flatMap((field) => {
      const found = at(port, field);
      const path = ['spec', 'ports', index, field];
      return typeof found === 'string' || typeof found === 'number'
        ? [{ value: found, path, isTarget: field === 'targetPort' }]
        : [];
    }),
  );
}
