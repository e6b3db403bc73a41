import { createHash } from 'node:crypto';
import { getSystemErrorMap } from 'node:util';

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

/** Of versions such as `3.4` and `v2.14.1`, number by number. One that goes on after the other ends is the later. */
export function compareVersions(a: string, b: string): number {
  const [ours, theirs] = [a.match(/\d+/g) ?? [], b.match(/\d+/g) ?? []];
  for (const [index, number] of ours.entries()) {
    const difference = Number(number) - Number(theirs[index] ?? -1);
    if (difference !== 0) return difference;
  }
  return ours.length - theirs.length;
}

/** `1,200`. Loading the data of `toLocaleString` would take a tenth of the time that the program needs to start. */
export function figure(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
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

/** For a message that names the file itself: `no such file or directory`. */
export function fileErrorOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

/** As Go writes one: `1h30m`. */
export function isDuration(text: string): boolean {
  return /^[-+]?((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+$/.test(text);
}
