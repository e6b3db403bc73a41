import { meaningOf, namesCredential } from './names.ts';

export const mask = '********';

/**
 * - `public`: known to hold names and paths, whatever they are called. Only an unmistakable credential is masked.
 * - `open`: nothing speaks against it. The fields and the text within it are judged in their turn.
 * - `suspect-text`: as `open`, but a text or a number right here is masked.
 * - `suspect`: it is named like a credential. Texts and numbers within it are masked, unless their name clears them.
 * - `secret`: every value within it is masked.
 */
export type Secrecy = 'public' | 'open' | 'suspect-text' | 'suspect' | 'secret';

/** The text at a path from the map that holds a field: empty for a value that is no text, undefined for none. */
export type SiblingLookup = (...path: string[]) => string | undefined;

const publicField =
  /^(labels|matchLabels|matchExpressions|nodeSelector|tolerations|ignoreDifferences|syncOptions|mergeKeys|dataFrom|openAPIV3Schema)$|Refs?$|^resource\.(customizations|compareoptions|exclusions|inclusions)/;
const openInSecret = ['apiVersion', 'kind', 'type', 'immutable', 'metadata'];
/** Annotations in which a tool keeps a copy of the object or of its token. */
const copies = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'kapp.k14s.io/original',
  'openshift.io/token-secret.value',
];
/** Beside one of these, `key` and `secretKey` say which entry of something is meant. */
const selecting = ['operator', 'effect', 'path', 'property', 'remoteRef', 'secretName', 'name', 'value'];

/** The one decision on what is secret. It serves parsed values and the lines of a text alike. */
export function secrecyOf(key: string, beside: SiblingLookup, outer: Secrecy): Secrecy {
  if (outer === 'secret' || outer === 'public') return outer;
  if (key === 'stringData' || copies.includes(key) || isOfSecret(key, beside)) return 'secret';
  if (publicField.test(key)) return 'public';
  if (key === 'patch' && beside('target', 'kind') === 'Secret') return 'secret';
  if (key === 'value' && isLabelledSecret(beside)) return 'suspect';
  if (/^(key|secretKey)$/.test(key) && outer === 'open' && selecting.some((name) => beside(name) !== undefined))
    return 'open';
  const meaning = meaningOf(key);
  // Among a volume's `items`, `key` names an entry.
  if (meaning === 'description' || (key === 'key' && beside('path') !== undefined)) return 'open';
  if (meaning === 'credential' || outer === 'suspect') return 'suspect';
  return meaning === 'credential-text' ? 'suspect-text' : 'open';
}

/** In a whole Secret any unknown field counts as data, because it may be a misspelt `stringData`. */
function isOfSecret(key: string, beside: SiblingLookup): boolean {
  if (beside('kind')?.toLowerCase() !== 'secret') return false;
  return /data$/i.test(key) ? key !== 'metadata' : beside('metadata') !== undefined && !openInSecret.includes(key);
}

/** A variable, a parameter or a header by its name, and a step of a JSON patch by its path. */
function isLabelledSecret(beside: SiblingLookup): boolean {
  const path = beside('op') === undefined ? '' : (beside('path') ?? '');
  if (/^\/(string)?data\b|\/(env|parameters)\/\d+\/value$/i.test(path)) return true;
  return [beside('name'), beside('key'), path].some((label) => label !== undefined && namesCredential(label));
}

/** Of an item of a list, which may be the value of the flag before it. */
export function secrecyOfItem(item: string | undefined, previous: string | undefined, outer: Secrecy): Secrecy {
  const followsFlag = outer === 'open' && /^--?[\w.-]+$/.test(previous ?? '') && namesCredential(previous ?? '');
  return followsFlag && !item?.startsWith('--') ? 'suspect' : outer;
}

/** Whether a text or a number that stands there is masked whole. */
export function hides(secrecy: Secrecy, text: string): boolean {
  return secrecy === 'secret' || (secrecy.startsWith('suspect') && !givesNothing(text));
}

/** A switch, a blank, a variable, a key of argocd-secret, or a value that is unknown. */
export function givesNothing(text: string): boolean {
  const variable =
    /^(\$\{\w+\}|\$\(\w+\)|\$[A-Z]+_[A-Z_]+|\$([a-z-]+:)?(dex|oidc)\.[\w.-]+|\{\{ ?\.[\w.]+ ?\}\}|⟪[^⟪⟫]*⟫)$/;
  return /^(true|false|null|~|\{\}|\[\]|)$/i.test(text) || variable.test(text);
}
