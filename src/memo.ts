interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** What a Map or a WeakMap holds under the key, which is computed the first time. */
export function once<K, V>(store: Store<K, V>, key: NoInfer<K>, compute: () => NoInfer<V>): V {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as V;
  const value = compute();
  store.set(key, value);
  return value;
}

/** Results by key, kept for as long as their owner lives. */
export class Memo<V> {
  private readonly owners = new WeakMap<object, Map<string, V>>();

  get(owner: object, key: string, compute: () => V): V {
    const results = once(this.owners, owner, () => new Map());
    return once(results, key, compute);
  }
}
