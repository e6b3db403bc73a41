import { describeValue } from '../../analysis/schema/words.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { masked, withoutSecrets } from '../../kube/secrets.ts';
import { at, formatPath, type JsonObject, type KeyPath, sameValue } from '../../yaml/value.ts';
import type { SyncFault } from './faults.ts';

export function messageOf({ fault, outcome, onlyServerSide }: SyncFault, resource: Resource): string {
  const quotes = fault.type === 'type' || fault.type === 'value';
  const is = quotes ? ` is ${describeField(resource.value, fault.path)}, but` : '';
  const consequence = {
    refused: onlyServerSide
      ? 'Server-side apply refuses that, so the sync fails.'
      : 'Kubernetes refuses that, so the sync fails.',
    dropped: 'Kubernetes drops the field, so it has no effect.',
    podless: 'The sync succeeds, but no pod can be created.',
  }[outcome];
  return `${formatPath(fault.path)} of ${describeResource(resource)}${is} ${fault.reason}. ${consequence}`;
}

function describeField(object: JsonObject, path: KeyPath): string {
  const value = at(object, ...path) ?? null;
  if (typeof value === 'object') return describeValue(value);
  const parent = path.slice(0, -1);
  const shown = at(withoutSecrets(at(masked(object), ...parent) ?? null, parent), ...path.slice(-1));
  return sameValue(shown, value) ? describeValue(value) : `a ${typeof value}`;
}
