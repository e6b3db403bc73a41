import { settingsFile } from '../config/settings.ts';
import { isStandIn } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { replaceUnknown } from '../template/unknown.ts';
import type { AcceptingEntry, Match } from './match.ts';

/** Past this many objects or Applications, an entry names only their file. */
const mostNamed = 3;

/** The narrowest entries of `suppress` that accept these matches of one rule. */
export function entriesAccepting(rule: string, matches: readonly Match[]): AcceptingEntry[] {
  return fewestEntries(matches.flatMap((match) => match.acceptedBy ?? defaultEntries(rule, match)));
}

function defaultEntries(rule: string, { policy, place, resource, applications = [] }: Match): AcceptingEntry[] {
  const entry = { rule, policy, path: literal(place.file) };
  if (resource?.name && !resource.name.includes('/'))
    return [{ ...entry, resource: literal(`${resource.kind}/${resource.name}`) }];
  if (applications.length === 0 || applications.length > mostNamed) return [entry];
  return applications.map((each) => ({
    ...entry,
    application: literal((isStandIn(each) && each.set?.name) || each.name),
  }));
}

/** A pattern that matches the text, whatever characters it has. */
function literal(text: string): string {
  return replaceUnknown(text.replace(/[*?[\]{}\\]/g, '?'), () => '*');
}

export function fewestEntries(entries: readonly AcceptingEntry[]): AcceptingEntry[] {
  const distinct = groupBy(entries, (entry) => JSON.stringify(entry)).map(([entry]) => entry);
  return groupBy(distinct, ({ rule, policy, path }) => JSON.stringify([rule, policy, path])).flatMap(
    (group): AcceptingEntry[] => {
      const [{ rule, policy, path }] = group;
      // A new entry for data-loss counts only if it names an object or an Application.
      return path && group.length > mostNamed && rule !== 'data-loss' ? [{ rule, policy, path }] : group;
    },
  );
}

/** The fields of an entry as YAML, with an empty reason for its author to fill in. */
export function entryFields(entry: AcceptingEntry): string[] {
  const isPlain = (text: string) =>
    /^[a-z][\w./-]*$/i.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text);
  return Object.entries({ ...entry, reason: '' }).flatMap(([key, text]) =>
    text === undefined ? [] : `${key}: ${isPlain(text) ? text : JSON.stringify(text)}`,
  );
}

/** For a remedy that must stand alone, as in JSON or an annotation. */
export function acceptanceSentence(entries: readonly AcceptingEntry[]): string {
  const items = entries.map((entry) => `{${entryFields(entry).join(', ')}}`);
  return `Give your reason in ${settingsFile}, with suppress: [${items.join(', ')}]`;
}
