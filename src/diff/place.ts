import { posix } from 'node:path';
import type { Application } from '../fleet/model.ts';
import type { Resource } from '../kube/resource.ts';
import { ancestorsOf } from '../repo/repo.ts';
import { linesOf } from '../text.ts';
import { type Located, type Place, placeOf } from '../yaml/origin.ts';
import { at, type KeyPath } from '../yaml/value.ts';
import { type Hunk, hunksOf } from './hunks.ts';
import type { FleetDiff, Pair } from './model.ts';

/** A field of a resource or of an Argo CD object, on one side. Without a path, the whole object. */
export interface Field {
  object: Located & { name: string };
  path?: KeyPath;
}

/**
 * The line of the head that the change edited to turn `field.before` into `field.after` in this Application; for a
 * deletion, the nearest line that is left. Only where the change leaves no edited file behind is it another line.
 */
export function editedPlace(diff: FleetDiff, sides: Partial<Pair<Application>>, field: Partial<Pair<Field>>): Place {
  const [old, now] = [field.before, field.after].map(
    (side) => side && placeOf(side.object.origin, ...(side.path ?? [])),
  );
  if (now && hunksOf(diff, now.file).some((hunk) => covers(hunk.headLine, hunk.added, now))) return now;
  const own = old && hunksOf(diff, old.file).find((hunk) => covers(hunk.baseLine, hunk.removed, old));
  if (own) return placeIn(diff, own);

  const chain = [sides.after, sides.before].flatMap(lineage);
  const files = new Set([now?.file, old?.file, ...chain.flatMap(inputsOf)]);
  const hunks = [...files].flatMap((file) => (file ? hunksOf(diff, file) : []));
  for (const word of cluesOf(field, old ?? now)) {
    const mentions = (line: string) =>
      line.split(/[^\w.-]+/).includes(word) || (/\W/.test(word) && line.includes(word));
    const hunk = hunks.find(({ added, removed }) => added.some(mentions) || removed.some(mentions));
    if (hunk) return placeIn(diff, hunk, hunk.added.findIndex(mentions));
  }
  // A deleted file needs no other edit to take effect, so an edit that does not name it is not its cause.
  const isSelfEvident = !now && old && diff.head.repo.kind(old.file) === 'missing';
  if (hunks[0] && !isSelfEvident) return placeIn(diff, hunks[0]);
  return now ?? survivingPlace(diff, chain) ?? old ?? { file: '.', line: 1, column: 1 };
}

/** The same for a resource, as a whole or in one field. */
export function resourcePlace(
  diff: FleetDiff,
  sides: Partial<Pair<Application>>,
  { before, after }: Partial<Pair<Resource>>,
  paths?: Pair<KeyPath>,
): Place {
  return editedPlace(diff, sides, {
    before: before && { object: before, path: paths?.before ?? ['metadata', 'name'] },
    after: after && { object: after, path: paths?.after ?? ['metadata', 'name'] },
  });
}

function covers(first: number, lines: readonly string[], { line }: Place): boolean {
  return line >= first && line < first + lines.length;
}

function placeIn({ head }: FleetDiff, { file, headLine, added }: Hunk, offset = 0): Place {
  const lines = linesOf(head.repo.text(file).trimEnd());
  const line = Math.min(added.length > 0 ? headLine + Math.max(offset, 0) : Math.max(headLine - 1, 1), lines.length);
  return { file, line, column: Math.max(lines[line - 1]?.search(/\S/) ?? 0, 0) + 1 };
}

function lineage(application: Application | undefined): Application[] {
  return application ? [application, ...lineage(application.parent)] : [];
}

/** Those that take precedence come first. */
function inputsOf({ sources, origin, parent, root }: Application): string[] {
  const own = [placeOf(origin, 'metadata', 'name'), placeOf(origin, 'spec', 'destination', 'namespace')];
  return [
    ...sources.flatMap(({ reads }) => reads).reverse(),
    ...[...sources.map((source) => placeOf(source.origin, 'path')), ...own].map(({ file }) => file),
    ...(parent ? [] : root.reads),
  ];
}

/** Words that the edited line is likely to hold, the most telling first. */
function cluesOf({ before, after }: Partial<Pair<Field>>, place: Place | undefined): string[] {
  const fields = [after, before].flatMap((side) => side ?? []);
  const values = fields
    .map(({ object, path = [] }) => at(object.value, ...path))
    .filter((each) => typeof each !== 'object');
  const keys = fields.map(({ path }) => path?.at(-1)).filter((key) => key !== 'name');
  const paths = place ? [place.file, ...ancestorsOf(place.file).slice(0, -1)] : [];
  const [file, ...folders] = paths.map((path) => posix.basename(path));
  const names = fields.flatMap(({ object }) => [object.name]);
  const clues = before && after ? [...values, ...keys, ...names] : [file, ...values, ...names, ...folders];
  return clues.flatMap((clue) => (clue === undefined || clue === '' ? [] : [String(clue)]));
}

/** The line that names the source, or the generators, of the nearest owner that the head still has. */
function survivingPlace({ applications, sets }: FleetDiff, chain: readonly Application[]): Place | undefined {
  for (const each of chain) {
    const application = applications.before.has(each) ? each : applications.after.get(each);
    if (application) return placeOf(application.sources[0]?.origin ?? application.origin, 'path');
    const set = each.set && sets.after.get(each.set);
    if (set) return placeOf(set.origin, 'spec', 'generators');
  }
  return undefined;
}
