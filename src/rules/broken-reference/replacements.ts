import type { Pair } from '../../diff/model.ts';
import type { Reference } from '../../kube/reference.ts';
import { type Resource, resourceKey } from '../../kube/resource.ts';
import { at, stringAt } from '../../yaml/value.ts';

export function keyOf({ target, part }: Reference): string {
  return JSON.stringify([resourceKey(target), part?.value]);
}

export function without(references: readonly Reference[], others: readonly Reference[]): Reference[] {
  const keys = new Set(others.map(keyOf));
  return references.filter((each) => !keys.has(keyOf(each)));
}

/** The references of the base that a new one may stand in place of, the likeliest first. */
export function replacedBy(
  reference: Reference,
  resource: Pair<Resource>,
  all: Pair<readonly Reference[]>,
): Reference[] {
  const slot = slotOf(resource.after, reference);
  const inSlot = (side: keyof Pair<unknown>) => all[side].filter((each) => slotOf(resource[side], each) === slot);
  const isInPlace = (each: Reference) => each.path.join() === reference.path.join();
  const dropped = without(all.before, all.after);
  const [was, is] = [inSlot('before'), inSlot('after')];
  return [
    // One that is still named elsewhere counts only if no item has come or gone.
    ...was.filter((each) => isInPlace(each) && (dropped.includes(each) || was.length === is.length)),
    ...dropped.filter((each) => was.includes(each) || isInPlace(each)),
  ];
}

/** Equal for two references in the same role: the path, with a container, variable or volume by its name. */
function slotOf({ value }: Resource, { path }: Reference): string {
  const named = path.map((key, index) => {
    const item = at(value, ...path.slice(0, index + 1));
    // An item whose own name is the reference has no other.
    return typeof key === 'string' ? key : index < path.length - 2 ? stringAt(item, 'name') : '';
  });
  return named.join('\n');
}
