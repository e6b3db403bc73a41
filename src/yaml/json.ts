import { limits } from '../limits.ts';
import type { Json } from './value.ts';

/** The map or list that a text holds as JSON. Undefined when it holds none. */
export function parseJson(text: string): Json | undefined {
  if (!/^\s*[{[]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether the value is all that the YAML reader would find in the text: no repeated key, and nothing past a limit. */
export function isAllOf(value: Json, text: string): boolean {
  return keysIn(value, 0) === keysWritten(text);
}

/** NaN when the value is too deep, or holds a number that is too large to be one. */
function keysIn(value: Json, depth: number): number {
  if (depth > limits.yamlDepth || value === Infinity || value === -Infinity) return Number.NaN;
  if (typeof value !== 'object' || value === null) return 0;
  const children = Object.values(value);
  const own = Array.isArray(value) ? 0 : children.length;
  return children.reduce<number>((sum, child) => sum + keysIn(child, depth + 1), own);
}

/** Outside strings, each colon follows a key. */
function keysWritten(text: string): number {
  let [keys, quoted] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (character === ':' && !quoted) keys++;
  }
  return keys;
}
