import { YamlError } from './error.ts';
import { emptyNode, type Node, type ScalarNode } from './node.ts';

/** A scalar, with the column of the block collection that it is in. */
interface Placed {
  scalar: ScalarNode;
  indent: number;
}

/**
 * The first tab that Go's parser refuses and the standard allows. Outside brackets, Go takes none where a key could
 * start, not even on a blank line or before a comment, and none where it is still measuring a scalar's indentation.
 */
export function misplacedTab(text: string, root: Node): YamlError | undefined {
  if (!text.includes('\t')) return undefined;
  const between = new Between(text);
  let found: number | undefined;
  const visit = (node: Node, indent: number): void => {
    if (found !== undefined || node.kind === 'alias') return;
    if (node.kind === 'scalar') {
      if (node.from >= 0 && node.to >= node.start)
        found = between.upTo(node.start) ?? between.over({ scalar: node, indent });
      return;
    }
    const own = node.flow ? indent : node.start - text.lastIndexOf('\n', node.start) - 1;
    node.items.forEach((item, index) => {
      if (node.kind === 'map') visit(node.keys[index] ?? emptyNode, own);
      visit(item, own);
    });
  };
  visit(root, -1);
  found ??= between.upTo(text.length);
  return found === undefined ? undefined : new YamlError('Tabs are not allowed as indentation', found);
}

/** Walks through a text as Go's scanner does. Each step gives the offset of a refused tab, if it meets one. */
class Between {
  private position = 0;
  private brackets = 0;
  private keyMayStart = true;

  constructor(private readonly text: string) {}

  /** Over the indicators, comments and white space before the next scalar. */
  upTo(end: number): number | undefined {
    for (const { 0: token, index } of this.text.slice(this.position, end).matchAll(/#.*|[!&*][^\s,[\]{}]*|[^ ]/g)) {
      if (token !== '\t') this.pass(token);
      else if (this.keyMayStart && this.brackets === 0) return this.position + index;
    }
    this.position = Math.max(this.position, end);
    return undefined;
  }

  private pass(token: string): void {
    if ('[{'.includes(token)) this.brackets++;
    if (']}'.includes(token)) this.brackets--;
    this.keyMayStart = '\n\r-?'.includes(token);
  }

  over({ scalar: { style, from, to }, indent }: Placed): number | undefined {
    this.keyMayStart = style === 'literal' || style === 'folded';
    this.position = style === 'single' || style === 'double' ? to + 1 : to;
    if (style === 'plain') return this.overPlain(from, to, indent);
    if (!this.keyMayStart) return undefined;
    const header = this.text.slice(this.text.lastIndexOf('\n', from - 2) + 1, from);
    const leading = /^[ \r\n]*\t/.exec(this.text.slice(from, to));
    return leading && !/[|>][-+]?\d/.test(header) ? from + leading[0].length - 1 : undefined;
  }

  /** A plain scalar takes in the white space that follows it, where a tab may stand once the line is indented enough. */
  private overPlain(from: number, to: number, indent: number): number | undefined {
    const blanks = /[ \t\r\n]*/y;
    blanks.lastIndex = to;
    const trailing = blanks.exec(this.text)?.[0] ?? '';
    this.position = to + trailing.length;
    this.keyMayStart = trailing.includes('\n');
    for (const { 0: start, index } of this.text.slice(from, this.position).matchAll(/\n *\t/g)) {
      if (start.length - 2 <= indent) return from + index + start.length - 1;
    }
    return undefined;
  }
}
