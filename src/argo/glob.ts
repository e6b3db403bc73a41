import { posix } from 'node:path';
import { RE2JS, RE2JSException } from 're2js';

/** The pattern dialects of Argo CD. Each matches in linear time; an invalid pattern matches nothing. */

/** gobwas/glob: `*` and `?` cross `/`. For ignore rules and a directory source's include and exclude. */
export const matchGlob = matcher({ crossesSlash: true, braces: 'may-stay-open', readSet: readGobwasSet });

/** gobwas/glob with `/` as its separator, which only `**` crosses. For an AppProject's repositories. */
export const matchUrlGlob = matcher({ twoStarsCrossSlash: true, braces: 'may-stay-open', readSet: readGobwasSet });

/** Go's `path.Match`: wildcards stop at `/`, and there are no braces. For git directories and a project's kinds. */
export const matchPath = matcher({ readSet: (pattern, start) => readSet(pattern, start, 'go') });

/** `**` as a whole segment is any number of directories. For Helm value files, and git files when opted in. */
export const matchDoublestar = matcher({
  braces: 'must-close',
  doublestar: true,
  readSet: (pattern, start) => readSet(pattern, start, 'doublestar'),
});

const matchWildcards = matcher({ crossesSlash: true, readSet: (pattern, start) => readSet(pattern, start, 'git') });

/** What `git ls-files` selects: wildcards cross `/`, and a directory selects all below it. For git files. */
export function matchPathspec(pattern: string, path: string): boolean {
  if (pattern === '') return false;
  const clean = posix.normalize(pattern);
  const directory = clean.endsWith('/') ? clean : `${clean}/`;
  return directory === './' || path === clean || path.startsWith(directory) || matchWildcards(clean, path);
}

interface Dialect {
  crossesSlash?: boolean;
  twoStarsCrossSlash?: boolean;
  braces?: 'must-close' | 'may-stay-open';
  doublestar?: boolean;
  /** Reads a set from just after its `[`. */
  readSet(pattern: readonly string[], start: number): Piece | undefined;
}

/** Part of a regular expression, and the index in the pattern after what it stands for. */
interface Piece {
  source: string;
  end: number;
}

type Test = (text: string) => boolean;

const mostCachedPatterns = 10_000;

function matcher(dialect: Dialect): (pattern: string, text: string) => boolean {
  const tests = new Map<string, Test>();
  return (pattern, text) => {
    let test = tests.get(pattern);
    if (!test) {
      if (tests.size >= mostCachedPatterns) tests.clear();
      test = compile(pattern, dialect);
      tests.set(pattern, test);
    }
    return test(text);
  };
}

function compile(pattern: string, dialect: Dialect): Test {
  const special = pattern.search(/[*?[{}\\]/);
  if (special < 0) return (text) => text === pattern;
  if (pattern === '*' && dialect.crossesSlash) return () => true;
  const source = translate([...pattern], dialect);
  if (source === undefined) return () => false;
  // Most texts fail on the literal start, which is far cheaper to test. `a/**` matches `a`, hence no final slash.
  const prefix = pattern.slice(0, special).replace(/\/$/, '');
  try {
    const expression = RE2JS.compile(source, RE2JS.DOTALL);
    return (text) => text.startsWith(prefix) && expression.testExact(text);
  } catch (error) {
    if (error instanceof RE2JSException) return () => false;
    throw error;
  }
}

function translate(pattern: readonly string[], dialect: Dialect): string | undefined {
  let source = '';
  let depth = 0;
  for (let index = 0; index < pattern.length; ) {
    const character = pattern[index];
    let piece: Piece | undefined = { source: '', end: index + 1 };
    if (dialect.braces && character === '{') {
      piece.source = '(?:';
      depth++;
    } else if (depth > 0 && character === ',') piece.source = '|';
    else if (depth > 0 && character === '}') {
      piece.source = ')';
      depth--;
    } else piece = (dialect.doublestar && readDoublestar(pattern, index, depth)) || readTerm(pattern, index, dialect);
    if (!piece) return undefined;
    source += piece.source;
    index = piece.end;
  }
  return depth === 0 || dialect.braces === 'may-stay-open' ? source + ')'.repeat(depth) : undefined;
}

function readTerm(pattern: readonly string[], index: number, dialect: Dialect): Piece | undefined {
  const any = dialect.crossesSlash ? '.' : '[^/]';
  if (pattern[index] === '[') return dialect.readSet(pattern, index + 1);
  if (pattern[index] === '?') return { source: any, end: index + 1 };
  if (dialect.twoStarsCrossSlash && pattern[index] === '*' && pattern[index + 1] === '*')
    return { source: '.*', end: index + 2 };
  if (pattern[index] === '*') return { source: pattern[index + 1] === '*' ? '' : `${any}*`, end: index + 1 };
  return readCharacter(pattern, index);
}

function readDoublestar(pattern: readonly string[], index: number, depth: number): Piece | undefined {
  const starsAt = (start: number) => pattern[start] === '*' && pattern[start + 1] === '*';
  const endsAt = (end: number) => end === pattern.length || (depth > 0 && [',', '}'].includes(pattern[end] ?? ''));
  if (pattern[index] === '/' && starsAt(index + 1) && endsAt(index + 3)) return { source: '(?:/.*)?', end: index + 3 };
  const startsSegment = index === 0 || (depth > 0 ? '/{,' : '/').includes(pattern[index - 1] ?? '');
  if (!startsSegment || !starsAt(index)) return undefined;
  if (pattern[index + 2] === '/') return { source: '(?:.*/)?', end: index + 3 };
  return endsAt(index + 2) ? { source: '.*', end: index + 2 } : undefined;
}

function readCharacter(pattern: readonly string[], index: number): Piece | undefined {
  const position = pattern[index] === '\\' ? index + 1 : index;
  const code = pattern[position]?.codePointAt(0);
  return code === undefined ? undefined : { source: `\\x{${code.toString(16)}}`, end: position + 1 };
}

/** Ranges and single characters in any mix. Only git takes a leading `]`, and Go negates with `^` alone. */
function readSet(pattern: readonly string[], start: number, flavour: 'go' | 'git' | 'doublestar'): Piece | undefined {
  const negated = pattern[start] === '^' || (pattern[start] === '!' && flavour !== 'go');
  let index = negated ? start + 1 : start;
  let members = '';
  while (pattern[index] !== ']' || (members === '' && flavour === 'git')) {
    if (flavour === 'go' && pattern[index] === '-') return undefined;
    const low = readCharacter(pattern, index);
    const isRange = low && pattern[low.end] === '-' && pattern[low.end + 1] !== ']';
    const high = isRange ? readCharacter(pattern, low.end + 1) : low;
    if (!low || !high) return undefined;
    members += `${low.source}-${high.source}`;
    index = high.end;
  }
  return set(members, negated, index);
}

/** Either one range or a list of characters, never both. */
function readGobwasSet(pattern: readonly string[], start: number): Piece | undefined {
  const negated = pattern[start] === '!';
  let index = negated ? start + 1 : start;
  if (pattern[index + 1] === '-') {
    const [low, high] = [readCharacter(pattern, index), readCharacter(pattern, index + 2)];
    return low && high && pattern[high.end] === ']'
      ? set(`${low.source}-${high.source}`, negated, high.end)
      : undefined;
  }
  let members = '';
  while (pattern[index] !== ']') {
    const member = readCharacter(pattern, index);
    if (!member) return undefined;
    members += member.source;
    index = member.end;
  }
  return set(members, negated, index);
}

function set(members: string, negated: boolean, closing: number): Piece | undefined {
  return members === '' ? undefined : { source: `[${negated ? '^' : ''}${members}]`, end: closing + 1 };
}
