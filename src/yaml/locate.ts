import { isAlias, isMap, isScalar, isSeq, type ParsedNode, Scalar } from 'yaml';
import { once } from '../memo.ts';
import { type Origin, placeAt, type Spot, type TextFile } from './origin.ts';
import { isMergeKey, scalarValue } from './scalar.ts';
import { type SyntaxTree, syntaxTree } from './syntax.ts';
import type { KeyPath } from './value.ts';

const treeByText = new Map<string, SyntaxTree>();

/**
 * The origin of the document `text`, which starts at `start` in `file`. The text may differ from the file's as long as
 * offsets agree, and need not be valid: that is how a chart's template is read once its actions are blanked.
 */
export function documentOrigin(file: TextFile, start: number, text: string): Origin {
  return { locate: (path) => locate(file, start, text, path) };
}

interface Step {
  node: ParsedNode | null;
  key?: ParsedNode;
  /** Reached through an alias or a merge key, so an edit there would change other values too. */
  shared: boolean;
}

function locate(file: TextFile, start: number, text: string, path: KeyPath): Spot {
  const tree = once(treeByText, text, () => syntaxTree(text));
  const offset = (position: number) => start + tree.offset(position);
  let step: Step = { node: tree.document.contents, shared: false };
  let depth = 0;
  for (const key of path) {
    const next = child(tree, step, key);
    if (!next) break;
    [step, depth] = [next, depth + 1];
  }
  const { node, key, shared } = step;
  if (depth < path.length && isScalar(node) && node.type === Scalar.BLOCK_LITERAL) {
    const body = text.indexOf('\n', tree.offset(node.range[0])) + 1;
    const inner = locate(file, start + body, text.slice(body, tree.offset(node.range[1])), path.slice(depth));
    if (inner.depth > 0) return { ...inner, depth: depth + inner.depth, written: shared ? undefined : inner.written };
  }
  const place = placeAt(file, offset((key ?? node)?.range[0] ?? 0));
  return { ...place, depth, written: shared || isAlias(node) ? undefined : { file, node, key, offset } };
}

function child(tree: SyntaxTree, parent: Step, key: string | number, seen = new Set<unknown>()): Step | undefined {
  const node = isAlias(parent.node) ? (parent.node.resolve(tree.document) as ParsedNode | undefined) : parent.node;
  const shared = parent.shared || node !== parent.node;
  if (isSeq(node)) {
    const item = typeof key === 'number' ? node.items[key] : undefined;
    return item && { node: item, shared };
  }
  if (!isMap(node) || seen.has(node)) return undefined;
  seen.add(node);
  for (const pair of node.items.toReversed()) {
    if (!isScalar(pair.key)) continue;
    if (!isMergeKey(pair.key)) {
      if (String(scalarValue(pair.key)) === String(key)) return { node: pair.value, key: pair.key, shared };
      continue;
    }
    for (const source of isSeq(pair.value) ? pair.value.items : [pair.value]) {
      const merged = child(tree, { node: source, shared: true }, key, seen);
      if (merged) return merged;
    }
  }
  return undefined;
}
