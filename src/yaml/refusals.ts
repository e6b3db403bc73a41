import { YamlError } from './error.ts';
import {
  emptyNode,
  isExplicitKey,
  isImplicitKey,
  isMergeKey,
  type MapNode,
  type Node,
  type ScalarNode,
  valueOfScalar,
} from './node.ts';
import { decodeBinary } from './scalar.ts';
import { misplacedTab } from './tabs.ts';

const unprintable = /[^\t\n\r -~\x85\xa0-\ufffd]/;
const maxKeyLength = 1024;

/** The first thing in a well-formed document that Argo CD's parser, sigs.k8s.io/yaml, refuses. */
export function goRefusal(text: string, root: Node): YamlError | undefined {
  const control = text.search(unprintable);
  if (control >= 0) return new YamlError('Control characters are not allowed', control);
  return misplacedTab(text, root) ?? refusalIn(text, root, false);
}

/** Kubernetes cuts a file at every line that starts with `---`, and takes nothing but a comment after that. */
export function separatorRefusal(text: string): YamlError | undefined {
  const offset = text.search(/(?<![^\n])---[ \t]*[^\s#]/);
  return offset < 0 ? undefined : new YamlError('Only a comment may follow --- on its line', offset);
}

function refusalIn(text: string, node: Node, inFlow: boolean): YamlError | undefined {
  if (node.kind === 'alias') return undefined;
  if (node.anchor && !/^[\w-]+([?:%@`]|$)/.test(node.anchor)) {
    return refusal("An anchor's name may hold only letters, digits, - and _", node);
  }
  if (node.kind === 'scalar') return scalarRefusal(text, node, inFlow);
  for (let index = 0; index < node.items.length; index++) {
    const found =
      (node.kind === 'map' ? entryRefusal(text, node, index) : undefined) ??
      refusalIn(text, node.items[index] ?? emptyNode, node.flow);
    if (found) return found;
  }
  return undefined;
}

function entryRefusal(text: string, map: MapNode, index: number): YamlError | undefined {
  const key = map.keys[index] ?? emptyNode;
  if (key.kind !== 'scalar') return undefined;
  if (key.text.length <= 4 && valueOfScalar(key) === null) {
    return refusal('A key cannot be null; put it in quotes', key.start < 0 ? map : key);
  }
  const item = map.items[index];
  if (isMergeKey(key) && item?.kind === 'alias' && item.target?.kind === 'list') {
    return refusal('A merge key (<<) takes no alias of a list; list the aliases of the maps', key);
  }
  if (map.flow && item?.kind === 'scalar' && item.style === 'plain' && item.text.startsWith('?'))
    return needsQuotes(item);
  const wraps = map.flow && (text.slice(key.from, key.to).includes('\n') || !isImplicitKey(text, key));
  const hasValue = item !== undefined && item.start > key.to;
  if ((key.to - key.start > maxKeyLength || (wraps && hasValue)) && !isExplicitKey(text, key)) {
    return refusal(`A key must fit on one line and in ${maxKeyLength} characters`, key);
  }
  return isNotFinite(key) ? undefined : refusalIn(text, key, map.flow);
}

function scalarRefusal(text: string, node: ScalarNode, inFlow: boolean): YamlError | undefined {
  if (node.style === 'double') {
    for (const { 1: refused, index } of text
      .slice(node.from, node.to)
      .matchAll(/\\(?:(\/|(?:u|U0000)[dD][89a-fA-F])|.)/gs)) {
      if (!refused) continue;
      const advice = refused === '/' ? 'write / with no backslash' : 'write the character itself, not its surrogates';
      return new YamlError(`Invalid escape sequence in double quotes; ${advice}`, node.from + index);
    }
  }
  if (node.style === 'plain' && inFlow && /^:|.\?/s.test(node.text)) return needsQuotes(node);
  // Go takes a bracket for part of the tag before it.
  if (node.tag && !node.anchor && node.text === '' && /[\]}]/.test(text.charAt(node.start))) {
    return refusal('Invalid tag; if the value starts with !, put it in quotes', node);
  }
  if (isNotFinite(node)) return refusal('JSON has no infinite or undefined numbers; put the value in quotes', node);
  return fitsTag(node) ? undefined : refusal('The value is not of the type that its tag names', node);
}

function needsQuotes(node: Node): YamlError {
  return refusal('Within [ ] or { }, a value that holds ? or starts with : must be in quotes', node);
}

function isNotFinite({ style, tag, text }: ScalarNode): boolean {
  return text.length <= 5 && style === 'plain' && !tag && /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/.test(text);
}

function fitsTag(node: ScalarNode): boolean {
  const type = node.tag && /^(?:!!|tag:yaml\.org,2002:)(\w+)$/.exec(node.tag)?.[1];
  if (type === 'binary') return decodeBinary(node.text) !== undefined;
  if (type === 'int') return Number.isInteger(valueOfScalar(node));
  if (type === 'float') return typeof valueOfScalar(node) === 'number';
  if (type === 'bool') return typeof valueOfScalar(node) === 'boolean';
  return type !== 'null' || valueOfScalar(node) === null;
}

function refusal(message: string, node: Node): YamlError {
  return new YamlError(message, Math.max(0, node.start));
}
