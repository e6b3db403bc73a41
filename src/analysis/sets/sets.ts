import type { Generated } from '../../appset/model.ts';
import type { Match } from '../../findings/rule.ts';
import type { Application, ApplicationSet, Fleet } from '../../fleet/model.ts';
import type { Origin } from '../../yaml/origin.ts';

/** Each set's matches, as matches about that set. Unless they name their premises, they need its spec to be final. */
export function aboutEachSet({ sets }: Fleet, matchesOf: (set: ApplicationSet) => readonly Match[]): Match[] {
  return sets.flatMap((set) => matchesOf(set).map((match): Match => ({ premises: ['spec'], ...match, object: set })));
}

export function describeSet({ name }: ApplicationSet): string {
  return `ApplicationSet ${name}`;
}

/** The Applications that came of some drafts. Each shares its draft's origin. */
export function applicationsFrom(set: ApplicationSet, drafts: readonly Generated[]): Application[] {
  const origins = new Set<Origin>(drafts.map(({ origin }) => origin));
  return set.applications.filter(({ origin }) => origins.has(origin));
}

/** What a template leaves behind where a parameter does not exist, in either syntax, or is a map and no text. */
export function leftoverIn(text: string): string | undefined {
  if (text.includes('<no value>')) return '<no value>';
  if (text.includes('map[')) return 'map[';
  const open = text.indexOf('{{');
  const close = open < 0 ? -1 : text.indexOf('}}', open);
  return close < 0 ? undefined : text.slice(open, close + 2);
}
