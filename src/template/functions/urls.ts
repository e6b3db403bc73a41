import { refuse } from '../errors.ts';
import { hex } from '../text.ts';
import { type Dict, has, typeOf } from '../values.ts';
import { type Family, opaque, slow } from './define.ts';

// Go's net/url follows RFC 3986, and so accepts and keeps much that JavaScript's URL rejects or rewrites.

const keptInUser = '$&+,;=';
const keptInPath = '$&+,/:;=@';
const keptInHost = '!$&\'()*+,;=:[]<>"';

/** Escapes all but letters, digits, `-_.~` and the given characters. */
export function percentEncode(text: string, kept: string): string {
  const bytes = Buffer.from(text).toString('latin1');
  return bytes.replace(/[^\w.~-]/g, (byte) =>
    kept.includes(byte) ? byte : `%${hex(byte.charCodeAt(0), 2).toUpperCase()}`,
  );
}

function percentDecode(text: string): string {
  if (/%(?![\da-f]{2})/i.test(text)) refuse('unable to parse url: invalid URL escape');
  const bytes = Buffer.from(text).toString('latin1');
  const decoded = bytes.replace(/%(..)/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  return Buffer.from(decoded, 'latin1').toString();
}

function cut(text: string, separator: string): [string, string | undefined] {
  const index = text.indexOf(separator);
  return index < 0 ? [text, undefined] : [text.slice(0, index), text.slice(index + 1)];
}

function normalizeUser(userinfo: string): string {
  if (/[^\w.:~!$&'()*+,;=%@-]/.test(userinfo)) refuse('unable to parse url: invalid userinfo');
  const parts = cut(userinfo, ':').filter((part) => part !== undefined);
  return parts.map((part) => percentEncode(percentDecode(part), keptInUser)).join(':');
}

function parseAuthority(authority: string): Dict {
  const mark = authority.lastIndexOf('@');
  const host = authority.slice(mark + 1);
  const colon = host.lastIndexOf(':');
  const hasPort = colon > host.lastIndexOf(']');
  if (hasPort && /\D/.test(host.slice(colon + 1)))
    refuse(`unable to parse url: invalid port "${host.slice(colon)}" after host`);
  if (/[ \\^`{|}]/.test(host)) refuse('unable to parse url: invalid character in host name');
  if (host.startsWith('[') && !host.includes(']')) refuse("unable to parse url: missing ']' in host");
  return {
    host: percentDecode(host),
    hostname: percentDecode(hasPort ? host.slice(0, colon) : host).replace(/^\[(.*)\]$/, '$1'),
    userinfo: mark < 0 ? '' : normalizeUser(authority.slice(0, mark)),
  };
}

function parseUrl(text: string): Dict {
  const [address, fragment = ''] = cut(text, '#');
  if (/[^ -~\P{ASCII}]/u.test(address)) refuse('unable to parse url: invalid control character in URL');
  const scheme = /^[a-z][a-z\d+.-]*(?=:)/i.exec(address)?.[0].toLowerCase() ?? '';
  const [rest, query = ''] = cut(scheme ? address.slice(scheme.length + 1) : address, '?');
  const url = {
    scheme,
    query,
    fragment: percentDecode(fragment),
    host: '',
    hostname: '',
    userinfo: '',
    path: '',
    opaque: '',
  };
  if (!rest.startsWith('/')) {
    if (scheme) return { ...url, opaque: rest };
    if (cut(rest, '/')[0].includes(':')) refuse('unable to parse url: first path segment in URL cannot contain colon');
  }
  if (!rest.startsWith('//') || (!scheme && rest.startsWith('///'))) return { ...url, path: percentDecode(rest) };
  const [authority] = cut(rest.slice(2), '/');
  return { ...url, ...parseAuthority(authority), path: percentDecode(rest.slice(2 + authority.length)) };
}

function joinUrl(parts: Dict): string {
  const part = (key: string): string => {
    const value = has(parts, key) ? parts[key] : '';
    return typeof value === 'string' ? value : refuse(`${key} must be of type string, but ${typeOf(value)} found`);
  };
  const [scheme, host, user, query, fragment] = [
    part('scheme'),
    part('host'),
    part('userinfo'),
    part('query'),
    part('fragment'),
  ];
  const path = percentEncode(part('path'), keptInPath);
  const authority = `${user && `${normalizeUser(user)}@`}${percentEncode(host, keptInHost)}`;
  const slashes = authority || (scheme && path) ? '//' : '';
  const gap = host && path && !path.startsWith('/') ? '/' : '';
  const middle = part('opaque') || slashes + authority + gap + path;
  const ending = `${query && `?${query}`}${fragment && `#${percentEncode(fragment, `${keptInPath}?!()*`)}`}`;
  return `${scheme && `${scheme}:`}${middle}${ending}`;
}

export const urls: Family = {
  urlParse: slow(opaque(['string'], parseUrl)),
  urlJoin: slow(opaque(['dict'], joinUrl)),
};
