import type { Resource } from '../../kube/resource.ts';
import { maskedPath } from '../../kube/secrets.ts';
import { groupBy } from '../../lists.ts';
import { at, formatPath, isZero, type Json, type KeyPath } from '../../yaml/value.ts';
import type { Drift } from './drift.ts';

const mostListed = 4;

/** `a, b and c` */
function listed(words: readonly string[]): string {
  const all = [...new Set(words)];
  const shown =
    all.length > mostListed ? [...all.slice(0, mostListed - 1), `${all.length - mostListed + 1} more`] : all;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** `spec.rules[].backendRefs[]` */
function anyItemOf({ value }: Resource, path: KeyPath): string {
  return formatPath(maskedPath(value, path)).replace(/\[\d+\]/g, '[]');
}

/** As it would be typed in YAML, on one line. */
export function typed(value: Json | undefined): string {
  return typeof value === 'string' && /^[A-Za-z][\w.-]*$/.test(value) ? value : JSON.stringify(value ?? null);
}

/** `spec.clusterIP: ""`. Only an empty value is quoted, since any other may be a secret. */
export function describeFields(resource: Resource, drifts: readonly Drift[]): string {
  return listed(
    drifts.map(({ path }) => {
      const written = at(resource.value, ...path);
      if (written === undefined) return anyItemOf(resource, path.slice(0, -1));
      return anyItemOf(resource, path) + (isZero(written) ? `: ${typed(written)}` : '');
    }),
  );
}

/** `group and kind in spec.parentRefs[]; weight in spec.rules[].backendRefs[]` */
export function describeByParent(resource: Resource, drifts: readonly Drift[], word: (drift: Drift) => string): string {
  const parentOf = ({ path }: Drift) => anyItemOf(resource, path.slice(0, -1));
  return groupBy(drifts, parentOf)
    .map((group) => `${listed(group.map(word))} in ${parentOf(group[0])}`)
    .join('; ');
}
