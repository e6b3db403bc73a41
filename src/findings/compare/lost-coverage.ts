import { coversPath } from '../../config/paths.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { pairUp } from '../../diff/pairing.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { causeOf } from '../../render/problems.ts';
import { placeOf } from '../../yaml/origin.ts';
import type { Finding, Unchecked } from '../finding.ts';
import { type Comparison, type Loosening, pairNumbers } from './sides.ts';

interface Gap {
  unchecked: Unchecked;
  /** The position of its Application's pair; absent when it belongs to no Application. */
  application?: number;
}

/**
 * What the base had checked and the head has not, since a fault can hide there. A remote chart's new version is the
 * same gap, and an added Application is told of anyway.
 */
export function newlyUnchecked({ diff, results }: Comparison): Loosening[] {
  const gaps = (side: keyof Pair<unknown>) => {
    const numbersOf = pairNumbers(diff, side);
    return results[side].unchecked.flatMap((unchecked): Gap[] =>
      unchecked.applications.length > 0
        ? numbersOf(unchecked.applications).map((application) => ({ unchecked, application }))
        : [{ unchecked }],
    );
  };
  const { added } = pairUp(gaps('before'), gaps('after'), [
    ({ unchecked, application }) => [application, unchecked.code, unchecked.file],
    ({ unchecked, application }) => [application, unchecked.code],
  ]);
  return groupBy(added, ({ unchecked }) => JSON.stringify([unchecked.file, unchecked.line, unchecked.code])).map(
    ([{ unchecked }]) => ({
      message: `Leaves a part unchecked. ${unchecked.reason}`,
      place: { file: unchecked.file, line: unchecked.line, column: 1 },
    }),
  );
}

/** An old `exclude` gives no findings in its files, whatever deploys them. */
export function newlyExcluded({ base, head }: FleetDiff): Loosening[] {
  const patterns = head.settings.exclude.filter((pattern) => base.settings.exclude.includes(pattern));
  return patterns.flatMap((pattern) => {
    const deployed = ({ applications }: Fleet) => {
      const reads = new Set(applications.flatMap(({ sources }) => sources.flatMap((source) => source.reads)));
      return new Set([...reads].filter((path) => coversPath(pattern, path)));
    };
    const before = deployed(base);
    const path = [...deployed(head)].find((each) => !before.has(each));
    const place =
      head.settingsOrigin && placeOf(head.settingsOrigin, 'exclude', head.settings.exclude.indexOf(pattern));
    return path ? [{ message: `Deploys ${path}, which gets no findings because ${pattern} is excluded.`, place }] : [];
  });
}

/** Whether the change edits input that a limit keeps from being checked. An old limit must not shelter a new fault. */
export function editsPastLimit(
  finding: Finding,
  pairs: readonly Pair<Application>[],
  { base, head }: FleetDiff,
): boolean {
  if (finding.rule !== 'limit-exceeded') return false;
  const contentOf = (side: keyof Pair<unknown>, { repo }: Fleet) => {
    const sources = pairs.flatMap((pair) => pair[side].sources);
    const stopped = sources.filter(({ problems }) => problems.some((problem) => causeOf(problem) === 'limit'));
    const paths = pairs.length > 0 ? stopped.flatMap(({ reads }) => reads) : [finding.file];
    const sizeOf = (path: string) => {
      const file = repo.entries.get(path);
      return file?.type === 'file' && file.size();
    };
    return new Set(paths.map((path) => repo.readable(path)?.text ?? sizeOf(path)));
  };
  const before = contentOf('before', base);
  return !before.has(false) && [...contentOf('after', head)].some((content) => !before.has(content));
}
