import { createHash } from 'node:crypto';

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** For fingerprints and markers. Users have stored them, so it must never change. */
export function shortHash(text: string): string {
  return sha256(text).slice(0, 16);
}

/** An order that is the same in every locale. */
export function compareCodeUnits(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Of Argo CD versions such as `3.4` and `v2.14.1`. */
export function compareVersions(a: string, b: string): number {
  return a.replace(/^v/, '').localeCompare(b.replace(/^v/, ''), 'en', { numeric: true });
}

/** The noun in the form that suits the number. */
export function plural(number: number, noun: string): string {
  return number === 1 ? noun : `${noun}s`;
}

export function linesOf(text: string): string[] {
  return text.split(/\r?\n/);
}

/** The text as JSON's `\uXXXX` escapes. */
export function jsonEscape(text: string): string {
  const units = text.split('');
  return units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
