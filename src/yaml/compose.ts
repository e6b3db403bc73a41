import { limits } from '../limits.ts';
import { tooDeep, tooMany, tooManyAliased, YamlError } from './error.ts';
import { type AliasNode, emptyNode, isMergeKey, type MapNode, type Node, valueOfScalar } from './node.ts';
import { isObject, type Json, type JsonObject, type KeyPath, put } from './value.ts';

/** A key written twice in one map. Offsets count from the start of the document. */
export interface DuplicateKey {
  path: KeyPath;
  lost: Json;
  kept: Json;
  lostOffset: number;
  keptOffset: number;
}

/** Builds values in document order, because that order decides merge keys and duplicates in Go. Throws YamlError. */
export class Composer {
  readonly duplicates: DuplicateKey[] = [];
  /** How many values the aliases stand for. */
  aliased = 0;
  private readonly anchors = new Map<Node | undefined, { value: Json; size: number; height: number }>();
  private readonly path: (string | number)[] = [];
  private size = 0;
  private deepest = 0;

  value(node: Node): Json {
    if (node.kind === 'alias') return this.alias(node);
    const sizeBefore = this.size;
    const deepestBefore = this.deepest;
    this.deepest = 0;
    this.reach(this.path.length, node);
    let value: Json;
    if (node.kind === 'scalar') value = valueOfScalar(node);
    else if (node.kind === 'map') value = this.map(node);
    else value = node.items.map((item, index) => this.child(item, index));
    this.size += typeof value === 'string' ? 1 + (value.length >> 6) : 1;
    if (node.anchor) {
      this.anchors.set(node, { value, size: this.size - sizeBefore, height: this.deepest - this.path.length });
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return value;
  }

  private child(node: Node, key: string | number): Json {
    this.path.push(key);
    const value = this.value(node);
    this.path.pop();
    return value;
  }

  private reach(depth: number, node: Node): void {
    if (depth > limits.yamlDepth) throw tooDeep(Math.max(0, node.start));
    this.deepest = Math.max(this.deepest, depth);
  }

  private alias(node: AliasNode): Json {
    const anchor = this.anchors.get(node.target);
    if (!anchor) {
      const message = 'No anchor is defined before this alias; if the value starts with *, put it in quotes';
      throw new YamlError(message, node.start);
    }
    this.reach(this.path.length + anchor.height, node);
    this.size += anchor.size;
    this.aliased += anchor.size;
    if (this.aliased > limits.yamlAliasNodes) throw tooManyAliased(node.start);
    return anchor.value;
  }

  private map({ keys, items, start }: MapNode): JsonObject {
    const object: JsonObject = {};
    const written = new Map<string, number>();
    for (let index = 0; index < keys.length; index++) {
      const keyNode = keys[index] ?? emptyNode;
      const item = items[index] ?? emptyNode;
      if (isMergeKey(keyNode)) {
        merge(object, this.value(item), keyNode);
        continue;
      }
      const key = this.value(keyNode);
      if (typeof key === 'object' && key !== null) {
        throw new YamlError('A map or a list cannot be a key; if this is a {{placeholder}}, put it in quotes', start);
      }
      const name = String(key);
      const kept = this.child(item, name);
      const lostOffset = written.get(name);
      const keptOffset = Math.max(keyNode.start, start);
      if (lostOffset !== undefined) {
        const duplicate = { path: [...this.path, name], lost: object[name] ?? null, kept, lostOffset, keptOffset };
        if (this.duplicates.push(duplicate) > limits.yamlRepeatedKeys) {
          throw tooMany('repeated keys', limits.yamlRepeatedKeys, keptOffset);
        }
      }
      written.set(name, keptOffset);
      put(object, name, kept);
    }
    return object;
  }
}

function merge(object: JsonObject, merged: Json, key: Node): void {
  for (const source of Array.isArray(merged) ? merged.toReversed() : [merged]) {
    if (!isObject(source)) throw new YamlError('A merge key (<<) takes a map or a list of maps', key.start);
    for (const [name, value] of Object.entries(source)) put(object, name, value);
  }
}
