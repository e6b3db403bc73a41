import type { Assumption } from '../../argo/assumption.ts';
import type { ArgoKind } from '../../argo/schema.ts';
import { schemaViolations, type Violation } from '../../argo/schema-check.ts';
import type { ArgoObject } from '../../fleet/model.ts';
import { once } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type JsonObject, objectAt } from '../../yaml/value.ts';

const violationsByValue = new WeakMap<JsonObject, Violation[]>();

export function violationsOf(kind: ArgoKind, { value }: ArgoObject): Violation[] {
  return once(violationsByValue, value, () => schemaViolations(kind, value));
}

/** A loose object that lacks most of what makes one whole is taken for a patch of an object that is elsewhere. */
export function fragmentAssumptions({ root, parent, value, origin }: ArgoObject): Assumption[] {
  if (root.kind !== 'file' || parent || !('$patch' in value || lacksEssentials(value))) return [];
  return [
    { kind: 'unpatched', place: () => placeOf(origin), remedy: 'Name what it patches under roots in the settings.' },
  ];
}

function lacksEssentials(value: JsonObject): boolean {
  if (value.kind === 'AppProject') return !('spec' in value);
  const spec = value.kind === 'ApplicationSet' ? objectAt(value, 'spec', 'template', 'spec') : objectAt(value, 'spec');
  const essentials = [spec.project, spec.destination, spec.source ?? spec.sources ?? spec.sourceHydrator];
  if (value.kind === 'ApplicationSet') essentials.push(at(value, 'spec', 'generators'));
  return essentials.filter((field) => field === undefined).length > 1;
}
