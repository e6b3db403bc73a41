import type { Application, Fleet } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { Memo } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';
import { formatPath, type KeyPath } from '../yaml/value.ts';

const groupsByPath = new Memo<Map<Application, readonly Application[]>>();

/**
 * The Applications that have the field at `path`, or would get it, from the same line: a set's, or a base's. An edit
 * there reaches them all. Each of them is given the same list.
 */
export function sharersOf(fleet: Fleet, application: Application, path: KeyPath): readonly Application[] {
  const groups = groupsByPath.get(fleet, formatPath(path), () => {
    const lists = groupBy(fleet.declared, ({ origin }) => JSON.stringify(placeOf(origin, ...path)));
    return new Map(lists.flatMap((list) => list.map((each) => [each, list])));
  });
  return groups.get(application) ?? [application];
}
