import { perObject } from '../memo.ts';
import { at, type Json, type JsonObject, type KeyPath, listAt, mapValues, objectAt } from '../yaml/value.ts';
import { everyFact } from './controllers/index.ts';
import { itemPaths } from './controllers/reading.ts';
import type { Resource } from './resource.ts';
import { labelText } from './selector.ts';

const template = ['spec', 'template'];
const templatePaths: readonly KeyPath[] = [template, ['spec', 'jobTemplate', ...template], ...everyFact('podTemplate')];

/**
 * Where a workload keeps its pods' `metadata` and `spec`; the empty path for a Pod. Custom resources that are shaped
 * like a Deployment, such as a Rollout, count too. A template without containers does not.
 */
export const podTemplatePath = perObject((value: JsonObject): KeyPath | undefined => {
  const paths = value.kind === 'Pod' ? [[]] : templatePaths;
  return paths.find((path) => listAt(value, ...path, 'spec', 'containers').length > 0);
});

export function podSpecPath(value: JsonObject): KeyPath | undefined {
  const path = podTemplatePath(value);
  return path && [...path, 'spec'];
}

/** The labels that a workload gives its pods; undefined for anything else. */
export function podLabelsOf(value: JsonObject): Record<string, string> | undefined {
  const path = podTemplatePath(value);
  return path && mapValues(objectAt(value, ...path, 'metadata', 'labels'), labelText);
}

/** A workload's containers, init containers first, each with its path from the top of the workload. */
export const containersOf = perObject((value: JsonObject): readonly { container: Json; path: KeyPath }[] => {
  const pod = podSpecPath(value);
  if (!pod) return [];
  return ['initContainers', 'containers'].flatMap((list) =>
    listAt(value, ...pod, list).map((container, index) => ({ container, path: [...pod, list, index] })),
  );
});

/** The parts of `registry:5000/web:1.4@sha256:…`. One that is not written is empty. */
export function parseImage(image: string): { name: string; tag: string; digest: string } {
  const [tagged = '', digest = ''] = image.split('@');
  const colon = tagged.lastIndexOf(':');
  if (colon <= tagged.lastIndexOf('/')) return { name: tagged, tag: '', digest };
  return { name: tagged.slice(0, colon), tag: tagged.slice(colon + 1), digest };
}

/** A StatefulSet with `whenScaled: Delete`: Kubernetes deletes the claims of each pod that it loses. */
export function losesClaimsWhenScaled({ group, kind, value }: Resource): boolean {
  const policy = at(value, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenScaled');
  return group === 'apps' && kind === 'StatefulSet' && policy === 'Delete';
}

/** The items of a container's command and arguments, and the values of its variables. */
export function wordPathsOf(value: JsonObject, container: KeyPath): KeyPath[] {
  return [
    ...['command', 'args'].flatMap((field) => itemPaths(value, ...container, field)),
    ...itemPaths(value, ...container, 'env').map((variable) => [...variable, 'value']),
  ];
}
