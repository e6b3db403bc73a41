import { type GivenValues, givenValuesOf } from '../../fleet/files/given-values.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import { Memo } from '../../memo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { helmSources } from './sources.ts';

/** Equal for one written key, whichever source it goes to. */
export function lineOf({ file, origin }: GivenValues, key: string): string {
  return JSON.stringify([key, file ?? placeOf(origin, key)]);
}

/** How many roots, generators and sources of these Applications take the line. One line often goes to many charts. */
export function readerCount(
  fleet: Fleet,
  applications: readonly Application[],
  given: GivenValues,
  key: string,
): number {
  return given.file === undefined
    ? (inlineReaders(fleet, applications, key).get(lineOf(given, key)) ?? 0)
    : fileReaders(fleet, applications, given.file);
}

const countsByKey = new Memo<ReadonlyMap<string, number>>();

function inlineReaders(fleet: Fleet, applications: readonly Application[], key: string): ReadonlyMap<string, number> {
  return countsByKey.get(applications, key, () => {
    const holders = helmSources(applications)
      .flatMap(({ source }) => givenValuesOf(fleet.repo, source))
      .filter(({ file, value }) => file === undefined && Object.hasOwn(value, key));
    return new Map(
      groupBy(holders, (given) => lineOf(given, key)).map((group) => [lineOf(group[0], key), group.length]),
    );
  });
}

const countsByFile = new Memo<number>();

function fileReaders(fleet: Fleet, applications: readonly Application[], file: string): number {
  return countsByFile.get(applications, file, () => {
    const lists = [
      ...[...fleet.roots, ...applications.flatMap(({ sources }) => sources)].map(({ reads }) => reads),
      ...fleet.sets.map(({ expansion }) => expansion.reads.files),
    ];
    return lists.filter((files) => files.includes(file)).length;
  });
}
