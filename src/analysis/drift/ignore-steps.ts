import { jqLiteral, jqPath } from '../../ignore/jq-text.ts';
import type { Resource } from '../../kube/resource.ts';
import { foldedPath } from '../../kube/string-data.ts';
import { formatPointer } from '../../yaml/pointer.ts';
import { at, type Json } from '../../yaml/value.ts';
import { keyTest, stepLists } from '../ignore/entry-text.ts';
import type { Drift } from './drift.ts';

/** The lists of an ignore rule that hides these fields, and as little else as it can. An empty list is left out. */
export function ignoreStepsFor(resource: Resource, drifts: readonly Drift[]): Record<string, string[]> {
  const isPlain = (drift: Drift) =>
    drift.path.every((key) => typeof key === 'string') && typeof onlyValueOf(resource, drift) !== 'object';
  return stepLists(
    drifts.filter(isPlain).map(({ path }) => formatPointer(foldedPath(resource.value, path))),
    drifts.filter((drift) => !isPlain(drift)).map((drift) => drift.expression ?? expressionFor(resource, drift)),
  );
}

/** The one value that needs hiding, when the other side lacks the field. Any other value should still show. */
function onlyValueOf({ value }: Resource, { cause, path, live }: Drift): Json | undefined {
  return cause === 'default' ? live : cause === 'dropped' ? at(value, ...path) : undefined;
}

/** A list item is picked by its key, or else all are: positions shift. */
function expressionFor(resource: Resource, drift: Drift): string {
  const { path } = drift;
  const only = onlyValueOf(resource, drift);
  if (only === undefined) return jqPath(path, (item) => keyTest(resource, item, [path]));
  return `${jqPath(path, () => undefined)} | select(. == ${jqLiteral(only)})`;
}
