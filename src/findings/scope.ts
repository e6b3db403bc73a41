import { isExcluded } from '../config/paths.ts';
import type { ApplicationSet, Fleet } from '../fleet/model.ts';
import { isWithin } from '../repo/repo.ts';
import { placeOf } from '../yaml/origin.ts';
import type { Match } from './match.ts';

/** Tells whether a match is in no excluded file, and touches the folder that is checked. */
export function scopeTest({ settings, focus, sets }: Fleet): (match: Match) => boolean {
  const inFocus = (path: string) => isWithin(path, focus);
  const readsFocus = ({ expansion: { reads } }: ApplicationSet) => reads.files.some(inFocus);
  const fed = new Set(focus === '.' ? [] : sets.filter(readsFocus));
  // A failed set has no Applications, so its matches are recognised by its file.
  const fedFiles = new Set([...fed].map(({ origin }) => placeOf(origin).file));
  return ({ place, related = [], applications = [] }) =>
    !isExcluded(settings, place.file) &&
    (inFocus(place.file) ||
      related.some((each) => inFocus(each.place.file)) ||
      (applications.length === 0 && fedFiles.has(place.file)) ||
      applications.some(
        ({ set, sources }) => (set && fed.has(set)) || sources.some(({ reads }) => reads.some(inFocus)),
      ));
}
