import { jsonEscape } from '../text.ts';
import type { Json, KeyPath } from '../yaml/value.ts';

/** What a terminal or a log might alter on the way to the user's clipboard, or a template where it is pasted. */
export const unsafeToPaste = /[^ -~]|#(?=#\[)|(?<=\{)\{/g;

export function jqLiteral(value: Json): string {
  return JSON.stringify(value).replace(unsafeToPaste, jsonEscape);
}

/** `.metadata.labels."example.com/team"`, for a path of map keys. */
export function jqField(path: KeyPath): string {
  return path.map((key) => (/^[A-Za-z_]\w*$/.test(String(key)) ? `.${key}` : `.${jqLiteral(key)}`)).join('') || '.';
}

/** How a list item is picked: by a jq condition, or by its position. Undefined takes every item. */
export type ItemChoice = string | number | undefined;

/** `.spec.ports[]? | select(.port == 80) | .nodePort`. `choose` is given the path of each list item on the way. */
export function jqPath(path: KeyPath, choose: (item: KeyPath) => ItemChoice): string {
  const filters: string[] = [];
  let filter = '';
  for (const [depth, key] of path.entries()) {
    if (typeof key === 'string') {
      filter += jqField([key]);
      continue;
    }
    const choice = choose(path.slice(0, depth + 1));
    filter = (filter || '.') + (typeof choice === 'number' ? `[${choice}]` : '[]?');
    if (typeof choice !== 'string') continue;
    filters.push(filter, `select(${choice})`);
    filter = '';
  }
  return [...filters, filter].filter(Boolean).join(' | ');
}
