import { checkSize, itemBytes } from './budget.ts';
import { refuse } from './errors.ts';

// Go's `strings` package, where it differs from JavaScript: lengths count bytes, and case maps one character to one.

export function byteLength(text: string): number {
  return Buffer.byteLength(text);
}

export function checkBounds(start: number, end: number, length: number): void {
  if (start < 0 || start > end || end > length)
    refuse(`slice bounds out of range [${start}:${end}] with length ${length}`);
}

export function sliceBytes(text: string, start: number, end = byteLength(text)): string {
  checkBounds(start, end, byteLength(text));
  return Buffer.from(text).toString('utf8', start, end);
}

export function compareText(left: string, right: string): number {
  const length = Math.min(left.length, right.length);
  for (let index = 0; index < length; index++) {
    const difference = (left.codePointAt(index) ?? 0) - (right.codePointAt(index) ?? 0);
    if (difference !== 0) return difference;
  }
  return left.length - right.length;
}

export function isSpace(character: string): boolean {
  return /\p{White_Space}/u.test(character);
}

export function trimStart(text: string, drop: (character: string) => boolean): string {
  let start = 0;
  while (start < text.length && drop(text.charAt(start))) start++;
  return text.slice(start);
}

export function trimEnd(text: string, drop: (character: string) => boolean): string {
  let end = text.length;
  while (end > 0 && drop(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function trim(text: string, drop: (character: string) => boolean = isSpace): string {
  return trimEnd(trimStart(text, drop), drop);
}

export function oneOf(characters: string): (character: string) => boolean {
  const set = new Set(characters.split(''));
  return (character) => set.has(character);
}

export function upper(text: string): string {
  return text.replace(/[a-z]+|\P{ASCII}/gu, (found) => {
    const changed = found.toUpperCase();
    return changed.length === found.length ? changed : found;
  });
}

export function lower(text: string): string {
  return text.replace(/[A-Z]+|\P{ASCII}/gu, (found) => found.toLowerCase().slice(0, found.length));
}

export function split(text: string, separator: string): string[] {
  if (separator === '') checkSize(text.length * itemBytes);
  const parts = separator === '' ? [...text] : text.split(separator);
  checkSize(parts.length * itemBytes);
  return parts;
}

export function replaceAll(text: string, old: string, replacement: string): string {
  const parts = old === '' ? ['', ...split(text, ''), ''] : text.split(old);
  checkSize(text.length + (parts.length - 1) * (replacement.length - old.length));
  return parts.join(replacement);
}

export function repeat(text: string, count: number): string {
  if (count < 0) refuse('strings: negative Repeat count');
  checkSize(text.length * count);
  return text === '' ? '' : text.repeat(count);
}

export function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, '0');
}
