import { joinWithin } from '../budget.ts';
import { byteLength, lower, sliceBytes, upper } from '../text.ts';
import { type Family, opaque, slow } from './define.ts';

/** Shortens a text to `width` bytes with `...`, keeping the part that starts at `from` in sight. */
function abbreviate(text: string, from: number, width: number): string {
  const length = byteLength(text);
  if (length <= width) return text;
  const room = width - 3;
  const start = Math.min(from, length - room);
  if (start <= 4) return `${sliceBytes(text, 0, room)}...`;
  return `...${abbreviate(sliceBytes(text, start), 0, room)}`;
}

function* wrappedLines(text: string, width: number, breaksWords: boolean): Generator<string> {
  const bytes = Buffer.from(text);
  const space = 0x20;
  let start = 0;
  while (bytes.length - start > width) {
    if (bytes[start] === space) {
      start++;
      continue;
    }
    const within = bytes.subarray(start, start + width + 1).lastIndexOf(space);
    const end = within >= 0 ? start + within : breaksWords ? start + width : bytes.indexOf(space, start + width);
    if (end < 0) break;
    yield bytes.toString('utf8', start, end);
    start = bytes[end] === space ? end + 1 : end;
  }
  yield bytes.toString('utf8', start);
}

function wrap(text: string, width: number, newline: string, breaksWords: boolean): string {
  return joinWithin(wrappedLines(text, Math.max(width, 1), breaksWords), newline || '\n', (line) => line);
}

function camelCase(text: string): string {
  const firstWord = text.search(/[^\s_-]/);
  // One connector between two words goes; further ones, and those at the ends, stay.
  return text.replace(
    /([\s_-]?)([^\s_-])([^\s_-]*)/gu,
    (_, connector: string, first: string, rest: string, index: number) => {
      const leading = connector !== '' && index < firstWord;
      return (
        (leading ? connector : '') + upper(first) + (lower(first) === first ? rest : rest.replace(/^\p{Lu}+/u, lower))
      );
    },
  );
}

type WordKind = 'connector' | 'punctuation' | 'capital' | 'small' | 'number' | 'other';
const wordPattern =
  /(?<connector>[\s_-]+)|(?<punctuation>\p{P}+)|(?<capital>\p{Lu}\p{Ll}+|\p{Lu}+(?!\p{Ll}))|(?<small>\p{Ll}+)|(?<number>\p{N}+)|(?<other>[^\s\p{P}\p{Lu}\p{Ll}\p{N}]+)/gu;

/** Splits at changes of case. A number clings to the small letters after it (`http_2xx`), or else to the word before. */
function connect(text: string, connector: string): string {
  const words = Array.from(text.matchAll(wordPattern), ({ 0: word, groups = {} }) => ({
    word,
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) as WordKind,
  }));
  const separates = (kind?: WordKind) => kind === undefined || kind === 'connector' || kind === 'punctuation';
  let afterNumber = false;
  return joinWithin(words.entries(), '', ([index, { word, kind }]) => {
    const clings =
      kind === 'number' ? afterNumber || words[index + 1]?.kind !== 'small' : afterNumber && kind === 'small';
    afterNumber = kind === 'number' || (afterNumber && kind === 'small');
    if (kind === 'connector') return connector.repeat(word.length);
    return (clings || separates(kind) || separates(words[index - 1]?.kind) ? '' : connector) + lower(word);
  });
}

function byWords(change: (text: string) => string) {
  return slow(opaque(['string'], change));
}

export const words: Family = {
  title: byWords((text) => text.replace(/(?<=^|[^\w\P{ASCII}]|\s)\p{L}/gu, upper)),
  untitle: byWords((text) => text.replace(/(?<!\S)\S/gu, lower)),
  swapcase: byWords((text) =>
    text.replace(/\p{L}/gu, (letter) => (lower(letter) === letter ? upper(letter) : lower(letter))),
  ),
  initials: byWords((text) => text.match(/(?<!\S)\S/gu)?.join('') ?? ''),
  camelcase: byWords(camelCase),
  snakecase: byWords((text) => connect(text, '_')),
  kebabcase: byWords((text) => connect(text, '-')),
  abbrev: opaque(['int', 'string'], (width, text) => (width < 4 ? text : abbreviate(text, 0, width))),
  abbrevboth: opaque(['int', 'int', 'string'], (from, width, text) =>
    width < (from > 0 ? 7 : 4) ? text : abbreviate(text, from, width),
  ),
  wrap: slow(opaque(['int', 'string'], (width, text) => wrap(text, width, '\n', false))),
  wrapWith: slow(opaque(['int', 'string', 'string'], (width, newline, text) => wrap(text, width, newline, true))),
};
