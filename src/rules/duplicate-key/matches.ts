import type { Severity } from '../../config/settings.ts';
import { fieldName, named } from '../../findings/identity.ts';
import type { Match, Preview } from '../../findings/match.ts';
import type { PlannedApplication } from '../../fleet/model.ts';
import { previewLines, shortened } from '../../ignore/lines.ts';
import { describePath, maskedAt } from '../../kube/secrets.ts';
import { hasUnknown } from '../../template/unknown.ts';
import type { DuplicateKey } from '../../yaml/compose.ts';
import { areJoined, type LocatedDuplicate } from '../../yaml/documents.ts';
import { isObject, type Json, type JsonObject, type KeyPath, sameValue } from '../../yaml/value.ts';

/** A duplicate inside a value that is itself lost has no effect of its own. Nor has any other in two joined objects. */
export function notWithinLost<T extends DuplicateKey>(duplicates: readonly T[]): T[] {
  if (areJoined(duplicates)) return duplicates.filter(({ path }) => path.join() === 'kind');
  const lastOffsets = new Map(duplicates.map(({ path, keptOffset }) => [JSON.stringify(path), keptOffset]));
  const isLost = ({ path, keptOffset }: T) =>
    path.some((_, length) => keptOffset < (lastOffsets.get(JSON.stringify(path.slice(0, length))) ?? 0));
  return duplicates.filter((duplicate) => !isLost(duplicate));
}

export function matchesOf(
  duplicates: readonly LocatedDuplicate[] | undefined,
  subject: string,
  applications: readonly PlannedApplication[] = [],
): Match[] {
  return notWithinLost(duplicates ?? []).map((duplicate) => ({
    ...matchOf(duplicate, subject, applications, 'error'),
    ...wordsIfJoined(duplicates ?? [], subject),
    preview: previewOfLost(duplicate, subject),
  }));
}

export function wordsIfJoined(duplicates: readonly DuplicateKey[], subject: string): Partial<Match> {
  return areJoined(duplicates) ? joinedWords(subject) : {};
}

export function joinedWords(subject: string): Pick<Match, 'message' | 'help'> {
  return {
    message: `${subject} follows another object with no --- between them, so only the last of them is deployed.`,
    help: 'Start each with a line ---.',
  };
}

export function matchOf(
  duplicate: LocatedDuplicate,
  subject: string,
  applications: readonly PlannedApplication[],
  severity: Severity,
): Match {
  const { path, lost, kept } = duplicate;
  const places = duplicate.places();
  const isEqual = sameValue(lost, kept);
  const same = isEqual || hasAllItems(kept, lost);
  const maybeSame = hasUnknown([path.join(), lost, kept]) && typeof lost !== 'object';
  // Only the path is known, and it may be that of a Secret.
  const field = describePath({ kind: 'Secret', ...nestedAt(path, kept) }, path);
  const first = places.lost.line === places.kept.line ? 'the first' : `the one on line ${places.lost.line}`;
  return {
    place: places.kept,
    identity: [named(subject), fieldName(path)],
    severity: same || maybeSame || hasUnknown(path.join()) ? 'notice' : severity,
    warnsIfNew: !maybeSame && !hasUnknown(path.join()),
    message: same
      ? `${field} is written twice in ${subject}, ${isEqual ? 'with the same value' : 'and the last has all items of the first'}. An edit to ${first} would have no effect.`
      : `${field} is written twice in ${subject}. Only the last value counts, so ${first} is lost.`,
    help: same
      ? `Delete ${isEqual ? 'one of them' : 'the first'}.`
      : 'Merge the two under one key, or delete the one that you do not want.',
    related: [{ place: places.lost, label: same ? 'first written here' : 'the value that is lost' }],
    applications,
  };
}

function hasAllItems(list: Json, other: Json): boolean {
  return (
    Array.isArray(list) && Array.isArray(other) && other.every((item) => list.some((each) => sameValue(each, item)))
  );
}

function previewOfLost({ path, lost, kept }: LocatedDuplicate, subject: string): Preview | undefined {
  const nested = nestedAt(path, maskedAt(path, lost));
  if (sameValue(lost, kept) || !nested) return undefined;
  return { subject: `Lost from ${subject}`, lines: shortened(previewLines(nested, [path]), 20) };
}

/** A map that holds nothing but the value at the path. */
function nestedAt(path: KeyPath, value: Json): JsonObject | undefined {
  const nested = path.reduceRight<Json>(
    (inner, key) => (typeof key === 'number' ? Array.from({ length: key + 1 }, () => inner) : { [key]: inner }),
    value,
  );
  return isObject(nested) ? nested : undefined;
}
