import { isAlias, isMap, isScalar, type ParsedNode, type YAMLMap } from 'yaml';
import { limits } from '../limits.ts';
import { once } from '../memo.ts';
import { isMergeKey, scalarValue } from './scalar.ts';
import { syntaxTree } from './syntax.ts';
import { isObject, type Json, type JsonObject, type KeyPath, put } from './value.ts';

export class YamlError extends Error {
  constructor(
    message: string,
    /** From the start of the document. */
    readonly offset: number,
    /** The text may be valid, but it is past one of our limits. */
    readonly limit = false,
  ) {
    super(message);
  }
}

/** A key written twice in one map. Offsets count from the start of the document. */
export interface DuplicateKey {
  path: KeyPath;
  lost: Json;
  kept: Json;
  lostOffset: number;
  keptOffset: number;
}

interface Parsed {
  value: Json;
  duplicates: readonly DuplicateKey[];
  error?: YamlError;
}

export interface YamlDocument extends Parsed {
  /** Where the document starts in the whole text. */
  start: number;
  text: string;
}

/** Overlays, and a base and its head, repeat most documents. Equal text gives the very same value. */
const parsedByText = new Map<string, Parsed>();

/** The documents of a text as Kubernetes reads them. Empty ones are dropped; a broken one has `error` and no value. */
export function parseDocuments(text: string): YamlDocument[] {
  return splitDocuments(text).flatMap(({ start, text: part }) => {
    const parsed = once(parsedByText, part, () => parseOne(part));
    return parsed.value === null && !parsed.error ? [] : [{ ...parsed, start, text: part }];
  });
}

/** The texts between `---` lines, each with where it starts. */
export function splitDocuments(text: string): { start: number; text: string }[] {
  const starts = [0, ...Array.from(text.matchAll(/(?<=\n)---(?=\s|$)/g), (match) => match.index)];
  return starts.map((start, index) => ({ start, text: text.slice(start, starts[index + 1]) }));
}

/** The first document of a text, which is all that Go's `Unmarshal` reads, or what is wrong with it. */
export function readYaml(text: string): Json | YamlError {
  const [first] = parseDocuments(text);
  return first?.error ?? first?.value ?? null;
}

/** The same, for a caller that has no use for the error: null when it is broken, undefined when there is none. */
export function firstValue(text: string): Json | undefined {
  return parseDocuments(text)[0]?.value;
}

/** The same, but throws YamlError. */
export function parseValue(text: string): Json {
  const value = readYaml(text);
  if (value instanceof YamlError) throw value;
  return value;
}

function parseOne(text: string): Parsed {
  try {
    const { document, error, offset } = syntaxTree(text);
    if (error?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(offset(error.pos[0]));
    if (error) throw new YamlError(withoutSource(error.message), offset(error.pos[0]));
    const composer = new Composer(offset);
    return { value: composer.value(document.contents, []), duplicates: composer.duplicates };
  } catch (error) {
    if (error instanceof RangeError) return { value: null, duplicates: [], error: tooDeep(0) };
    if (error instanceof YamlError) return { value: null, duplicates: [], error };
    throw error;
  }
}

/** The parser quotes the text at fault, which may be a password that lacks its quotes. */
function withoutSource(message: string): string {
  if (message.startsWith('Invalid escape sequence')) return 'Invalid escape sequence in double quotes';
  if (/^(The !|Verbatim tags|Could not resolve tag|Not a valid tag)/.test(message)) {
    return 'Invalid tag; if the value starts with !, put it in quotes';
  }
  return message.replace(/(?<=\w): .*/s, '');
}

function tooDeep(offset: number): YamlError {
  return new YamlError(`YAML is nested deeper than the limit of ${limits.yamlDepth} levels`, offset, true);
}

/** Builds values in document order, because that order decides merge keys and duplicates in Go. */
class Composer {
  readonly duplicates: DuplicateKey[] = [];
  private readonly anchors = new Map<string, { value: Json; size: number; height: number }>();
  private size = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(private readonly offset: (position: number) => number) {}

  value(node: ParsedNode | null, path: (string | number)[]): Json {
    if (!node) return null;
    if (isAlias(node)) return this.alias(node.source, node, path.length);
    const [sizeBefore, deepestBefore] = [this.size, this.deepest];
    this.deepest = 0;
    this.reach(path.length, node);
    let value: Json;
    if (isScalar(node)) value = scalarValue(node);
    else if (isMap(node)) value = this.map(node, path);
    else value = node.items.map((item, index) => this.child(item, path, index));
    this.size += typeof value === 'string' ? 1 + (value.length >> 6) : 1;
    if (node.anchor) {
      this.anchors.set(node.anchor, { value, size: this.size - sizeBefore, height: this.deepest - path.length });
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return value;
  }

  private child(node: ParsedNode | null, path: (string | number)[], key: string | number): Json {
    path.push(key);
    const value = this.value(node, path);
    path.pop();
    return value;
  }

  private reach(depth: number, node: ParsedNode): void {
    if (depth > limits.yamlDepth) throw tooDeep(this.offset(node.range[0]));
    this.deepest = Math.max(this.deepest, depth);
  }

  private alias(name: string, node: ParsedNode, depth: number): Json {
    const anchor = this.anchors.get(name);
    if (!anchor)
      throw this.error('No anchor is defined before this alias; if the value starts with *, put it in quotes', node);
    this.reach(depth + anchor.height, node);
    this.size += anchor.size;
    this.aliased += anchor.size;
    if (this.aliased <= limits.yamlAliasNodes) return anchor.value;
    throw this.error(`YAML aliases expand past the limit of ${limits.yamlAliasNodes} values`, node, true);
  }

  private map(node: YAMLMap.Parsed, path: (string | number)[]): JsonObject {
    const object: JsonObject = {};
    const written = new Map<string, ParsedNode>();
    for (const pair of node.items) {
      if (isScalar(pair.key) && isMergeKey(pair.key)) {
        this.merge(object, this.value(pair.value, path), pair.key);
        continue;
      }
      const key = this.value(pair.key, path);
      if (typeof key === 'object' && key !== null) {
        throw this.error('A map or a list cannot be a key; if this is a {{placeholder}}, put it in quotes', node);
      }
      const name = String(key);
      const value = this.child(pair.value, path, name);
      const earlier = written.get(name);
      if (earlier) {
        const [lostOffset, keptOffset] = [this.offset(earlier.range[0]), this.offset(pair.key.range[0])];
        this.duplicates.push({
          path: [...path, name],
          lost: object[name] ?? null,
          kept: value,
          lostOffset,
          keptOffset,
        });
      }
      written.set(name, pair.key);
      put(object, name, value);
    }
    return object;
  }

  private merge(object: JsonObject, merged: Json, node: ParsedNode): void {
    for (const source of Array.isArray(merged) ? merged.toReversed() : [merged]) {
      if (!isObject(source)) throw this.error('A merge key (<<) takes a map or a list of maps', node);
      for (const [key, value] of Object.entries(source)) put(object, key, value);
    }
  }

  private error(message: string, node: ParsedNode, limit = false): YamlError {
    return new YamlError(message, this.offset(node.range[0]), limit);
  }
}
