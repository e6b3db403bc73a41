import { once } from '../memo.ts';
import { compareCodeUnits } from '../text.ts';
import type { KeyPath } from '../yaml/value.ts';
import { controllers } from './controllers/index.ts';
import { type Schema, schemaAt } from './schema.ts';
import { builtInApis } from './table.ts';

export interface KnownKind {
  /** Empty for the core group. */
  group: string;
  kind: string;
  /** Served by Kubernetes itself, without a CRD. */
  builtIn: boolean;
}

const custom = controllers
  .flatMap(({ common = {} }) => Object.entries(common))
  .flatMap(([group, kinds]) =>
    kinds
      .split(' ')
      .map((word) => ({ group, kind: word.replace('!', ''), builtIn: false, clusterScoped: word[0] === '!' })),
  )
  .sort((a, b) => compareCodeUnits(a.group, b.group) || compareCodeUnits(a.kind.toLowerCase(), b.kind.toLowerCase()));

const rows = [
  ...builtInApis.map(({ group, kind, clusterScoped }) => ({ group, kind, builtIn: true, clusterScoped })),
  // The one kind that left Kubernetes altogether, which repositories still hold.
  { group: 'policy', kind: 'PodSecurityPolicy', builtIn: true, clusterScoped: true },
  ...custom,
];
const rowsByKind = new Map<string, Map<string, KnownKind & { clusterScoped: boolean }>>();
for (const row of rows)
  once(
    once(rowsByKind, row.kind, () => new Map()),
    row.group,
    () => row,
  );

const rowOf = (group: string, kind: string) => rowsByKind.get(kind)?.get(group);

/** Built-in kinds first. One kind can occur in several groups, and custom groups hold more kinds than are listed. */
export const knownKinds: readonly KnownKind[] = rows.filter((row) => rowOf(row.group, row.kind) === row);

/** Undefined for a kind that is not listed: only its CRD knows (see `readCrd`). */
export function scopeOf(group: string, kind: string): 'cluster' | 'namespace' | undefined {
  const row = rowOf(group, kind);
  return row && (row.clusterScoped ? 'cluster' : 'namespace');
}

/** The kind is listed under some group, or something is known of this group. */
export function isFamiliar(group: string, kind: string): boolean {
  const hasFacts = controllers.some(({ kinds = {} }) => Object.keys(kinds).some((key) => key.startsWith(`${group}/`)));
  return hasFacts || rowsByKind.has(kind) || rows.some((row) => row.group === group);
}

/** False for a kind that is not listed, since most kinds are namespaced. */
export function isClusterScoped(group: string, kind: string): boolean {
  return scopeOf(group, kind) === 'cluster';
}

/** Served by Kubernetes itself, which includes CustomResourceDefinition and APIService. */
export function isBuiltIn(group: string, kind: string): boolean {
  return rowOf(group, kind)?.builtIn ?? false;
}

const apisByKind = new Map<string, typeof builtInApis>();

/** What a built-in kind holds at the path, in whichever of its versions has the field. */
export function builtInFieldAt(group: string, kind: string, path: KeyPath): Schema | undefined {
  const apis = once(apisByKind, kind, () => builtInApis.filter((api) => api.kind === kind)).filter(
    (api) => api.group === group,
  );
  return apis.map(({ schema }) => schemaAt(schema, path)).find(Boolean);
}

/**
 * The fields that tell apart the items of the list at the path, the most telling first: `name` for `containers`,
 * `port` and `protocol` for a Service's `ports`. None for any other list, and for a custom kind.
 */
export function mergeKeysAt(group: string, kind: string, path: KeyPath): readonly string[] {
  return builtInFieldAt(group, kind, path)?.keys ?? [];
}

/** A built-in kind as a role names it. */
export function pluralOf(kind: string): string {
  return `${kind.toLowerCase().replace(/y$/, 'ie').replace(/ss$/, 'sse').replace(/s$/, '')}s`;
}
