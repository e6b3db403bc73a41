import { once } from '../../memo.ts';
import { unknown } from '../../template/unknown.ts';
import { at, type Json, type JsonObject, type KeyPath, listAt, objectAt, stringAt } from '../../yaml/value.ts';
import type { NameField, Overwrite, Placed, SecretKey } from './controller.ts';

export const ownName: KeyPath = ['metadata', 'name'];

/** Reads `name` or `namespace/name`. */
export function qualifiedName(text: string): { name: string; namespace?: string } {
  const [name = '', namespace] = text.split('/').reverse();
  return { name, namespace };
}

export function itemPaths(value: JsonObject, ...list: KeyPath): KeyPath[] {
  return listAt(value, ...list).map((_, index) => [...list, index]);
}

/** The keys of these maps. Undefined when there is none: such an object is there for a controller to fill. */
export function keysAt(value: JsonObject, ...maps: KeyPath[]): SecretKey[] | undefined {
  const keys = maps.flatMap((map) =>
    Object.keys(objectAt(value, ...map)).map((key) => ({ value: key, path: [...map, key] })),
  );
  return keys.length > 0 ? keys : undefined;
}

/** A replica count, with the fallback when it is left out. Undefined when it is no number. */
export function replicaCountOf(value: Json | undefined, fallback?: number): number | undefined {
  return typeof value === 'number' ? value : (value ?? null) === null ? fallback : undefined;
}

const keysByPattern = new Map<string, string[]>();

/**
 * The fields that the object has at a path with dots, in which `*` is any item of a list. Unlike `fieldsOf` in
 * render/, it matches case exactly and never changes the object.
 */
export function pathsLike(value: JsonObject, pattern: string): KeyPath[] {
  const keys = once(keysByPattern, pattern, () => pattern.split('.'));
  const found: KeyPath[] = [];
  const path: (string | number)[] = [];
  const visit = (part: Json | undefined, depth: number) => {
    const key = keys[depth];
    if (part === undefined) return;
    if (key === undefined) found.push([...path]);
    else
      for (const step of key === '*' ? listAt(part).keys() : [key]) {
        path[depth] = step;
        visit(at(part, step), depth + 1);
      }
  };
  visit(value, 0);
  return found;
}

const bundlePatterns = {
  'admissionregistration.k8s.io/MutatingWebhookConfiguration': 'webhooks.*.clientConfig.caBundle',
  'admissionregistration.k8s.io/ValidatingWebhookConfiguration': 'webhooks.*.clientConfig.caBundle',
  'apiextensions.k8s.io/CustomResourceDefinition': 'spec.conversion.webhook.clientConfig.caBundle',
  'apiregistration.k8s.io/APIService': 'spec.caBundle',
};

/** The `overwrites` of something that injects a CA wherever `isAsked` holds for an object and its `caBundle`. */
export function injectedBundles(
  reason: string,
  isAsked: (annotations: JsonObject, bundle: Json | undefined) => boolean,
): Record<string, (value: JsonObject) => Overwrite[]> {
  const overwritesAt = (pattern: string) => (value: JsonObject) =>
    pathsLike(value, pattern).flatMap((path): Overwrite[] => {
      const bundle = at(value, ...path);
      if (!isAsked(objectAt(value, 'metadata', 'annotations'), bundle)) return [];
      return [{ path, reason, cure: 'delete', isOnlyClientSide: !bundle }];
    });
  return Object.fromEntries(Object.entries(bundlePatterns).map(([kind, pattern]) => [kind, overwritesAt(pattern)]));
}

/** A Service, with its `port` beside its `name`. */
export function backendAt(at: string): NameField {
  return { use: 'backend', at, kinds: ['/Service'], port: (path) => [...path.slice(0, -1), 'port'] };
}

export function certificateAt(at: string): NameField {
  return { use: 'certificate', at, kinds: ['/Secret'] };
}

/** Reads the labels of an object's Namespace. Where Git lacks that, only the one with its name is known. */
export function namespaceLabelOf({
  namespace,
  namespaceLabels: labels,
}: Omit<Placed, 'value'>): (key: string) => string | undefined {
  return (key) => {
    if (key === 'kubernetes.io/metadata.name') return namespace;
    return labels ? (Object.hasOwn(labels, key) ? stringAt(labels, key) : undefined) : unknown(key);
  };
}

/** `*.example.com` stands for any name that ends in `.example.com`, and no host name for all. */
export function hostsOverlap(a: string, b: string): boolean {
  const covers = (pattern: string, host: string) => pattern.startsWith('*') && host.endsWith(pattern.slice(1));
  return a === b || b === '' || covers(a, b) || covers(b, a);
}

/** From `group/Kind`, in which the core group is empty. */
export function parseKind(text: string): { group: string; kind: string } {
  const [group = '', kind = ''] = text.split('/');
  return { group, kind };
}
