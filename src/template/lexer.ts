import { checkSteps } from './budget.ts';
import { TemplateError } from './errors.ts';
import { oneOf, trimEnd, trimStart } from './text.ts';

export interface Token {
  kind: 'text' | 'open' | 'close' | 'space' | 'word' | 'field' | 'variable' | 'number' | 'quoted' | 'mark' | 'end';
  text: string;
  offset: number;
}

const isBlank = oneOf(' \t\r\n');
const closing = /[ \t\r\n]-\}\}|\}\}/y;
const afterName = /[ \t\r\n.,|:()]|\}\}|$/y;
const digits = String.raw`0[xX][\da-fA-F_]*(?:\.[\da-fA-F_]*)?(?:[pP][+-]?[\d_]*)?|0[oObB][\d_]*|[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]*)?`;
const patterns: [Token['kind'], RegExp][] = [
  ['space', /[ \t\r\n]/y],
  ['number', new RegExp(String.raw`(?=[+\d-]|\.\d)[+-]?(?:${digits})\w*`, 'y')],
  ['field', /\.[\p{L}\p{Nd}_]*/uy],
  ['variable', /\$[\p{L}\p{Nd}_]*/uy],
  ['word', /[\p{L}\p{Nd}_]+/uy],
  ['mark', /:=|[!-~]/y],
];

function matchAt(pattern: RegExp, source: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0];
}

/** Comments and the white space that `{{-` and `-}}` remove give no token. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let offset = 0;
  let trimsText = false;
  while (offset < source.length) {
    const found = source.indexOf('{{', offset);
    const open = found < 0 ? source.length : found;
    const trimsBefore = source[open + 2] === '-' && isBlank(source.charAt(open + 3));
    let text = source.slice(offset, open);
    if (trimsText) text = trimStart(text, isBlank);
    if (trimsBefore) text = trimEnd(text, isBlank);
    if (text) tokens.push({ kind: 'text', text, offset });
    if (found < 0) break;

    const inside = open + (trimsBefore ? 4 : 2);
    const end = source.startsWith('/*', inside)
      ? skipComment(source, inside)
      : readAction(source, open, inside, tokens);
    trimsText = !source.startsWith('}}', end);
    offset = end + (trimsText ? 4 : 2);
    checkSteps(tokens.length);
  }
  return tokens;
}

/** Returns the position of the closing delimiter. */
function skipComment(source: string, start: number): number {
  const end = source.indexOf('*/', start + 2);
  if (end < 0) throw new TemplateError('unclosed comment', start);
  if (!matchAt(closing, source, end + 2)) throw new TemplateError('comment ends before closing delimiter', start);
  return end + 2;
}

/** Adds the tokens of one action, and returns the position of its closing delimiter. */
function readAction(source: string, open: number, start: number, tokens: Token[]): number {
  tokens.push({ kind: 'open', text: '{{', offset: open });
  let offset = start;
  while (!matchAt(closing, source, offset)) {
    if (offset >= source.length) throw new TemplateError('unclosed action', open);
    const token = readToken(source, offset);
    if (token.kind !== 'space' || tokens.at(-1)?.kind !== 'space') checkSteps(tokens.push(token));
    offset += token.text.length;
  }
  tokens.push({ kind: 'close', text: '}}', offset });
  return offset;
}

function readToken(source: string, offset: number): Token {
  if ('"\'`'.includes(source.charAt(offset))) return { kind: 'quoted', text: readQuoted(source, offset), offset };
  for (const [kind, pattern] of patterns) {
    const text = matchAt(pattern, source, offset);
    if (text === undefined) continue;
    const end = offset + text.length;
    const isName = kind === 'field' || kind === 'variable' || kind === 'word';
    if (isName && matchAt(afterName, source, end) === undefined) {
      throw new TemplateError(`bad character ${describeCharacter(source, end)}`, end);
    }
    return { kind, text, offset };
  }
  throw new TemplateError(`unrecognized character in action: ${describeCharacter(source, offset)}`, offset);
}

function readQuoted(source: string, start: number): string {
  const quote = source[start];
  const raw = quote === '`';
  for (let index = start + 1; index < source.length; index++) {
    if (source[index] === quote) return source.slice(start, index + 1);
    if (!raw && source[index] === '\\') index++;
    if (!raw && source[index] === '\n') break;
  }
  const what = raw ? 'raw quoted string' : quote === '"' ? 'quoted string' : 'character constant';
  throw new TemplateError(`unterminated ${what}`, start);
}

function describeCharacter(source: string, offset: number): string {
  const code = source.codePointAt(offset) ?? 0;
  return `U+${code.toString(16).toUpperCase().padStart(4, '0')} '${String.fromCodePoint(code)}'`;
}
