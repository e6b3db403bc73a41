import { isUtf8 } from 'node:buffer';
import { Scalar } from 'yaml';

const words = new Map<string, boolean | null>([
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
  ...'y Y yes Yes YES on On ON true True TRUE'.split(' ').map((word) => [word, true] as const),
  ...'n N no No NO off Off OFF false False FALSE'.split(' ').map((word) => [word, false] as const),
]);

/** Go also takes a sign after `0b`. */
const prefixedInteger = /^([-+]?)(0[xX][\da-fA-F]+|0[oO]?[0-7]+|0[bB][01]+)$|^0b([-+])([01]+)$/;
const decimal = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const base64 = /^[A-Za-z\d+/]*={0,2}$/;

/** Unquoted text as Kubernetes reads it: YAML 1.1 booleans and Go's numbers, with dates and `1:30` left as text. */
export function resolvePlain(text: string): string | number | boolean | null {
  const word = text.length <= 5 ? words.get(text) : undefined;
  if (word !== undefined) return word;
  // After a leading point, an underscore must stand between digits.
  if (!/^[-+.\d]/.test(text) || /^\..*(\D_|_(\D|$))|^\._/.test(text)) return text;
  const digits = text.replaceAll('_', '');
  return integerIn(digits) ?? (decimal.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text);
}

/** A hexadecimal, octal or binary number, if it fits in 64 bits. Only one without a sign has all of them. */
function integerIn(digits: string): number | undefined {
  const [, before, prefixed, after, bits] = prefixedInteger.exec(digits) ?? [];
  const [sign, integer] = bits ? [after, `0b${bits}`] : [before, prefixed];
  if (!integer) return undefined;
  const size = BigInt(integer.replace(/^0(?=\d)/, '0o'));
  const limit = sign === '-' ? 2n ** 63n + 1n : sign === '+' ? 2n ** 63n : 2n ** 64n;
  return size < limit ? Number(sign === '-' ? -size : size) : undefined;
}

/** A tag decides whether text is resolved; without one, only unquoted text is. */
export function resolveScalar(text: string, tag: string | undefined, plain: boolean): string | number | boolean | null {
  if (tag && /(^!!|:)binary>?$/.test(tag)) return decodeBinary(text) ?? text;
  return (tag ? /(^!!|:)(int|float|bool|null)>?$/.test(tag) : plain) ? resolvePlain(text) : text;
}

/** The text that a `!!binary` value encodes; undefined when it is not base64 with its padding. */
export function decodeBinary(text: string): string | undefined {
  const encoded = text.replace(/[\r\n]/g, '');
  if (encoded.length % 4 !== 0 || !base64.test(encoded)) return undefined;
  const bytes = Buffer.from(encoded, 'base64');
  if (isUtf8(bytes)) return bytes.toString();
  // Go writes one replacement character for each byte that is not part of a character, where Node joins some.
  let decoded = '';
  for (let start = 0; start < bytes.length; ) {
    const length = [1, 2, 3, 4].find((each) => isUtf8(bytes.subarray(start, start + each)));
    decoded += length ? bytes.toString('utf8', start, start + length) : '\ufffd';
    start += length ?? 1;
  }
  return decoded;
}

export function scalarValue(node: Scalar): string | number | boolean | null {
  return resolveScalar(String(node.value ?? ''), node.tag, node.type === Scalar.PLAIN);
}
