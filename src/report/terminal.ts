import { stripVTControlCharacters } from 'node:util';
import { jsonEscape } from '../text.ts';

/** Characters that move the cursor, reorder a line or hide inside a word. */
const unprintable = /[^\P{Cc}\t\n]|[\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}]/gu;

/**
 * Text that neither a terminal nor a workflow runner acts on. The runner obeys `::name::` after leading white space,
 * and `##[name]` anywhere in a line.
 */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .replace(unprintable, '')
    .replace(/^([^\S\n]*:)(?=:)/gm, '$1 ')
    .replaceAll('##[', '## [');
}

/** Indented JSON that is as harmless in a log as `inert` text, yet parses to exactly the value. Ends with a newline. */
export function inertJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2);
  return `${json.replace(unprintable, jsonEscape).replaceAll('##[', `##${jsonEscape('[')}`)}\n`;
}
