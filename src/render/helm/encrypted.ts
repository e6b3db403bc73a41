import { unknown } from '../../template/unknown.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { jsonText } from '../../yaml/format.ts';
import type { Place, TextFile } from '../../yaml/origin.ts';
import { at, isObject, type Json, objectAt } from '../../yaml/value.ts';
import { isUrl } from '../remote/locate.ts';
import type { Stage } from '../stage.ts';
import type { PerSource } from '../tree.ts';

/**
 * Reads a URL of the helm-secrets plugin; undefined for anything else. `path` is empty when the secret lies in no file
 * of the repository.
 */
export function helmSecret(url: string): { path: string; optional: boolean } | undefined {
  const [, variant, rest] = url.match(/^secrets(\+[\w-]+)?:\/\/(.*)/s) ?? [];
  if (rest === undefined) return undefined;
  // Before the `?` stands the key to import, and before a `!` the backend.
  const target = (variant ? rest.slice(rest.indexOf('?') + 1) : rest).replace(/^(\??)\w+!/, '$1');
  const path = target.replace(/^\?/, '');
  const isElsewhere = variant === '+literal' || isUrl(path) || path.startsWith('/');
  return { path: isElsewhere ? '' : path, optional: target !== path };
}

/** Lists the file as not read. The rest is rendered on an assumption. `text` is the file, when it is at hand. */
export function assumeEncrypted(stage: Stage, file: string, place: PerSource<Place>, text?: string): void {
  const remedy = 'Encrypted values are never read. Keep those that decide what is rendered in a plain value file.';
  const hidesOnlyStrings = text?.includes('ENC[') === true && !/,type:(int|float|bool)\]/.test(text);
  stage.problems.push({ code: 'encrypted-values', arguments: { file, hidesOnlyStrings }, place });
  stage.assumptions.push({ kind: 'encrypted-values', place, remedy, ...(hidesOnlyStrings && { isMarked: true }) });
}

/** SOPS leaves the keys readable, so its file becomes values that are there but unknown. Undefined for a plain file. */
export function withoutCiphertext(file: TextFile): string | undefined {
  const value = file.text.includes('ENC[') ? readDocuments(file)[0]?.value : undefined;
  if (!isObject(at(value, 'sops'))) return undefined;
  const { sops: _, ...values } = objectAt(value);
  return jsonText(blanked(values, 'encrypted') ?? {});
}

/** No word can stand in for a number or a switch, so those keep the chart's default. */
function blanked(value: Json, label: string): Json | undefined {
  if (Array.isArray(value)) return value.flatMap((item, index) => [blanked(item, `${label}.${index}`)].filter(isKept));
  if (isObject(value)) {
    const fields = Object.entries(value).map(([key, field]) => [key, blanked(field, `${label}.${key}`)] as const);
    return Object.fromEntries(fields.flatMap(([key, field]) => (isKept(field) ? [[key, field]] : [])));
  }
  const type = typeof value === 'string' ? value.match(/^ENC\[.*,type:(\w+)\]$/s)?.[1] : undefined;
  if (type === undefined) return value;
  return type === 'str' ? unknown(label) : undefined;
}

function isKept(value: Json | undefined): value is Json {
  return value !== undefined;
}
