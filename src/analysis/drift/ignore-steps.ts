import { mergeKeysAt } from '../../kube/kinds.ts';
import type { Resource } from '../../kube/resource.ts';
import { formatPointer } from '../../yaml/pointer.ts';
import { at, type Json } from '../../yaml/value.ts';
import type { Drift } from './drift.ts';

/** The lists of an ignore rule that hides these fields, and as little else as it can. An empty list is left out. */
export function ignoreStepsFor(resource: Resource, drifts: readonly Drift[]): Record<string, string[]> {
  const isPlain = (drift: Drift) =>
    drift.path.every((key) => typeof key === 'string') && typeof onlyValueOf(resource, drift) !== 'object';
  const steps = {
    jsonPointers: drifts.filter(isPlain).map(({ path }) => formatPointer(path)),
    jqPathExpressions: drifts
      .filter((drift) => !isPlain(drift))
      .map((drift) => drift.expression ?? expressionFor(resource, drift)),
  };
  return Object.fromEntries(
    Object.entries(steps).flatMap(([key, list]) => (list.length > 0 ? [[key, [...new Set(list)]]] : [])),
  );
}

/** The one value that needs hiding, when the other side lacks the field. Any other value should still show. */
function onlyValueOf({ value }: Resource, { cause, path, live }: Drift): Json | undefined {
  return cause === 'default' ? live : cause === 'dropped' ? at(value, ...path) : undefined;
}

/** A list item is picked by its key, or else all are: positions shift. */
function expressionFor(resource: Resource, drift: Drift): string {
  const { group, kind, value } = resource;
  const only = onlyValueOf(resource, drift);
  const steps = drift.path.map((key, index) => {
    if (typeof key === 'string') return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `.${JSON.stringify(key)}`;
    const [field = 'name'] = mergeKeysAt(group, kind, drift.path.slice(0, index));
    const label = only === undefined ? at(value, ...drift.path.slice(0, index + 1), field) : undefined;
    return label ? `[]? | select(.${field} == ${JSON.stringify(label)}) | ` : '[]?';
  });
  return steps.join('') + (only === undefined ? '' : ` | select(. == ${JSON.stringify(only)})`);
}
