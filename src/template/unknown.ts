import { isObject, type Json } from '../yaml/value.ts';

/**
 * A value that only a cluster or an online service could give is carried inside ordinary strings as `⟪what it is⟫`,
 * so it survives concatenation, YAML and JSON, and reads well when printed.
 */
const marker = /⟪[^⟪⟫]*⟫/g;

export function unknown(label: string): string {
  return `⟪${label.replace(/[^\w./-]/g, '')}⟫`;
}

/** Whether any string or key within the value has an unknown part. */
export function hasUnknown(value: Json | undefined): boolean {
  if (typeof value === 'string') return value.includes('⟪') && value.search(marker) >= 0;
  if (Array.isArray(value)) return value.some(hasUnknown);
  return isObject(value) && Object.entries(value).some(([key, field]) => hasUnknown(key) || hasUnknown(field));
}

/** The known text around the unknown parts: one more piece than there are unknown parts. */
export function knownParts(text: string): string[] {
  return text.split(marker);
}

export function unknownParts(text: string): string[] {
  return text.match(marker) ?? [];
}

export function replaceUnknown(text: string, replacement: (marker: string) => string): string {
  return text.replace(marker, replacement);
}

/** A map with this key is open: any key that it lacks may exist, with an unknown value. Its value labels the map. */
export const openKey = unknown('any');
