import { satisfies } from '../kube/selector.ts';
import { normalize } from '../template/index.ts';
import { hasUnknown, knownParts, openKey, unknown } from '../template/unknown.ts';
import { at, canonical, type Json, type JsonObject, sameValue, stringsAt } from '../yaml/value.ts';
import { assuming, isGuess, isStandInRow, joinAssumptions } from './assumptions.ts';
import type { Expander } from './expander.ts';
import { bind, dottedReader, type Generator, joinRows, overlay, type Row } from './rows.ts';
import { entriesOf, type GeneratorEntry } from './walk.ts';

/** A row with the values of its merge keys. `id` is absent when any of them is unknown. */
interface Keyed {
  row: Row;
  values: Json[];
  id?: string;
}

/** The rows of the first child, each overlaid with the rows of later children that have the same keys. */
export function mergeRows(expander: Expander, merge: Generator, rowsOf: (child: GeneratorEntry) => Row[]): Row[] {
  const keys = stringsAt(merge.spec, 'mergeKeys');
  const children = entriesOf(merge);
  if (children.length < 2)
    throw expander.failure([...merge.path, 'generators'], {
      code: 'merge-needs-two',
      arguments: { children: children.length },
    });
  if (keys.length === 0)
    throw expander.failure([...merge.path, 'mergeKeys'], { code: 'merge-without-keys', arguments: {} });
  const [base = [], ...others] = children.map((child) => rowsOf(child).map((row) => keyed(expander, keys, row)));
  checkKeys(expander, merge, keys, [base, ...others]);
  const real = new Set(base.filter(({ row }) => !isStandInRow(row)).map(({ id }) => id));
  // Keys are unique, so a stand-in with the keys of a real row is that row.
  let merged = base.filter(({ row, id }) => !isStandInRow(row) || id === undefined || !real.has(id));
  const open = new Set(merged.filter(({ id }) => id === undefined));
  for (const later of others) merged = mergeChild(expander, merge, keys, { merged, open, later });
  return merged.map((item) =>
    open.has(item) ? assuming(item.row, expander.assume('guessed-merge', merge.path)) : item.row,
  );
}

function keyed(expander: Expander, keys: readonly string[], row: Row): Keyed {
  const absent = (key: string) => {
    if (!Object.hasOwn(row.parameters, openKey)) return null;
    return expander.goTemplate ? unknown(key) : (dottedReader(row.parameters)(key) ?? null);
  };
  const values = keys.map((key) => at(row.parameters, key) ?? absent(key));
  return { row, values, id: hasUnknown(values) ? undefined : canonical(values) };
}

interface Step {
  merged: readonly Keyed[];
  /** The stand-ins of the first child. Each gets a variant for every later row that it may meet. */
  open: ReadonlySet<Keyed>;
  later: readonly Keyed[];
}

function mergeChild(
  expander: Expander,
  merge: Generator,
  keys: readonly string[],
  { merged, open, later }: Step,
): Keyed[] {
  const byId = new Map<string | undefined, Keyed>();
  for (const item of later)
    if (item.id !== undefined && !(isStandInRow(item.row) && byId.has(item.id))) byId.set(item.id, item);
  const vague = later.filter(({ id }) => id === undefined);
  const taken = new Set(merged.map(({ id }) => id));
  const named = [...byId.values()].filter((item) => !taken.has(item.id) && !namesKnownCluster(expander, keys, item));
  expander.spend(open.size * named.length + merged.length * (1 + vague.length), merge.path);
  return merged.flatMap((base) => {
    if (open.has(base))
      return [base, ...[...named, ...vague].flatMap((item) => guess(expander, merge, keys, base, item) ?? [])];
    const match = byId.get(base.id);
    if (match && !isStandInRow(match.row))
      return { ...base, row: joinRows(base.row, match.row, overlay(base.row.parameters, match.row.parameters)) };
    // Whether a cluster passes a later selector has been settled by its labels, or is left to another variant.
    const candidates = (match ? [match] : vague).filter(({ row }) => !(base.row.cluster && row.cluster === 'any'));
    const guesses = candidates.flatMap((item) => guess(expander, merge, keys, base, item) ?? []);
    return guesses.length > 0 ? guesses : base;
  });
}

/** A cluster whose Secret is at hand needs no stand-in, even where the first child does not select it. */
function namesKnownCluster(expander: Expander, keys: readonly string[], { values }: Keyed): boolean {
  return expander.context.clusters.some(({ name, server }) => {
    const identity: JsonObject = { name, server, nameNormalized: normalize(name) };
    return keys.some((key, index) => at(identity, key) === values[index]);
  });
}

/** The row that results if two rows with unknown parts do have the same keys; undefined when they cannot. */
function guess(
  expander: Expander,
  merge: Generator,
  keys: readonly string[],
  base: Keyed,
  later: Keyed,
): Keyed | undefined {
  const binding = new Map<string, string>();
  const agreed: [string, Json][] = [];
  for (const [index, key] of keys.entries()) {
    const [a = null, b = null] = [base.values[index], later.values[index]];
    if (!hasUnknown(a) && !hasUnknown(b) && !sameValue(a, b)) return undefined;
    const [value, other] = hasUnknown(a) ? [b, a] : [a, b];
    if (hasUnknown(value)) continue;
    if (value === null) return undefined;
    agreed.push([key, value]);
    if (typeof value !== 'string' || typeof other !== 'string' || knownParts(other).join('|') !== '|') continue;
    binding.set(other, value);
    if (key === 'name') binding.set(unknown('nameNormalized'), normalize(value));
  }
  const parameters = {
    ...bind(overlay(base.row.parameters, later.row.parameters), binding),
    ...Object.fromEntries(agreed),
  };
  const row = joinRows(base.row, later.row, parameters);
  if (satisfies(row.conditions ?? [], dottedReader(parameters)) === false) return undefined;
  const result = keyed(expander, keys, row);
  const standIn = `${row.standIn} ${result.id}`;
  const cluster = result.id === undefined ? row.cluster : row.cluster === 'any' ? 'one' : row.cluster;
  const met = assuming(row, expander.assume('stand-in', merge.path), expander.assume('guessed-merge', merge.path));
  return { ...result, row: { ...met, standIn, cluster } };
}

function checkKeys(
  expander: Expander,
  merge: Generator,
  keys: readonly string[],
  children: readonly (readonly Keyed[])[],
): void {
  const [base = []] = children;
  const absent = keys.findIndex((_, index) => base.length > 0 && base.every(({ values }) => values[index] === null));
  const absentKey = keys[absent] ?? '';
  const isNested = expander.goTemplate && absentKey.includes('.');
  const key = keys.join(', ');
  for (const rows of children) {
    const repeat = firstRepeat(rows);
    if (!repeat) continue;
    const [first, second] = repeat;
    const shared = keys.map((name, index) => [name, second.values[index] ?? null] as const);
    const guesses = [first.row, second.row].filter(isGuess);
    const isListed = second.row.from.includes('list') && !second.values.includes(null);
    expander.collide({
      code: 'merge-keys-repeat',
      arguments: { shared, isNested },
      key,
      outcome: guesses.length > 0 ? 'likely' : 'fails',
      assumptions: guesses.map((row) => row.assumptions).reduce(joinAssumptions, []),
      place: expander.place(isListed ? second.row.from : [...merge.path, 'mergeKeys']),
      related: [{ place: expander.place(first.row.from), label: isListed ? 'the other row' : 'gives the rows' }],
    });
    return;
  }
  if (isNested)
    expander.collide({
      code: 'merge-key-nested',
      arguments: { key: absentKey },
      key,
      outcome: 'likely',
      assumptions: [],
      place: expander.place([...merge.path, 'mergeKeys', absent]),
      related: [],
    });
}

function firstRepeat(rows: readonly Keyed[]): [Keyed, Keyed] | undefined {
  const seen = new Map<string, Keyed>();
  for (const item of rows) {
    if (isStandInRow(item.row) || item.id === undefined) continue;
    const earlier = seen.get(item.id);
    if (earlier) return [earlier, item];
    seen.set(item.id, item);
  }
  return undefined;
}
