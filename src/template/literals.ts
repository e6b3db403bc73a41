import { TemplateError, UnsupportedError } from './errors.ts';
import type { Token } from './lexer.ts';

/** The letter after a backslash, and the character that it stands for. */
export const escapes = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' }),
);

/** Longer text is no 64-bit number, and would be slow to convert. */
const longestNumber = 1000;

export function fitsInt64(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

/** An integer as Go source spells it, where a leading zero means octal. Undefined for anything else. */
export function parseInteger(text: string): bigint | undefined {
  if (text.length > longestNumber) return undefined;
  const [, sign, digits] =
    /^([+-]?)(0x(?:_?[\da-f])+|0b(?:_?[01])+|0o(?:_?[0-7])+|0(?:_?[0-7])*|[1-9](?:_?\d)*)$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = BigInt(digits.replaceAll('_', '').replace(/^0(?=\d)/, '0o'));
  const value = sign === '-' ? -size : size;
  return fitsInt64(value) ? value : undefined;
}

export function parseDecimal(text: string): number | undefined {
  if (!/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text)) return undefined;
  return Number.isFinite(Number(text)) ? Number(text) : undefined;
}

export function numberValue({ text, offset }: Token): bigint | number {
  const value = parseInteger(text) ?? (/[.e]/i.test(text) ? parseDecimal(text.replaceAll('_', '')) : undefined);
  if (value !== undefined) return value;
  if (/^[+-]?(?:0x[\da-f.]+p[+-]?\d+|[\d.]+i)$/i.test(text)) {
    throw new UnsupportedError('number', text);
  }
  throw new TemplateError(`illegal number syntax: "${text}"`, offset);
}

/** A string, or for a character constant its code. */
export function quotedValue({ text, offset }: Token): string | bigint {
  const quote = text.charAt(0);
  const body = text.slice(1, -1);
  if (quote === '`') return body.replaceAll('\r', '');
  const invalid = (): never => {
    throw new TemplateError(`invalid syntax in ${text}`, offset);
  };
  // A run of byte escapes is decoded as a whole, since it may spell one character.
  const value = body.replace(
    /((?:\\x[\da-fA-F]{2}|\\[0-3][0-7]{2}){1,1024})|\\(u[\da-fA-F]{4}|U[\da-fA-F]{8})|\\(.)/gs,
    (_, bytes?: string, code?: string, letter = '') => {
      if (bytes) return decodeBytes(bytes).toString(quote === '"' ? 'utf8' : 'latin1');
      if (!code) return letter === quote ? quote : (escapes.get(letter) ?? invalid());
      const point = Number.parseInt(code.slice(1), 16);
      return point > 0x10ffff || (point >= 0xd800 && point < 0xe000) ? invalid() : String.fromCodePoint(point);
    },
  );
  if (quote === '"') return value;
  return /^.$/su.test(value) ? BigInt(value.codePointAt(0) ?? 0) : invalid();
}

function decodeBytes(text: string): Buffer {
  const codes = text.split('\\').slice(1);
  return Buffer.from(codes.map((code) => Number(code.startsWith('x') ? `0${code}` : `0o${code}`)));
}
