/** Adds an item to the list that a map holds under the key. */
export function append<K, T>(lists: Map<K, T[]>, key: K, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The items with equal keys, in the order in which each key first occurs. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): [T, ...T[]][] {
  return [...indexBy(items, keyOf).values()];
}

export function indexBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) append<string, T>(groups, keyOf(item), item);
  return groups;
}

/** The items that one of two lists has and the other lacks. */
export function inOnlyOne<T>(some: Iterable<T>, others: Iterable<T>): T[] {
  const [a, b] = [new Set(some), new Set(others)];
  return [...[...a].filter((item) => !b.has(item)), ...[...b].filter((item) => !a.has(item))];
}

export function union<T>(...groups: readonly Iterable<T>[]): Set<T> {
  const all = new Set<T>();
  for (const group of groups) for (const item of group) all.add(item);
  return all;
}

export function intersection<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): Set<T> {
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
  return new Set([...fewer].filter((item) => more.has(item)));
}
