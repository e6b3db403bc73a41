import { at, formatPath } from '../../yaml/value.ts';
import type { Flaw } from '../controllers/controller.ts';
import { factsOf } from '../controllers/index.ts';
import { pathsLike } from '../controllers/reading.ts';
import { isBuiltIn } from '../kinds.ts';
import type { Resource } from '../resource.ts';

/** The lists on the way to the names that a custom resource holds are known without its CRD. */
export function misshapenLists(resource: Resource): Flaw[] {
  const { group, kind, value } = resource;
  const names = isBuiltIn(group, kind) ? [] : (factsOf(resource).names ?? []);
  const lists = new Set(
    names.flatMap(({ at: pattern }) => Array.from(pattern.matchAll(/\.\*/g), ({ index }) => pattern.slice(0, index))),
  );
  return [...lists]
    .flatMap((pattern) => pathsLike(value, pattern))
    .filter((path) => at(value, ...path) !== null && !Array.isArray(at(value, ...path)))
    .map((path) => ({
      path,
      problem: `has no list at ${formatPath(path)}. Its CRD refuses that, so the sync fails.`,
      help: 'Start each item with a dash.',
    }));
}
