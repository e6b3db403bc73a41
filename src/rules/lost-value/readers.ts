import { type GivenValues, givenValuesOf } from '../../fleet/files/given-values.ts';
import type { Fleet } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { Memo } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { helmSources } from './sources.ts';

/** Equal for one written key, whichever source it goes to. */
export function lineOf({ file, origin }: GivenValues, key: string): string {
  return JSON.stringify([key, file ?? placeOf(origin, key)]);
}

/** How many sources, roots and generators take the line. One line often goes to many charts. */
export function readerCount(fleet: Fleet, given: GivenValues, key: string): number {
  return given.file === undefined
    ? (inlineReaders(fleet, key).get(lineOf(given, key)) ?? 0)
    : fileReaders(fleet, given.file);
}

const countsByKey = new Memo<ReadonlyMap<string, number>>();

function inlineReaders(fleet: Fleet, key: string): ReadonlyMap<string, number> {
  return countsByKey.get(fleet, key, () => {
    const holders = helmSources(fleet)
      .flatMap(({ source }) => givenValuesOf(fleet.repo, source))
      .filter(({ file, value }) => file === undefined && Object.hasOwn(value, key));
    return new Map(
      groupBy(holders, (given) => lineOf(given, key)).map((group) => [lineOf(group[0], key), group.length]),
    );
  });
}

const countsByFile = new Memo<number>();

function fileReaders(fleet: Fleet, file: string): number {
  return countsByFile.get(fleet, file, () => {
    const lists = [
      ...[...fleet.roots, ...fleet.applications.flatMap(({ sources }) => sources)].map(({ reads }) => reads),
      ...fleet.sets.map(({ expansion }) => expansion.reads.files),
    ];
    return lists.filter((files) => files.includes(file)).length;
  });
}
