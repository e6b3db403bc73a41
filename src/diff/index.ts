import type { Fleet } from '../fleet/model.ts';
import { once } from '../memo.ts';
import { withContents } from './contents.ts';
import { counterparts } from './counterparts.ts';
import { Merge } from './merge.ts';
import type { ApplicationChange, FleetDiff } from './model.ts';

const known = new WeakMap<Fleet, WeakMap<Fleet, FleetDiff>>();

/** What Argo CD will do when the base becomes the head. It is worked out once for two fleets. */
export function diffFleets(base: Fleet, head: Fleet): FleetDiff {
  const byBase = once(known, head, () => new WeakMap());
  return once(byBase, base, () => {
    const pairs = counterparts(base, head);
    const merge = new Merge(pairs);
    const old = withContents(base.applications.flatMap((each) => merge.changeOf(each) ?? []));
    const added = pairs.applications.added.map((each) => merge.creation(each));
    return { ...pairs, changes: [...old.filter(changesAnything), ...added] };
  });
}

function changesAnything({ action, removal, uncheckedSource, fields, resources }: ApplicationChange): boolean {
  return (
    action !== 'update' || !!uncheckedSource || removal?.action === 'delete' || fields.length + resources.length > 0
  );
}
