import type { Meter } from '../budget.ts';
import { FunctionError, refuse } from '../errors.ts';
import { trim } from '../text.ts';
import { SizedInt } from '../values.ts';
import { Version } from '../version.ts';
import { type Family, opaque, type TemplateFunction } from './define.ts';

// Sprig's constraints are not npm's: they have commas and `!=`, and treat prereleases by another rule.

interface Constraint {
  operator: string;
  bound: Version;
  /** How many of major, minor and patch are given and no wildcard. */
  given: number;
}

const term =
  /(!=|>=|=>|<=|=<|~>|[=><~^]|) ?v?([\dxX*]+(?:\.[\dxX*]+){0,2})(-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?(?: ?, ?(?!$)| |$)/gy;

/** Constraints that must all hold. */
function parseGroup(text: string): Constraint[] {
  const words = trim(text).split(/\s+/);
  const spelt = words
    .map((word, index) => (word === '-' ? '<=' : words[index + 1] === '-' ? `>=${word}` : word))
    .join(' ');
  const matches = [...spelt.matchAll(term)];
  if (spelt === '' || matches.map(([whole]) => whole).join('') !== spelt) refuse(`improper constraint: ${text}`);
  return matches.map(([, operator = '', numbers = '', prerelease = '']) => {
    const parts = numbers.split('.');
    const wildcard = parts.findIndex((part) => /^[xX*]$/.test(part));
    const given = wildcard < 0 ? parts.length : wildcard;
    return { operator, given, bound: new Version((parts.slice(0, given).join('.') || '0') + prerelease) };
  });
}

/** Whether Helm can read the text as a version or a range. */
export function isConstraint(text: string): boolean {
  try {
    text.split('||').forEach(parseGroup);
    return true;
  } catch (error) {
    if (error instanceof FunctionError) return false;
    throw error;
  }
}

/** Compares only the first `count` of major, minor and patch. */
function compareStart(version: Version, bound: Version, count: number): bigint {
  const differences = [version.major - bound.major, version.minor - bound.minor, version.patch - bound.patch];
  return differences.slice(0, count).find((difference) => difference !== 0n) ?? 0n;
}

function satisfies(version: Version, { operator, bound, given }: Constraint): boolean {
  const order = version.compare(bound);
  const looseOrder = given === 3 || given === 0 ? order : Number(compareStart(version, bound, given));
  const sharesStart = (count: number) => order >= 0 && compareStart(version, bound, count) === 0n;
  switch (operator) {
    case '!=':
      return looseOrder !== 0;
    case '>':
      return looseOrder > 0;
    case '<':
      return order < 0;
    case '>=':
    case '=>':
      return order >= 0;
    case '<=':
    case '=<':
      return looseOrder <= 0;
    case '~':
    case '~>':
      return sharesStart(given === 3 && bound.major + bound.minor + bound.patch === 0n ? 0 : Math.min(given, 2));
    case '^':
      return sharesStart(Math.min(given, bound.major > 0 ? 1 : bound.minor > 0 ? 2 : 3));
    default:
      return given === 3 ? order === 0 : sharesStart(given);
  }
}

export function semverCompare(constraints: string, text: string, meter: Meter): boolean {
  meter.spend(constraints.length * (1 + text.length / 64));
  const groups = constraints.split('||').map(parseGroup);
  const version = new Version(text);
  // A prerelease counts only where a constraint of the group names one.
  const applies = (group: Constraint[]) => !version.prerelease || group.some(({ bound }) => bound.prerelease);
  return groups.some((group) => applies(group) && group.every((constraint) => satisfies(version, constraint)));
}

/** A method of a version, as in `(semver "1.2.3").Major`. */
export function versionMethod(version: Version, name: string): TemplateFunction | undefined {
  const { major, minor, patch, prerelease, original } = version;
  const raised = (...numbers: bigint[]) => new Version(`${original.startsWith('v') ? 'v' : ''}${numbers.join('.')}`);
  const comparison = (holds: (order: number) => boolean) =>
    opaque(['version'], (other) => holds(version.compare(other)));
  const methods: Family = {
    Major: opaque([], () => new SizedInt('uint64', major)),
    Minor: opaque([], () => new SizedInt('uint64', minor)),
    Patch: opaque([], () => new SizedInt('uint64', patch)),
    Prerelease: opaque([], () => prerelease),
    Metadata: opaque([], () => version.metadata),
    Original: opaque([], () => original),
    String: opaque([], () => String(version)),
    IncMajor: opaque([], () => raised(major + 1n, 0n, 0n)),
    IncMinor: opaque([], () => raised(major, minor + 1n, 0n)),
    IncPatch: opaque([], () => raised(major, minor, prerelease ? patch : patch + 1n)),
    Compare: opaque(['version'], (other) => BigInt(version.compare(other))),
    Equal: comparison((order) => order === 0),
    LessThan: comparison((order) => order < 0),
    LessThanEqual: comparison((order) => order <= 0),
    GreaterThan: comparison((order) => order > 0),
    GreaterThanEqual: comparison((order) => order >= 0),
  };
  return Object.hasOwn(methods, name) ? methods[name] : undefined;
}

export const semver: Family = {
  semver: opaque(['string'], (text) => new Version(text)),
  semverCompare: opaque(['string', 'string'], semverCompare),
};
