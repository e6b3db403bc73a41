import type { PlannedApplication } from './model.ts';

/**
 * By `lineageOf`, the APIs to offer to the charts of an Application. They come from an earlier load of the same fleet,
 * since they are known only once all of it is loaded.
 */
export type OfferedApis = ReadonlyMap<string, readonly string[]>;

/** Tells an Application from all others in any load of its fleet. */
export function lineageOf({ root, parent, namespace, name }: PlannedApplication): string {
  return [parent ? lineageOf(parent) : root.path, namespace, name].join('\n');
}
