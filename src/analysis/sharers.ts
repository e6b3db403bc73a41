import { rendersOf } from '../cluster/load.ts';
import { type Application, type Fleet, isRendered, type PlannedApplication, renderAll } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { Memo } from '../memo.ts';
import { placeOf } from '../yaml/origin.ts';
import { formatPath, type KeyPath } from '../yaml/value.ts';

const groupsByPath = new Memo<Map<PlannedApplication, readonly PlannedApplication[]>>();

/**
 * The Applications that have the field at `path`, or would get it, from the same line: a set's, or a base's. An edit
 * there reaches them all. Each of them is given the same list.
 */
export function sharersOf(
  { declared }: Fleet,
  application: PlannedApplication,
  path: KeyPath,
): readonly PlannedApplication[] {
  const groups = groupsByPath.get(declared, formatPath(path), () => {
    const lists = groupBy(declared, ({ origin }) => JSON.stringify(placeOf(origin, ...path)));
    return new Map(lists.flatMap((list) => list.map((each) => [each, list])));
  });
  return groups.get(application) ?? [application];
}

/**
 * The Applications that an edit to a shared line would change. A fix is known to be safe only when `unrendered` is 0.
 */
export interface RenderedSharers {
  rendered: readonly Application[];
  unrendered: number;
}

/** Advice is not worth more renders than this. */
const mostForAdvice = 50;

const renderedByList = new Memo<Promise<RenderedSharers>>();

/** Renders the Applications that an edit would change, unless that takes too many renders. */
export function renderedForAdvice(fleet: Fleet, sharers: readonly PlannedApplication[]): Promise<RenderedSharers> {
  return renderedByList.get(sharers, String(rendersOf(fleet).done.length), async () => {
    const rendered = sharers.filter(isRendered);
    const unrendered = sharers.length - rendered.length;
    return unrendered > mostForAdvice
      ? { rendered, unrendered }
      : { rendered: await renderAll(sharers), unrendered: 0 };
  });
}

export function renderedSharersOf(
  fleet: Fleet,
  application: PlannedApplication,
  path: KeyPath,
): Promise<RenderedSharers> {
  return renderedForAdvice(fleet, sharersOf(fleet, application, path));
}

/** A clause that follows "would". */
export function describeUnrendered({ unrendered }: RenderedSharers): string {
  return `reach ${unrendered} more Applications, which only a run without --affected checks`;
}
