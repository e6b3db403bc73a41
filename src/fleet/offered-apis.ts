import type { PlannedApplication } from './model.ts';

/**
 * The APIs of their cluster that followed Applications were seen to need, by `lineageOf`. What a chart deploys can depend
 * on them, and they are known only once the whole fleet is.
 */
export type OfferedApis = ReadonlyMap<string, readonly string[]>;

/** Tells an Application from all others in any load of its fleet. */
export function lineageOf({ root, parent, namespace, name }: PlannedApplication): string {
  return [parent ? lineageOf(parent) : root.path, namespace, name].join('\n');
}
