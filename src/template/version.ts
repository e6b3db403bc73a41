import { refuse } from './errors.ts';
import { compareText } from './text.ts';

/** A version as Sprig's `semver` gives it. Unlike in strict SemVer, a `v` is allowed and minor and patch are optional. */
export class Version {
  readonly original: string;
  readonly major: bigint;
  readonly minor: bigint;
  readonly patch: bigint;
  readonly prerelease: string;
  readonly metadata: string;

  constructor(text: string) {
    const [, major, minor = '0', patch = '0', prerelease, metadata] =
      /^v?(\d{1,20})(?:\.(\d{1,20}))?(?:\.(\d{1,20}))?(?:-([\dA-Za-z.-]+))?(?:\+([\dA-Za-z.-]+))?$/.exec(text) ?? [];
    if (major === undefined || [prerelease, metadata].some((part) => part?.split('.').includes(''))) {
      refuse('invalid semantic version');
    }
    if (prerelease?.split('.').some((part) => /^0\d+$/.test(part))) refuse('version segment starts with 0');
    this.original = text;
    this.major = BigInt(major);
    this.minor = BigInt(minor);
    this.patch = BigInt(patch);
    this.prerelease = prerelease ?? '';
    this.metadata = metadata ?? '';
  }

  /** -1, 0 or 1. */
  compare(other: Version): number {
    const numbers = this.major - other.major || this.minor - other.minor || this.patch - other.patch;
    return Math.sign(Number(numbers) || comparePrereleases(this.prerelease, other.prerelease));
  }

  toString(): string {
    const suffix = `${this.prerelease && `-${this.prerelease}`}${this.metadata && `+${this.metadata}`}`;
    return `${this.major}.${this.minor}.${this.patch}${suffix}`;
  }
}

function comparePrereleases(left: string, right: string): number {
  // A release comes after all its prereleases.
  if (left === '' || right === '') return right.length - left.length;
  const [ours, theirs] = [left.split('.'), right.split('.')];
  for (const [index, part] of ours.entries()) {
    const other = theirs[index];
    if (other === undefined) break;
    if (part !== other) return compareIdentifiers(part, other);
  }
  return ours.length - theirs.length;
}

function compareIdentifiers(left: string, right: string): number {
  const [leftIsWord, rightIsWord] = [/\D/.test(left), /\D/.test(right)];
  if (leftIsWord && rightIsWord) return compareText(left, right);
  return Number(leftIsWord) - Number(rightIsWord) || Number(left) - Number(right);
}
