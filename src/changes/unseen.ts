import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { coversPath } from '../config/paths.ts';
import { settingsFile } from '../config/settings.ts';
import { pairUp } from '../diff/pairing.ts';
import type { Finding, Unchecked } from '../findings/finding.ts';
import type { Fleet } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { causeOf } from '../render/problems.ts';
import { placeOf } from '../yaml/origin.ts';
import { numbering, type Pair } from './lasting.ts';
import type { Changes, Side } from './model.ts';

interface Gap {
  entry: Unchecked;
  /** The position of its Application's pair; absent when it belongs to no Application. */
  application?: number;
}

/**
 * What the base had checked and the head has not, since a fault can hide there. A remote chart's new version is the
 * same gap, and an added Application is told of anyway.
 */
export function newlyUnchecked(base: Side, head: Side, pairs: readonly Pair[]): Changes['loosened'] {
  const gaps = ({ results }: Side, side: keyof Pair) => {
    const numbersOf = numbering(pairs, side);
    return results.unchecked.flatMap((entry): Gap[] =>
      entry.applications.length > 0
        ? numbersOf(entry.applications).map((application) => ({ entry, application }))
        : [{ entry }],
    );
  };
  const { added } = pairUp(gaps(base, 'base'), gaps(head, 'head'), [
    ({ entry, application }) => [application, entry.file, entry.reason],
    ({ entry, application }) => [application, entry.help],
  ]);
  return groupBy(added, ({ entry }) => JSON.stringify([entry.file, entry.line, entry.reason])).map(([{ entry }]) => ({
    message: `Leaves a part unchecked. ${entry.reason}`,
    place: { file: entry.file, line: entry.line, column: 1 },
  }));
}

/** An old `exclude` gives no findings in its files, whatever deploys them. */
export function newlyExcluded(base: Fleet, head: Fleet): Changes['loosened'] {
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

/** Settings in a subfolder make it the top for the base too, so both sides lose sight of all that lies outside it. */
export function loweredTop(top: string, base: Fleet, head: Fleet): Changes['loosened'] {
  const hasSettings = ({ repo }: Fleet) => repo.entries.has(settingsFile);
  if (hasSettings(base) || !hasSettings(head) || existsSync(join(top, '.git'))) return [];
  const message = `Adds ${settingsFile} below the top of the Git repository, so files outside its folder are no longer checked.`;
  return [{ message, place: head.settingsOrigin && placeOf(head.settingsOrigin) }];
}

/** Whether the change edits input that a limit keeps from being checked. An old limit must not shelter a new fault. */
export function editsPastLimit(finding: Finding, pairs: readonly Pair[], base: Fleet, head: Fleet): boolean {
  if (finding.rule !== 'limit-exceeded') return false;
  const contentOf = (side: keyof Pair, { repo }: Fleet) => {
    const sources = pairs.flatMap((pair) => pair[side].sources);
    const stopped = sources.filter(({ problems }) => problems.some((problem) => causeOf(problem) === 'limit'));
    const paths = pairs.length > 0 ? stopped.flatMap(({ reads }) => reads) : [finding.file];
    const sizeOf = (path: string) => {
      const entry = repo.entries.get(path);
      return entry?.type === 'file' && entry.size();
    };
    return new Set(paths.map((path) => repo.readable(path)?.text ?? sizeOf(path)));
  };
  const before = contentOf('base', base);
  return !before.has(false) && [...contentOf('head', head)].some((content) => !before.has(content));
}
