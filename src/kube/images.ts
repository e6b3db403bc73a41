import { parseImage } from './pods.ts';

const host = /^([a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*|\[[a-f\d:]+\])(:\d+)?$/i;
const folder = /^[a-z\d]+(([._]|__|-+)[a-z\d]+)*$/;
const digestLengths: Record<string, number> = { sha256: 64, sha384: 96, sha512: 128 };

/** Why a container runtime cannot pull by this text, as a clause. Undefined for a reference. */
export function imageFault(image: string): { reason: string; help: string } | undefined {
  const { name, tag, digest } = parseImage(image);
  const fault = (reason: string, help: string) => ({ reason, help });
  const lost = 'A script or a template may have left it empty.';
  if (/^(sha256:)?[a-f\d]{64}$/.test(image)) return fault('is a digest without a name', 'Write NAME@sha256:DIGEST.');
  if (image.includes('://')) return fault('starts with a scheme', 'Remove all up to the host.');
  if (/\s/.test(image)) return fault('holds a space', 'Remove the space.');
  if (image.endsWith('@')) return fault('has no digest after its @', `Add the digest, or remove the @. ${lost}`);
  if (/:(@|$)/.test(image)) return fault('has no tag after its colon', `Add the tag. ${lost}`);
  if (/^[\d.]+e\+\d+$|^%!/.test(tag))
    return fault('has a tag that Helm took for a number', 'Put the tag in quotes in the values.');
  if (tag !== '' && !/^\w[\w.-]{0,127}$/.test(tag))
    return fault('has a tag that is not up to 128 letters, digits, "_", "." and "-"', 'Correct the tag.');
  const [algorithm = '', hex = ''] = digest.split(':');
  const isDigest =
    /^[a-f\d]+$/.test(hex) && hex.length === digestLengths[algorithm] && image.endsWith(`@${algorithm}:${hex}`);
  if (image.includes('@') && (!isDigest || image.split('@').length > 2))
    return fault(
      'has no valid digest after its @',
      'Write sha256: and the 64 hexadecimal digits. A tag follows a colon.',
    );
  const [first = '', ...rest] = name.split('/');
  const folders = rest.length > 0 && host.test(first) ? rest : [first, ...rest];
  if (folders.every((each) => folder.test(each))) return undefined;
  if (folders.includes('')) return fault('lacks a part of its name', `Add that part, or remove the slash. ${lost}`);
  if (name.includes(':', name.lastIndexOf('/'))) return fault('has two tags', 'Take the tag out of the name.');
  return fault('has a name that is not lower-case letters, digits and separators', 'Correct the name.');
}
