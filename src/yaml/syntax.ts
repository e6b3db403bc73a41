import { type Document, isCollection, isScalar, type ParsedNode, parseDocument, visit, type YAMLError } from 'yaml';
import { limits } from '../limits.ts';
import { treeCost } from './size.ts';
import { countUpTo } from './sorted.ts';

export interface SyntaxTree {
  document: Document.Parsed<ParsedNode>;
  error: YAMLError | undefined;
  /** Turns a position in the tree into one in the text that was given. */
  offset(position: number): number;
}

const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;
const maxRepairs = 50;

/**
 * Parses one document. Go's parser lets a quoted string or a `[...]` continue on a line with too little indentation
 * and ours does not, so such lines are indented and the text is parsed again. Text past the limit has an empty tree.
 */
export function syntaxTree(given: string): SyntaxTree & { cost: number } {
  const each = treeCost(given);
  // To Go, a carriage return alone ends a line too.
  const original = each > limits.yamlTreeMarks ? '' : given.replace(/\r(?!\n)/g, '\n');
  const first = attempt(original, (position) => position);
  let [tree, text, cost] = [first, original, each];
  for (let repairs = 0; tree.error && repairs < maxRepairs && cost < 2 * limits.yamlTreeMarks; repairs++) {
    const repair = indentUnclosed(tree.document, text);
    if (!repair) break;
    const previous = tree.offset;
    text = repair.text;
    cost += each;
    tree = attempt(text, (position) => previous(repair.offset(position)));
  }
  return { ...(tree.error ? first : tree), cost };
}

function attempt(text: string, offset: SyntaxTree['offset']): SyntaxTree {
  const document = parseDocument<ParsedNode>(text, options);
  return { document, offset, error: document.errors.find((error) => !goAccepts(error, text)) };
}

function goAccepts({ code, message, pos }: YAMLError, text: string): boolean {
  if (code === 'BAD_DQ_ESCAPE') return text.startsWith("\\'", pos[0]);
  return code === 'MULTIPLE_DOCS' || message.startsWith('Comments must be separated');
}

function indentUnclosed(document: Document, text: string): { text: string; offset: SyntaxTree['offset'] } | undefined {
  const start = unclosedStart(document, text);
  const end = start === undefined ? undefined : closingOffset(text, start);
  if (start === undefined || end === undefined) return undefined;
  const width = start - text.lastIndexOf('\n', start);
  const lines = text.slice(start, end).split('\n');
  if (lines.length === 1 || lines.length * width > text.length * 10) return undefined;
  const indented = lines.join(`\n${' '.repeat(width)}`);
  const breaks = Array.from(indented.matchAll(/\n/g), ({ index }) => start + index + 1);
  return {
    text: text.slice(0, start) + indented + text.slice(end),
    offset: (position) => position - width * countUpTo(breaks, position),
  };
}

const closers: Record<string, string> = { '"': '"', "'": "'", '[': ']', '{': '}' };

/** Where the first quoted string or flow collection starts that the parser gave up on. */
function unclosedStart(document: Document, text: string): number | undefined {
  const error = document.errors.find(({ message }) => /^Missing closing|sufficiently indented/.test(message));
  let found: number | undefined;
  if (!error) return undefined;
  visit(document, (_key, node) => {
    if (!(isScalar(node) || (isCollection(node) && node.flow)) || !node.range) return undefined;
    const [start, end] = node.range;
    if (!closers[text.charAt(start)] || (closingOffset(text, start) ?? Infinity) <= end) return undefined;
    found = start;
    return visit.BREAK;
  });
  return found;
}

/** The offset just past the quote or bracket that closes the one at `start`. */
function closingOffset(text: string, start: number): number | undefined {
  let depth = 0;
  let quote = '';
  for (let index = start; index < text.length; index++) {
    const character = text.charAt(index);
    if (quote === '"' && character === '\\') index++;
    else if (quote === "'" && text.startsWith("''", index)) index++;
    else if (quote) quote = character === quote ? '' : quote;
    else if ('"\''.includes(character) && !/\w/.test(text.charAt(index - 1))) quote = character;
    else if (character === '#' && /\s/.test(text.charAt(index - 1))) index = Math.max(index, text.indexOf('\n', index));
    else if ('[{'.includes(character)) depth++;
    else if (']}'.includes(character)) depth--;
    if (depth === 0 && !quote) return index + 1;
  }
  return undefined;
}
