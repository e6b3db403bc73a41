import { jsonEscape } from '../text.ts';
import type { Json, KeyPath } from '../yaml/value.ts';

/** What a terminal or a log might alter on the way to the user's clipboard. */
export const unsafeToPaste = /[^ -~]|#(?=#\[)/g;

export function jqLiteral(value: Json): string {
  return JSON.stringify(value).replace(unsafeToPaste, jsonEscape);
}

/** `.metadata.labels."example.com/team"`, for a path of map keys. */
export function jqField(path: KeyPath): string {
  return path.map((key) => (/^[A-Za-z_]\w*$/.test(String(key)) ? `.${key}` : `.${jqLiteral(key)}`)).join('') || '.';
}
