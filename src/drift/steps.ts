import jsonpointer from 'jsonpointer';
import type { IgnoreStep } from '../argo/ignore-rule.ts';
import type { FieldChange } from '../diff/model.ts';
import { jqLiteral, jqPath, unsafeToPaste } from '../ignore/jq-text.ts';
import { maskedPath } from '../kube/secrets.ts';
import { formatPointer } from '../yaml/pointer.ts';
import { at, isZero, type Json, type KeyPath, startsWith } from '../yaml/value.ts';
import { isTracking, type ObjectComparison } from './comparison.ts';
import { itemTest } from './item-test.ts';

export type Step = Pick<IgnoreStep, 'type' | 'text'>;

/** The steps that should hide one field. They are yet to be proved. */
export interface Steps {
  removal: Step;
  /**
   * For each map or list on the way that only one side has, removes it once it is empty. Naming it outright would also
   * hide what is put there later.
   */
  emptied: { depth: number; step: Step }[];
}

/**
 * Undefined for an order, for a path that holds a secret, for a whole item that nothing tells apart, and for the tracking
 * id, which shows that two Applications fight.
 */
export function stepsFor(comparison: ObjectComparison, field: FieldChange): Steps | undefined {
  const { live, target } = comparison;
  const [holder, path, other, otherPath] =
    field.type === 'added' ? [target, field.after, live, field.before] : [live, field.before, target, field.after];
  if (field.type === 'reordered' || isTracking(field) || !startsWith(maskedPath(holder, path), path)) return undefined;
  if (typeof path.at(-1) === 'number' && !itemTest(comparison, field, path.length - 1)) return undefined;

  const value = at(holder, ...path);
  const isEmpty =
    typeof value === 'object' && isZero(value) && field.type !== 'changed' && typeof path.at(-1) === 'string';
  const depths = [...otherPath.keys()].map((index) => index + 1).filter((depth) => isEmpty || depth < path.length);
  const emptied = depths.flatMap((depth) => {
    const [own, lacking] = [at(holder, ...path.slice(0, depth)), at(other, ...otherPath.slice(0, depth))];
    if (lacking !== undefined && lacking !== null) return [];
    const forms = new Set([emptyLike(own), ...(lacking === null ? [null] : [])].map(jqLiteral));
    const test = [...forms].map((form) => `. == ${form}`).join(' or ');
    return [{ depth, step: jqStep(`${expressionFor(comparison, field, path.slice(0, depth))} | select(${test})`) }];
  });
  const removal = isEmpty ? emptied.pop()?.step : pointerTo(comparison, path);
  return { removal: removal ?? jqStep(expressionFor(comparison, field, path)), emptied };
}

function emptyLike(value: Json | undefined): Json {
  return Array.isArray(value) ? [] : value === null ? null : {};
}

function jqStep(text: string): Step {
  return { type: 'jq', text };
}

/** Only for a path through maps, and only if a standard reader finds with it what Argo CD does. */
function pointerTo({ live, target }: ObjectComparison, path: KeyPath): Step | undefined {
  const text = formatPointer(path);
  if (path.some((key) => typeof key === 'number') || text.search(unsafeToPaste) >= 0) return undefined;
  const isRead = [live, target].every((side) => jsonpointer.get(side, text) === at(side, ...path));
  return isRead ? { type: 'pointer', text } : undefined;
}

/** An item that nothing tells apart stands for all of its list, which is right when they all differ in that field. */
function expressionFor(comparison: ObjectComparison, field: FieldChange, path: KeyPath): string {
  return jqPath(path, (item) => itemTest(comparison, field, item.length - 1));
}
