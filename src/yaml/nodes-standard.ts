import {
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from 'js-yaml';
import { limits } from '../limits.ts';
import { tooDeep, YamlError } from './error.ts';
import {
  emptyNode,
  isExplicitKey,
  isImplicitKey,
  type ListNode,
  type MapNode,
  type Node,
  type ScalarNode,
} from './node.ts';

const styles = {
  [SCALAR_STYLE.PLAIN]: 'plain',
  [SCALAR_STYLE.SINGLE_QUOTED]: 'single',
  [SCALAR_STYLE.DOUBLE_QUOTED]: 'double',
  [SCALAR_STYLE.LITERAL_BLOCK]: 'literal',
  [SCALAR_STYLE.FOLDED_BLOCK]: 'folded',
} as const;

/** The parser counts a level or two more than the values have. The exact limit is applied to them. */
const maxDepth = limits.yamlDepth + 10;

/**
 * To Go, a colon just before `,`, `]` or `}` is part of a word, and `*name:` is an alias that is a key. The parser is shown
 * a letter in place of that colon or star, and values are taken from the text as it is.
 */
const readOtherwiseByGo = /:(?=[,\]}])(?<![\s"'\]}]:)|\*(?=[\w-]+:\s)(?<![^\s,[{]\*)/g;

/** The first document of a text that is standard YAML 1.2, or where the text stops being that. */
export function standardNodes(text: string): Node | YamlError {
  try {
    return assemble(text, parseEvents(text.replace(readOtherwiseByGo, '_'), { maxDepth }));
  } catch (error) {
    if (error instanceof YamlError) return error;
    if (!(error instanceof YAMLException)) throw error;
    const offset = error.mark?.position ?? 0;
    return error.reason.includes('maxDepth') ? tooDeep(offset) : notStandard(offset);
  }
}

function assemble(text: string, events: readonly Event[]): Node {
  const anchors = new Map<string, Node>();
  const open: (MapNode | ListNode)[] = [];
  const alias = (start: number, written: string): Node => ({
    kind: 'alias',
    start,
    target: anchors.get(written.slice(1)),
  });
  let root: Node = emptyNode;
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (!closed) break;
      // An array that has grown holds room for 16 more items, which is most of the memory of a small collection.
      closed.items = closed.items.slice();
      if (closed.kind === 'map') closed.keys = closed.keys.slice();
      continue;
    }
    const parent = open.at(-1);
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    let node: Node;
    if (event.type === EVENT_ID.ALIAS) {
      node = alias(event.anchorStart - 1, `*${anchor}`);
    } else if (event.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN && text[event.valueStart] === '*') {
      node = alias(event.valueStart, getScalarValue(text, event));
    } else if (event.type === EVENT_ID.SCALAR) node = scalarNode(text, event, anchor);
    else {
      const [start, flow] = [event.start, event.style === COLLECTION_STYLE.FLOW];
      node =
        event.type === EVENT_ID.MAPPING
          ? { kind: 'map', start, anchor, flow, keys: [], items: [] }
          : { kind: 'list', start, anchor, flow, items: [] };
      open.push(node);
    }
    if (anchor && node.kind !== 'alias') anchors.set(anchor, node);
    if (!parent) root = node;
    else if (parent.kind === 'map' && parent.keys.length === parent.items.length) parent.keys.push(node);
    else {
      if (parent.kind === 'map' && !parent.flow) checkEntry(text, parent.keys.at(-1) ?? emptyNode, node);
      parent.items.push(node);
    }
  }
  return root;
}

/** The parser lets two faults of a block map pass: a colon on the line below its key, and `a: &x b: c`. */
function checkEntry(text: string, key: Node, value: Node): void {
  const isBlockMap = value.kind === 'map' && !value.flow;
  if (isBlockMap && !text.slice(key.start, value.start).includes('\n')) throw notStandard(value.start);
  if (key.kind === 'scalar' && !isImplicitKey(text, key) && !isExplicitKey(text, key)) throw notStandard(key.start);
}

function notStandard(offset: number): YamlError {
  return new YamlError('Not standard YAML', offset);
}

function scalarNode(text: string, event: ScalarEvent, anchor: string | undefined): ScalarNode {
  const { valueStart: from, valueEnd: to } = event;
  const tag = event.tagStart < 0 ? undefined : text.slice(event.tagStart, event.tagEnd);
  if (from < 0 && !anchor && !tag) return emptyNode;
  const style = styles[event.style];
  if (from < 0) return { ...emptyNode, start: Math.max(event.tagEnd, event.anchorEnd), anchor, tag };
  const start =
    style === 'plain' ? from : style === 'single' || style === 'double' ? from - 1 : headerStart(text, from);
  return { kind: 'scalar', start, anchor, tag, style, text: getScalarValue(text, event), from, to };
}

/** Where the `|` or `>` stands, on the line above a block's content. */
function headerStart(text: string, content: number): number {
  const line = text.lastIndexOf('\n', content - 2) + 1;
  return line + Math.max(0, text.slice(line, content).search(/[|>][-+\d]{0,2}[ \t]*(#|\r|\n|$)/));
}
