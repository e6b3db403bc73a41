import { at, type Json, type KeyPath } from './value.ts';

/** The keys of a pointer as Argo CD reads them: whatever precedes the first slash is dropped. */
export function pointerKeys(pointer: string): string[] {
  const pieces = pointer.split('/').slice(1);
  return pieces.map((piece) => piece.replace(/~[01]/g, (sequence) => (sequence === '~1' ? '/' : '~')));
}

/** The field that the pointer removes from the value, if any. */
export function resolvePointer(value: Json, pointer: string): KeyPath | undefined {
  const path: (string | number)[] = [];
  let current: Json | undefined = value;
  for (const piece of pointerKeys(pointer)) {
    const key = Array.isArray(current) ? listIndex(piece, current.length) : piece;
    current = at(current, key);
    if (current === undefined) return undefined;
    path.push(key);
  }
  return path.length > 0 ? path : undefined;
}

/** Go's Atoi takes a sign and leading zeros, and a negative index counts from the end. */
function listIndex(piece: string, length: number): number {
  if (!/^[+-]?\d+$/.test(piece)) return Number.NaN;
  const index = Number(piece);
  return index < 0 ? length + index : Math.abs(index);
}

export function formatPointer(path: KeyPath): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
