interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

export function once<K, V>(store: Store<K, V>, key: K, compute: () => V): V {
  if (!store.has(key)) store.set(key, compute());
  return store.get(key) as V;
}

/** Results by key, kept for as long as their owner (a repository) lives. */
export class Memo<V> {
  private readonly owners = new WeakMap<object, Map<string, V>>();

  get(owner: object, key: string, compute: () => V): V {
    return once(
      once(this.owners, owner, () => new Map()),
      key,
      compute,
    );
  }
}
