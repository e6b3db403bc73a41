import { createHash } from 'node:crypto';
import { type Family, opaque } from './define.ts';

const base32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

/** Repacks numbers of `from` bits as numbers of `to` bits. Bits left over are dropped. */
function regroup(values: Uint8Array, from: number, to: number): Uint8Array {
  const result = new Uint8Array(Math.floor((values.length * from) / to));
  let pending = 0;
  let bits = 0;
  let written = 0;
  for (const value of values) {
    pending = ((pending << from) | value) & 0xffff;
    for (bits += from; bits >= to; bits -= to) result[written++] = (pending >> (bits - to)) & ((1 << to) - 1);
  }
  return result;
}

function encodeBase32(text: string): string {
  const length = Math.ceil((Buffer.byteLength(text) * 8) / 5);
  const digits = regroup(Buffer.from(`${text}\0`), 8, 5).subarray(0, length);
  const letters = Buffer.from(digits.map((digit) => base32.charCodeAt(digit))).toString();
  return letters.padEnd(Math.ceil(length / 8) * 8, '=');
}

function decodeBase32(digits: string): Buffer {
  const values = Buffer.from(digits).map((code) => base32.indexOf(String.fromCharCode(code)));
  return Buffer.from(regroup(values, 5, 8));
}

/** Sprig gives the error's text in place of the result. `paddings` are the numbers of `=` that may end a text. */
function decoding(
  name: string,
  foreign: RegExp,
  group: number,
  paddings: number[],
  decode: (digits: string) => Buffer,
) {
  return opaque(['string'], (text) => {
    const compact = text.replace(/[\r\n]+/g, '');
    const found = compact.search(foreign);
    const end = found < 0 ? compact.length : found;
    const padding = (group - (end % group)) % group;
    const padded = paddings.includes(padding) && compact.startsWith('='.repeat(padding), end);
    if (padded && end + padding === compact.length) return decode(compact.slice(0, end)).toString();
    return `illegal ${name} data at input byte ${padded ? end + padding : found < 0 ? end - (end % group) : end}`;
  });
}

function hashing(algorithm: string) {
  return opaque(['string'], (text) => createHash(algorithm).update(text).digest('hex'));
}

function adler32(text: string): string {
  let low = 1;
  let high = 0;
  for (const byte of Buffer.from(text)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return String(high * 65536 + low);
}

export const encodings: Family = {
  b64enc: opaque(['string'], (text) => Buffer.from(text).toString('base64')),
  b64dec: decoding('base64', /[^A-Za-z\d+/]/, 4, [0, 1, 2], (digits) => Buffer.from(digits, 'base64')),
  b32enc: opaque(['string'], encodeBase32),
  b32dec: decoding('base32', /[^A-Z2-7]/, 8, [0, 1, 3, 4, 6], decodeBase32),
  sha1sum: hashing('sha1'),
  sha256sum: hashing('sha256'),
  sha512sum: hashing('sha512'),
  adler32sum: opaque(['string'], adler32),
};
