import { restsOn } from '../../argo/assumption.ts';
import { placeholderIn } from '../../argo/placeholder.ts';
import type { ArgoKind } from '../../argo/schema.ts';
import { type SchemaFault, schemaFaults } from '../../argo/schema-check.ts';
import type { ArgoObject } from '../../fleet/model.ts';
import { once } from '../../memo.ts';
import { at, type JsonObject, objectAt } from '../../yaml/value.ts';

const faultsByValue = new WeakMap<JsonObject, SchemaFault[]>();

export function faultsOf(kind: ArgoKind, { value }: ArgoObject): SchemaFault[] {
  return once(faultsByValue, value, () => schemaFaults(kind, value));
}

/** A chart applied by hand may be given values that we do not see, and a stand-in has none to give. */
export function mayLackValues(object: ArgoObject): boolean {
  return restsOn(object, 'stand-in', 'guessed-values', 'blank-values', 'encrypted-values');
}

/** A loose file can be the input of envsubst or a scaffolder. In a set, `{{` is the set's own syntax. */
export function isFilledLater(text: string, object: ArgoObject): boolean {
  return placeholderIn(text, object) !== undefined;
}

function isLoose({ root, parent }: ArgoObject): boolean {
  return root.kind === 'file' && !parent;
}

/** Patches have yet to be applied to it, or it is one itself: a loose object that lacks most of what makes one whole. */
export function mayBePartial(object: ArgoObject): boolean {
  const { value } = object;
  const asWritten = restsOn(object, 'unpatched');
  if (asWritten || !isLoose(object)) return asWritten;
  if (restsOn(object, 'switched-off')) return true;
  if (value.kind === 'AppProject') return '$patch' in value || !('spec' in value);
  const spec = value.kind === 'ApplicationSet' ? objectAt(value, 'spec', 'template', 'spec') : objectAt(value, 'spec');
  const essentials = [spec.project, spec.destination, spec.source ?? spec.sources ?? spec.sourceHydrator];
  if (value.kind === 'ApplicationSet') essentials.push(at(value, 'spec', 'generators'));
  return '$patch' in value || essentials.filter((field) => field === undefined).length > 1;
}
