import { once } from '../memo.ts';
import type { Schema, ValueType } from './schema.ts';
import table from './table.json' with { type: 'json' };

/*
 * The field table, which scripts/record-kubernetes/table.js records from real API servers and, for
 * 1.35 to 1.37, from the API's Go types. An entry is a text with notes,
 * `text; name=value; name=value`, and is parsed when it is first used.
 * - `kinds`: the name of the kind's type. Notes: `scope`, and the versions of Kubernetes in which it is `served` by
 *   default or `optional`, as `first-last`.
 * - `types`: fields, separated by commas. Each is `name:type`, where `[type]` is a list and `{type}` a map. Notes:
 *   `enum`, `keys`, `list`, `patch`, and `in` for the versions that have the field. A value that was added to an enum
 *   later is `value@version`.
 */

/** The minor versions of Kubernetes that the table describes, oldest first. */
export const tableVersions: readonly string[] = table.versions;

/** One version of a kind that Kubernetes itself serves. */
export interface BuiltInApi {
  apiVersion: string;
  /** Empty for the core group. */
  group: string;
  kind: string;
  clusterScoped: boolean;
  /** The versions of Kubernetes that serve it by default. */
  served: readonly string[];
  /** Those that serve it only where it is switched on. */
  optional: readonly string[];
  schema: Schema;
}

/** The stable version of a kind comes before its alpha and beta versions. */
export const builtInApis: readonly BuiltInApi[] = Object.entries(table.kinds)
  .map(([name, entry]) => {
    const [type, notes] = withNotes(entry);
    const parts = name.split('/');
    return {
      apiVersion: parts.slice(0, -1).join('/'),
      group: parts.at(-3) ?? '',
      kind: parts.at(-1) ?? '',
      clusterScoped: notes.scope === 'cluster',
      served: versionsIn(notes.served),
      optional: versionsIn(notes.optional),
      schema: builtInType(type),
    };
  })
  .sort((a, b) => b.served.length - a.served.length);

const fieldsByType = new Map<string, ReadonlyMap<string, Schema>>();

/** By its name in the table, such as `meta.v1.ObjectMeta`. */
export function builtInType(name: string): Schema {
  const entries: Record<string, string> = table.types;
  const read = () => new Map(entries[name]?.split(', ').map(readField));
  return { type: 'object', name, fields: () => once(fieldsByType, name, read) };
}

function readField(entry: string): [string, Schema] {
  const [text, notes] = withNotes(entry);
  const [name = '', type = ''] = text.split(':');
  return [
    name,
    {
      ...readType(type, notes.enum?.split('|')),
      keys: notes.keys?.split('+'),
      isSet: notes.list === 'set',
      isMerged: notes.patch === 'merge',
      versions: notes.in === undefined ? undefined : versionsIn(notes.in),
    },
  ];
}

function readType(text: string, values: string[] | undefined): Schema {
  if (text.startsWith('[')) return { type: 'array', items: readType(text.slice(1, -1), values) };
  if (text.startsWith('{')) return { type: 'object', items: readType(text.slice(1, -1), values) };
  if (text.includes('.')) return builtInType(text);
  const since = values && new Map(values.map((value) => [value.replace(/@.*/, ''), value.split('@')[1]]));
  return { type: text as ValueType, enum: since && [...since.keys()], enumSince: since };
}

function withNotes(entry: string): [text: string, notes: Record<string, string | undefined>] {
  const [text = '', ...notes] = entry.split('; ');
  return [text, Object.fromEntries(notes.map((note) => note.split('=')))];
}

function versionsIn(range = ''): string[] {
  const [first = '', last = ''] = range.split('-');
  return range ? table.versions.slice(table.versions.indexOf(first), table.versions.indexOf(last) + 1) : [];
}
