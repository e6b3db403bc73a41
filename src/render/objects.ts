import { identify } from '../kube/resource.ts';
import type { Manifest } from '../yaml/documents.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, isObject, type Json, type KeyPath, listAt, stringAt } from '../yaml/value.ts';
import type { Rendering, UnplacedProblem } from './model.ts';
import type { ObjectDefect } from './problems.ts';

/** Go finds no kind in an object whose `apiVersion` has two slashes. */
export function isManifest(value: Json): boolean {
  return stringAt(value, 'kind') !== '' && stringAt(value, 'apiVersion').split('/').length <= 2;
}

/** Undefined for a sound document, and for one without a `kind`. */
export function faultIn(value: Json): { fault: ObjectDefect; path: KeyPath } | undefined {
  if (stringAt(value, 'kind') === '') return undefined;
  if (!isManifest(value)) return { fault: 'api-version', path: ['apiVersion'] };
  const index = listAt(value, 'items').findIndex((item) => !isManifest(item));
  return index < 0 ? undefined : { fault: 'item', path: ['items', index] };
}

/**
 * Argo CD writes its tracking id into the annotations of everything but CRDs, and gives up on the source at the first
 * that are not all strings.
 */
export function trackingProblems(
  manifests: readonly Manifest[],
  tool: Rendering['tool'],
  isPartial: boolean,
): UnplacedProblem[] {
  // What was not rendered may have brought the value that is missing.
  const isRefused = (text: Json) => typeof text !== 'string' && !(text === null && isPartial);
  for (const { value, origin } of manifests) {
    const annotations = at(value, 'metadata', 'annotations') ?? {};
    const key = isObject(annotations) ? Object.entries(annotations).find(([, text]) => isRefused(text))?.[0] : '';
    if (key === undefined || value.kind === 'CustomResourceDefinition') continue;
    const { kind, name } = identify(value);
    return [
      {
        code: tool === 'helm' ? 'output-annotation-type' : 'annotation-type',
        arguments: { kind, name, key, isNull: at(annotations, key) === null },
        place: () => placeOf(origin, 'metadata', 'annotations', ...(key ? [key] : [])),
      },
    ];
  }
  return [];
}
