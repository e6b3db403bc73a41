import { refuse } from '../errors.ts';
import { lower, oneOf, sliceBytes, trim } from '../text.ts';
import { mapKnown } from '../uncertain.ts';
import { hasUnknown } from '../unknown.ts';
import { typeOf, type Value } from '../values.ts';
import { type Family, opaque, slow, transparent } from './define.ts';
import { trimEnds } from './strings.ts';

const longestName = 253;
const isPunctuation = oneOf('-.');

/** Argo CD's `normalize`. Unknown parts stay as they are. */
export function normalize(text: string): string {
  const cleaned = mapKnown(text, (part) => lower(part).replace(/[^a-z0-9.-]/gu, '-'));
  return trimEnds(hasUnknown(cleaned) ? cleaned : cleaned.slice(0, longestName), isPunctuation);
}

/** `slugify [max] [smart] text` */
function slugify(args: Value[]): string {
  const text = args.length === 0 ? '' : args.at(-1);
  if (typeof text !== 'string') refuse(`expected a string; got ${typeOf(text)}`);
  const [size = 50n, smart = true] = args.slice(0, -1);
  if (typeof size !== 'bigint') refuse(`expected an int; got ${typeOf(size)}`);
  if (typeof smart !== 'boolean') refuse(`expected a bool; got ${typeOf(smart)}`);
  const longest = Number(size);
  const name = normalize(text);
  const cut = smart ? name : sliceBytes(name, 0, Math.min(longest, name.length));
  const slug = trim(cut.replace(/[.-]+/g, '-'), isPunctuation);
  if (longest <= 0 || slug.length <= longest) return slug;
  const boundary = slug.lastIndexOf('-', longest);
  return slug.slice(0, boundary < 0 ? longest : boundary);
}

export const argo: Family = {
  normalize: slow(transparent(['string'], normalize)),
  slugify: slow(opaque(['...any'], slugify)),
};
