import { Scalar } from 'yaml';

const words = new Map<string, boolean | null>([
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
  ...'y Y yes Yes YES on On ON true True TRUE'.split(' ').map((word) => [word, true] as const),
  ...'n N no No NO off Off OFF false False FALSE'.split(' ').map((word) => [word, false] as const),
]);

const prefixedInteger = /^([-+]?)(0[xX][\da-fA-F]+|0[oO]?[0-7]+|0[bB][01]+)$/;
const decimal = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;

/** Unquoted text as Kubernetes reads it: YAML 1.1 booleans and Go's numbers, with dates and `1:30` left as text. */
export function resolvePlain(text: string): string | number | boolean | null {
  const word = text.length <= 5 ? words.get(text) : undefined;
  if (word !== undefined) return word;
  if (!/^[-+.\d]/.test(text)) return text;
  const digits = text.replaceAll('_', '');
  const [, sign, integer] = prefixedInteger.exec(digits) ?? [];
  if (integer) return Number(integer.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1 : 1);
  return decimal.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text;
}

/** A tag decides whether text is resolved; without one, only unquoted text is. */
export function resolveScalar(text: string, tag: string | undefined, plain: boolean): string | number | boolean | null {
  return (tag ? /(^!!|:)(int|float|bool|null)>?$/.test(tag) : plain) ? resolvePlain(text) : text;
}

export function scalarValue(node: Scalar): string | number | boolean | null {
  return resolveScalar(String(node.value ?? ''), node.tag, node.type === Scalar.PLAIN);
}
