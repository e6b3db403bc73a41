import { once } from '../../memo.ts';

/** Every name that `meaningOf` finds a credential in holds one of these, so text without them needs no closer look. */
export const credentialHint = /secret|pass|pw|token|cred|key|auth|dsn|salt|cookie|hook|connection.?str|pat\b/i;

/** They count inside a longer word too, as in `PGPASSWORD`. */
const credentialStem =
  /secret|passw|passphrase|token|credential|(api|access|private|master|license|signing|encryption) ?key|bindpw/;
const credentialWord =
  /^((require|store|key|srcstore|deststore)?pass|pass(in|out)|pwd?|creds?|dsn|salt|pat|masterauth)$/;
/** Of a text, these name a credential. Of a map, they name a section with ordinary settings. */
const credentialEnding =
  /(^| )(keys?|key (data|base64|b64|pem)|\w+ key \d+|auth|authorization|cookie|connection string|webhook( ur[il])?)$/;
/** Names of things that only point at a credential, or that have nothing to do with one. */
const reference =
  /^(max|min|existing) |image pull secret|secret(name|ref|keyref)s?$|proxy pass|\b(external|sealed) secrets?$|\b(topology|label|public|routing|partition|sort|cache|host) keys?$|\bsecret (provider|store)/;
/** Last words that say something about a credential without giving it. */
const describing = new Set(
  `name names namespace ref refs selector kind type version file path dir directory mode policy algorithm size length
  enabled enable create ttl timeout seconds duration expiry expiration interval audience port
  image repository tag replicas count resources labels`.split(/\s+/),
);
/** The same, unless a credential is named further out: there, an address or an id may be the secret itself. */
const addressing = new Set(['url', 'uri', 'endpoint', 'host', 'id', 'user', 'username', 'issuer', 'header']);

/**
 * - `credential`: all that stands under the name is suspect.
 * - `credential-text`: a text is, or a list of texts.
 * - `description`: it is not, even within a credential.
 */
type Meaning = 'credential' | 'credential-text' | 'description' | 'none';

const meanings = new Map<string, Meaning>();

/** What the name of a field, a variable, a flag or a Helm parameter says about its value. */
export function meaningOf(name: string): Meaning {
  return once(meanings, name, () => {
    const words = wordsOfName(name);
    const [phrase, last = ''] = [words.join(' '), words.at(-1)];
    if (describing.has(last) || reference.test(phrase)) return 'description';
    const isCredential = credentialStem.test(phrase) || words.some((word) => credentialWord.test(word));
    if (isCredential && !addressing.has(last)) return 'credential';
    return credentialEnding.test(phrase) ? 'credential-text' : 'none';
  });
}

export function namesCredential(name: string): boolean {
  return credentialHint.test(name) && meaningOf(name).startsWith('credential');
}

/** An annotation's domain and the name of a subchart say whose it is, and no more. */
export function wordsOfName(name: string): string[] {
  const own = name.replace(/^[\w-]+\.[\w.-]+\//, '').replace(/^(external|sealed)-secrets\./, '');
  const spaced = own.replace(/([a-z\d])([A-Z])/g, '$1 $2').replace(/([A-Z])([A-Z][a-z]{2})/g, '$1 $2');
  return spaced.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
}
