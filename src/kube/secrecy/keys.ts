import { once } from '../../memo.ts';
import { at, type Json, type JsonObject } from '../../yaml/value.ts';
import { mask, type Secrecy } from './fields.ts';
import { namesCredential, wordsOfName } from './names.ts';
import { maskedText } from './text.ts';

// A slip turns a value into a key: YAML reads `{password:x}` as one word, and to Kustomize a line with no `=` is all key.

/** Words in one case or in camel case, each with at most a short number. */
const wordPattern = /^([A-Z]*|[A-Z]?[a-z]+([A-Z][a-z]{2,})*([A-Z]{2,4})?)\d{0,3}$/;
const variableName = /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/;
/** The last words of keys that are often left empty on purpose. */
const usualEndings = new Set(
  `password pass token secret key keys credentials auth user username login email id name namespace host port url uri
  endpoint database data config cert certificate ca crt pem json yaml yml conf dockerconfigjson`.split(/\s+/),
);

/** A fleet has few distinct keys, on many objects. */
const shownKeys = new Map<string, string>();

/** A key of a map as it may be shown. `secrecy` is that of the key's own value. */
export function maskedKey(key: string, map: JsonObject, secrecy: Secrecy, holdsPrivateKey: boolean): string {
  const value = at(map, key);
  const [, name = '', sign = ''] = /^([\w.-]+)(:(?!\/\/) ?|=| )/.exec(key) ?? [];
  const afterName = () => (isUsualName(name) || name === 'value' ? name + sign + mask : mask);
  if (secrecy === 'secret' || holdsPrivateKey) {
    const isProper = /^[\w.-]+$/.test(key) && !/[A-Za-z\d]{32}/.test(key);
    const isName = lacksValue(value) ? isUsualName(key) : isProper || isWords(key);
    if (!isName) return afterName();
  }
  if (secrecy !== 'public' && lacksValue(value) && looksRandom(key)) return mask;
  const isSlip = sign.startsWith(':') && lacksValue(value);
  if (isSlip && (secrecy.startsWith('suspect') || name === 'value' || namesCredential(name))) return afterName();
  return once(shownKeys, key, () => maskedText(key));
}

/** Then any of its keys may be a line of that private key. */
export function hasPrivateKeyAsKey(map: JsonObject): boolean {
  return Object.keys(map).some((key) => key.includes('PRIVATE KEY-----'));
}

/** Of a line of base64, only the padding and a closing quote are left over for the value. */
function lacksValue(value: Json | undefined): boolean {
  if (typeof value !== 'string') return value === null || value === undefined;
  return value.length <= 4 && (/^=?["']?$/.test(value) || /^(PQ==|PSI=|PSc=|Ig==|Jw==)$/.test(value));
}

function isWords(key: string): boolean {
  return key.split(/[-_./]/).every((word) => word.length < 32 && wordPattern.test(word));
}

/** Outside its words, it often turns from letters to digits or to another case. */
function looksRandom(key: string): boolean {
  if (key.length < 8 || isWords(key)) return false;
  const rest = key.replace(/[A-Z]?[a-z]{3,}/g, (word) => (/[aeiouy]/i.test(word) ? ' ' : word));
  const turns = rest.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])|[A-Z](?=[a-z])/g) ?? [];
  return turns.length >= 4;
}

function isUsualName(key: string): boolean {
  return variableName.test(key) || (isWords(key) && usualEndings.has(wordsOfName(key).at(-1) ?? ''));
}
