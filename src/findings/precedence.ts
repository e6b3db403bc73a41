import { argoKindOf } from '../argo/objects.ts';
import { append } from '../lists.ts';
import type { Place } from '../yaml/origin.ts';
import type { WeighedMatches } from './doubt/weighed.ts';
import type { Match } from './match.ts';
import { listingOf } from './unchecked.ts';

/**
 * Where two rules see one fault, only the one that explains it better reports it. For each rule, those that it gives
 * way to. A rule that is off finds nothing, so the other then reports.
 */
export const givesWayTo: Readonly<Record<string, readonly string[]>> = {
  'broken-reference': ['render-error'],
  'contested-field': ['sync-loop'],
  'duplicate-name': ['generator-error'],
  'generator-error': ['generator-collision', 'invalid-manifest', 'unmatched-cluster-selector'],
  'hpa-replicas': ['invalid-ignore'],
  'invalid-annotation': ['invalid-manifest'],
  'invalid-manifest': ['empty-cluster-selector', 'invalid-sync-option'],
  'missing-create-namespace': ['invalid-sync-option'],
  'render-error': ['generator-error', 'invalid-annotation', 'invalid-manifest', 'invalid-resource'],
  'shared-resource': ['duplicate-name'],
  'unchecked-source': ['inert-application'],
};

/**
 * Removes from each match the Applications for which a better rule reports the same place. A better match counts only
 * if the report shows it, and only an error or an equal severity can replace a regression.
 */
export function withoutExplained(matches: readonly Match[], better: readonly WeighedMatches[]): readonly Match[] {
  const told = better.flatMap(({ rated, doubted }): Match[] => [
    ...rated,
    ...doubted.flatMap(listingOf).map((each) => ({ ...each, severity: undefined })),
  ]);
  if (told.length === 0) return matches;
  const byPlace = new Map<string, Match[]>();
  for (const match of told) for (const key of placeKeys(match)) append(byPlace, key, match);
  return matches.flatMap((match) => {
    const rivals = placeKeys(match)
      .flatMap((key) => byPlace.get(key) ?? [])
      .filter(({ severity }) => !match.isSettled || severity === 'error' || severity === match.severity);
    if (rivals.length === 0) return [match];
    if (rivals.some(({ applications = [] }) => applications.length === 0)) return [];
    const reached = rivals.flatMap(({ applications = [] }) => applications);
    // One rule sees an Argo CD object as its parent's resource, and the other as itself.
    const parents = match.resource && argoKindOf(match.resource) ? reached.map(({ parent }) => parent) : [];
    const explained = new Set([...reached, ...parents]);
    const applications = match.applications?.filter((application) => !explained.has(application)) ?? [];
    return applications.length > 0 ? [{ ...match, applications }] : [];
  });
}

function placeKeys({ place, alsoAt = [] }: Match): string[] {
  return [place, ...alsoAt].map(({ file, line, column }: Place) => `${file}:${line}:${column}`);
}
