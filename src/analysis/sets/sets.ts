import type { Generated } from '../../appset/model.ts';
import type { Match } from '../../findings/match.ts';
import type { Checks, RuleContext } from '../../findings/rule.ts';
import type { ApplicationSet, PlannedApplication } from '../../fleet/model.ts';
import type { Origin } from '../../yaml/origin.ts';

/** A check whose matches are about the set itself. Unless they name their premises, they need its spec to be final. */
export function aboutSet(matchesOf: (set: ApplicationSet, context: RuleContext) => readonly Match[]): Checks['set'] {
  return (set, context) =>
    matchesOf(set, context).map((match): Match => ({ premises: ['spec'], ...match, object: set }));
}

export function describeSet({ name }: ApplicationSet): string {
  return `ApplicationSet ${name}`;
}

/** The Applications that came of some drafts. Each shares its draft's origin. */
export function applicationsFrom(set: ApplicationSet, drafts: readonly Generated[]): PlannedApplication[] {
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
