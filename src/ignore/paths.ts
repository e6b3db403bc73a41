import { once } from '../memo.ts';
import { at, canonical, isObject, type Json, type JsonObject, type KeyPath, put } from '../yaml/value.ts';

/** A set of paths. A path that lies within another adds nothing. */
export class PathTree {
  /** A path ends here. */
  whole = false;
  readonly children = new Map<string | number, PathTree>();

  constructor(paths: readonly KeyPath[] = []) {
    for (const path of paths) this.add(path);
  }

  add(path: KeyPath): void {
    let node: PathTree = this;
    for (const key of path) {
      if (node.whole) return;
      node = once(node.children, key, () => new PathTree());
    }
    node.whole = true;
    node.children.clear();
  }

  paths(prefix: KeyPath = []): KeyPath[] {
    return this.whole ? [prefix] : [...this.children].flatMap(([key, child]) => child.paths([...prefix, key]));
  }

  /** Where a field of a value that has lost these paths was before, when list items had not yet moved up. */
  original(path: KeyPath): KeyPath {
    let node: PathTree | undefined = this;
    return path.map((key) => {
      let found = key;
      if (typeof found === 'number' && node) {
        for (let index = 0; index <= found; index++) if (node.children.get(index)?.whole) found++;
      }
      node = node?.children.get(found);
      return found;
    });
  }
}

/** A copy without the given fields, all removed at once. What is untouched is shared; removing the top leaves null. */
export function without(value: Json, paths: readonly KeyPath[]): Json {
  return prune(value, new PathTree(paths)) ?? null;
}

function prune(value: Json, tree: PathTree | undefined): Json | undefined {
  if (tree?.whole) return undefined;
  if (!tree || tree.children.size === 0) return value;
  if (Array.isArray(value)) {
    return value.map((item, index) => prune(item, tree.children.get(index))).filter((item) => item !== undefined);
  }
  if (!isObject(value)) return value;
  const copy: JsonObject = {};
  for (const [key, field] of Object.entries(value)) {
    const kept = prune(field, tree.children.get(key));
    if (kept !== undefined) put(copy, key, kept);
  }
  return copy;
}

/** The fields of `before` that `after` lacks. */
export function lostPaths(before: Json, after: Json | undefined, path: KeyPath = []): KeyPath[] {
  if (isObject(before) && isObject(after)) {
    return Object.entries(before).flatMap(([key, field]) => lostPaths(field, at(after, key), [...path, key]));
  }
  if (!Array.isArray(before) || !Array.isArray(after)) return before === after ? [] : [path];
  let next = 0;
  return before.flatMap((item, index) => {
    const spare = before.length - index > after.length - next;
    if (spare && (next === after.length || canonical(item) !== canonical(after[next]))) return [[...path, index]];
    return lostPaths(item, after[next++], [...path, index]);
  });
}
