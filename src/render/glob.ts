import { posix } from 'node:path';
import { matchDoublestar, matchPath } from '../argo/glob.ts';
import type { Stage } from './stage.ts';
import type { FileTree } from './tree.ts';

export function isGlob(path: string): boolean {
  return /[*?[]/.test(path);
}

/**
 * The files and directories that a pattern selects, in the order in which Go finds them: one segment at a time, so
 * that `prod/a` comes before `prod-eu/a`, and a directory's own files before those further down.
 */
export function expandGlob(stage: Stage, tree: FileTree, pattern: string, dialect: 'doublestar' | 'go'): string[] {
  const { repo } = tree;
  const isDoublestar = dialect === 'doublestar';
  const matches = isDoublestar ? matchDoublestar : matchPath;
  const segments = isDoublestar ? splitOutsideBraces(pattern) : pattern.split('/');
  const literal = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
  let paths = [posix.join('.', ...segments.slice(0, literal))];
  if (!tree.entry) stage.inputs.list(posix.join(...paths), true);

  const children = (directory: string) => repo.list(directory).map((name) => posix.join(directory, name));
  const below = (directory: string): string[] =>
    children(directory).flatMap((path) => (isPlainDirectory(path) ? [path, ...below(path)] : [path]));
  const isPlainDirectory = (path: string) =>
    repo.kind(path) === 'directory' &&
    !repo.entries.has(posix.join(repo.realPath(posix.dirname(path)) ?? '', posix.basename(path)));
  const select = (directory: string, segment: string) => {
    if (isDoublestar && segment === '**') return [directory, ...below(directory)];
    const candidates = segment.includes('/') ? below(directory) : children(directory);
    return candidates.filter((path) => matches(segment, directory === '.' ? path : path.slice(directory.length + 1)));
  };
  for (const segment of segments.slice(literal)) {
    // Links may lead to one directory in countless ways.
    const directories = new Map<string | undefined, string>();
    for (const path of paths)
      if (repo.kind(path) === 'directory' && !directories.has(repo.realPath(path)))
        directories.set(repo.realPath(path), path);
    paths = [...new Set([...directories.values()].flatMap((directory) => select(directory, segment)))];
  }
  return paths;
}

function splitOutsideBraces(pattern: string): string[] {
  const segments = [''];
  let depth = 0;
  for (const character of pattern) {
    if (character === '{') depth++;
    else if (character === '}' && depth > 0) depth--;
    if (character === '/' && depth === 0) segments.push('');
    else segments[segments.length - 1] += character;
  }
  return segments;
}
