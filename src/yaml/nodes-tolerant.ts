import { isAlias, isMap, isScalar, type ParsedNode, Scalar, type YAMLError } from 'yaml';
import { tooDeep, YamlError } from './error.ts';
import { emptyNode, type ListNode, type MapNode, type Node, type ScalarNode } from './node.ts';
import { type SyntaxTree, syntaxTree } from './syntax.ts';

const styles = {
  [Scalar.PLAIN]: 'plain',
  [Scalar.QUOTE_SINGLE]: 'single',
  [Scalar.QUOTE_DOUBLE]: 'double',
  [Scalar.BLOCK_LITERAL]: 'literal',
  [Scalar.BLOCK_FOLDED]: 'folded',
} as const;

/** The nodes of a document's syntax tree, which a broken document has too. */
export function tolerantNodes(text: string): { root: Node; error?: YamlError; treeCost: number } {
  const { document, error, offset, cost } = syntaxTree(text);
  const anchors = new Map<string, Node>();
  const anchored = <T extends ScalarNode | MapNode | ListNode>(node: T): T => {
    if (node.anchor) anchors.set(node.anchor, node);
    return node;
  };
  const convert = (node: ParsedNode | null): Node => {
    if (!node) return emptyNode;
    const [start, anchor] = [offset(node.range[0]), node.anchor];
    if (isAlias(node)) return { kind: 'alias', start, target: anchors.get(node.source) };
    if (isScalar(node)) return anchored(scalarNode(text, node, offset));
    const flow = node.flow === true;
    if (!isMap(node)) {
      const list = anchored<ListNode>({ kind: 'list', start, anchor, flow, items: [] });
      list.items = node.items.map(convert);
      return list;
    }
    const map = anchored<MapNode>({ kind: 'map', start, anchor, flow, keys: [], items: [] });
    for (const { key, value } of node.items) {
      map.keys.push(convert(key));
      map.items.push(convert(value));
    }
    return map;
  };
  return { root: convert(document.contents), error: error && explained(error, offset(error.pos[0])), treeCost: cost };
}

function scalarNode(text: string, node: Scalar.Parsed, offset: SyntaxTree['offset']): ScalarNode {
  const [start, end] = [offset(node.range[0]), offset(node.range[1])];
  const style = styles[node.type ?? Scalar.PLAIN];
  const quote = Number(style === 'single' || style === 'double');
  const from = style === 'literal' || style === 'folded' ? text.indexOf('\n', start) + 1 || end : start + quote;
  const { anchor, tag } = node;
  return { kind: 'scalar', start, anchor, tag, style, text: String(node.value ?? ''), from, to: end - quote };
}

function explained({ code, message }: YAMLError, offset: number): YamlError {
  return code === 'RESOURCE_EXHAUSTION' ? tooDeep(offset) : new YamlError(withoutSource(message), offset);
}

/** The parser quotes the text at fault, which may be a password that lacks its quotes. */
function withoutSource(message: string): string {
  if (message.startsWith('Invalid escape sequence')) return 'Invalid escape sequence in double quotes';
  if (/^(The !|Verbatim tags|Could not resolve tag|Not a valid tag)/.test(message)) {
    return 'Invalid tag; if the value starts with !, put it in quotes';
  }
  return message.replace(/(?<=\w): .*/s, '');
}
