import { resolveScalar } from './scalar.ts';

/** A document's structure with offsets into its text, light enough to make for every document that is read. */
export type Node = ScalarNode | MapNode | ListNode | AliasNode;

export interface ScalarNode {
  kind: 'scalar';
  /** Negative for an empty value whose place is not known. */
  start: number;
  anchor: string | undefined;
  /** As written, or in full. */
  tag: string | undefined;
  style: 'plain' | 'single' | 'double' | 'literal' | 'folded';
  text: string;
  /** The range of the content: within the quotes, or below a block's header. */
  from: number;
  to: number;
}

export interface MapNode {
  kind: 'map';
  start: number;
  anchor: string | undefined;
  flow: boolean;
  keys: Node[];
  /** One for each key. */
  items: Node[];
}

export interface ListNode {
  kind: 'list';
  start: number;
  anchor: string | undefined;
  flow: boolean;
  items: Node[];
}

export interface AliasNode {
  kind: 'alias';
  start: number;
  /** The latest node that has this anchor. */
  target: Node | undefined;
}

export const emptyNode: ScalarNode = {
  kind: 'scalar',
  start: -1,
  anchor: undefined,
  tag: undefined,
  style: 'plain',
  text: '',
  from: -1,
  to: -1,
};

export function valueOfScalar({ text, tag, style }: ScalarNode): string | number | boolean | null {
  return resolveScalar(text, tag, style === 'plain');
}

export function isMergeKey(key: Node): boolean {
  return key.kind === 'scalar' && key.text === '<<' && key.style === 'plain';
}

/** Whether the key's colon follows it on the same line. */
export function isImplicitKey(text: string, { style, to }: ScalarNode): boolean {
  let end = style === 'plain' ? to : to + 1;
  while (text[end] === ' ' || text[end] === '\t') end++;
  return text[end] === ':';
}

/** Whether the key follows a `?`, which is how a long key is written. */
export function isExplicitKey(text: string, { start }: ScalarNode): boolean {
  return /\?\s+$/.test(text.slice(Math.max(0, start - 80), Math.max(0, start)));
}
