import { type Application, type PlannedApplication, renderAll } from '../fleet/model.ts';
import { withContents } from './contents.ts';
import { Merge } from './merge.ts';
import type { ApplicationChange, Counterparts, FleetDiff, Pair } from './model.ts';
import { renderBoth } from './resources.ts';

/** What Argo CD will do when the base becomes the head. `examined` must hold every Application that may differ. */
export async function diffFleets(pairs: Counterparts, examined: Pair<readonly Application[]>): Promise<FleetDiff> {
  const isExamined = new Set<PlannedApplication>(examined.after);
  const compared = await Promise.all(pairs.pairs.filter(({ after }) => isExamined.has(after)).map(renderBoth));
  const merge = new Merge(pairs, new Set(examined.before));
  const old: ApplicationChange[] = [];
  for (const application of pairs.base.applications) {
    const change = await merge.changeOf(application);
    if (change) old.push(change);
  }
  const added = (await renderAll(pairs.applications.added)).map((each) => merge.creation(each));
  const changes = [...(await withContents(pairs, merge, old)).filter(changesAnything), ...added];
  return { ...pairs, examined, compared, changes };
}

function changesAnything({ action, removal, uncheckedSource, fields, resources }: ApplicationChange): boolean {
  return (
    action !== 'update' || !!uncheckedSource || removal?.action === 'delete' || fields.length + resources.length > 0
  );
}
