import type { WorkflowEvent } from './event.ts';
import type { FileLine, HeadPlaces } from './head-places.ts';

/** Where a report's links lead. */
export interface Links {
  link?(place: FileLine, side: 'head' | 'base'): string;
  /** The page that holds the whole report. */
  rest?: string;
}

export interface Commits {
  /** The head of the change; without one, the checkout. */
  head: string | undefined;
  checkout: string | undefined;
  base: string | undefined;
}

export function permalinks(
  { repository, runUrl }: WorkflowEvent,
  places: HeadPlaces,
  { head, checkout, base }: Commits,
): Links {
  if (repository === undefined || head === undefined) return { rest: runUrl };
  const url = (commit: string | undefined, file: string, line: number) =>
    `${repository.url}/blob/${commit}/${places.path(file).split('/').map(encodeStrictly).join('/')}#L${line}`;
  return {
    rest: runUrl,
    link(place, side) {
      if (side === 'base') return url(base, place.file, place.line);
      return url(places.headHas(place.file) ? head : checkout, place.file, places.nearestLine(place));
    },
  };
}

/** Links that stay the same from push to push while the lines do, for telling whether a report has changed. */
export function timelessLinks(places: HeadPlaces): Links {
  return { link: (place, side) => `#${side === 'head' ? places.nearestLine(place) : ''}` };
}

/** Brackets would end a Markdown link. */
export function encodeStrictly(text: string): string {
  return encodeURIComponent(text).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
}
