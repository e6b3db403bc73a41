import type { Generated } from '../../appset/model.ts';
import { restsOn } from '../../argo/assumption.ts';
import type { Application, ApplicationSet, Fleet } from '../../fleet/model.ts';
import type { Origin } from '../../yaml/origin.ts';

/** The sets whose text is final: no patch and no scaffolding tool has yet to change it. */
export function finalSets({ sets }: Fleet): ApplicationSet[] {
  const isScaffold = ({ parent, name, value }: ApplicationSet) =>
    !parent && (name.includes('{{') || /\$\{\{ ?(values|parameters)\./.test(JSON.stringify(value)));
  return sets.filter((set) => !restsOn(set, 'unpatched') && !isScaffold(set));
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
