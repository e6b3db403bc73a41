import type { Json } from '../yaml/value.ts';

/** A value of the wrong type, by its type alone: any text or number may be a credential. */
export function describeType(value: Json): string {
  if (value === null) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a map';
  return typeof value === 'boolean' ? `the boolean ${value}` : `a ${typeof value}`;
}

/** With the value itself. Only for a field that is known to hold no credential. */
export function describeValue(value: Json): string {
  if (typeof value === 'number') return `the number ${value}`;
  const isShort = typeof value === 'string' && value.length <= 60 && !value.includes('\n');
  return isShort ? `the string ${JSON.stringify(value)}` : describeType(value);
}
