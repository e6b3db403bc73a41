import { isCodeLike, phrasesOf } from './phrases.ts';

/** GitHub's parser cannot count a delimiter of more than 80 backticks, so longer runs are broken up. */
const overlongRun = /`{64}(?=`)/g;
const controls = /[^\P{Cc}\t\n]|\p{Bidi_Control}/gu;

/** What GitHub turns into a mention, a reference, an emoji, a formula or a link, even when it is escaped. */
const active = /[@$]|#\d|gh-\d|:[\w+-]+:|:\/\/|www\./i;

/** A fenced block that nothing in the text can close. It has no newline at its end. */
export function fenced(text: string, language = ''): string {
  const body = printable(text).replace(/\n$/, '');
  const fence = '`'.repeat(Math.max(3, longestRun(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

/** A code span on one line. Not for a table cell, which a `|` splits even here. */
export function code(text: string): string {
  const body = printable(text).replaceAll('\n', ' ');
  if (body.trim() === '') return '` `';
  const ticks = '`'.repeat(longestRun(body) + 1);
  const padding = /^[` ]|[` ]$/.test(body) ? ' ' : '';
  return `${ticks}${padding}${body}${padding}${ticks}`;
}

/**
 * Plain text as one line of Markdown that shows just that text. What looks like code becomes a code span, and so does
 * what escaping cannot tame.
 */
export function escapeText(text: string): string {
  const escaped = phrasesOf(text.replace(controls, '')).map((word) => {
    const [before, core, after] = splitPunctuation(word);
    if (core === '' || !(active.test(word) || isCodeLike(core))) return escapeWord(word);
    return `${before}${code(core)}${after}`;
  });
  return escaped.join(' ').replace(/^(\d*)([-+=.)])/, '$1\\$2');
}

function escapeWord(word: string): string {
  return word.replace(/[\\`*_~[\]<>&|#!]/g, '\\$&');
}

/** Sets the punctuation of the sentence apart from the word that it surrounds. */
function splitPunctuation(word: string): [string, string, string] {
  const characters = word.split('');
  const start = word.search(/[^("']|$/);
  let end = Math.max(start, characters.findLastIndex((character) => !`.,;:)"'`.includes(character)) + 1);
  // A call keeps its closing bracket.
  if (word.slice(start, end).includes('(')) end = Math.max(end, word.lastIndexOf(')') + 1);
  return [word.slice(0, start), word.slice(start, end), word.slice(end)];
}

function printable(text: string): string {
  return text.replace(controls, '').replace(overlongRun, '$&\u200b');
}

function longestRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
