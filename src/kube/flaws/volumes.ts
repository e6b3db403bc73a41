import { at, listAt, stringAt } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { itemPaths } from '../controllers/reading.ts';
import { containersOf, podSpecPath } from '../pods.ts';
import type { Resource } from '../resource.ts';

/** A pod has claims among its volumes, and its containers mount none of them. */
export function unmountedClaims({ value }: Resource): Flaw[] {
  const pod = podSpecPath(value);
  const containers = containersOf(value).map(({ container }) => container);
  // A manifest without images is a patch, and an injected sidecar may mount anything.
  if (!pod || containers.length === 0 || !containers.every((each) => at(each, 'image'))) return [];
  const mounts = containers
    .flatMap((each) => [...listAt(each, 'volumeMounts'), ...listAt(each, 'volumeDevices')])
    .map((each) => stringAt(each, 'name'));
  const volumes = itemPaths(value, ...pod, 'volumes');
  // A mount that names no volume is reported as that.
  if (mounts.some((name) => !volumes.some((path) => stringAt(value, ...path, 'name') === name))) return [];
  const claims = volumes.filter((path) => at(value, ...path, 'persistentVolumeClaim'));
  // Beside a claim that is mounted, another is mostly left over from a copy.
  if (claims.some((path) => mounts.includes(stringAt(value, ...path, 'name')))) return [];
  return claims.flatMap((path) => {
    const [name, claim] = [
      stringAt(value, ...path, 'name'),
      stringAt(value, ...path, 'persistentVolumeClaim', 'claimName'),
    ];
    if (claim === '' || JSON.stringify(at(value, ...pod.slice(0, -1), 'metadata', 'annotations') ?? '').includes(name))
      return [];
    return {
      path: [...path, 'name'],
      problem: `has the claim ${claim} as its volume ${name}, which no container mounts. Nothing will be stored there.`,
      help: 'Add it to volumeMounts, or remove the volume.',
      isOfWhole: true,
    };
  });
}
