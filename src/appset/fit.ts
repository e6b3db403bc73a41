import { posix } from 'node:path';
import type { Repo } from '../repo/repo.ts';
import { hasUnknown, knownParts, replaceUnknown } from '../template/unknown.ts';
import { type Binding, bindText } from './rows.ts';

/** The names along a path. A slash in the label of an unknown part divides nothing. */
function segmentsOf(path: string): string[] {
  const guarded = replaceUnknown(path, (marker) => marker.replaceAll('/', '\0'));
  return posix
    .normalize(guarded)
    .split('/')
    .filter((name) => name !== '' && name !== '.')
    .map((name) => name.replaceAll('\0', '/'));
}

/** Without one, a path with unknown parts would fit anything. */
export function hasLiteralDirectory(path: string): boolean {
  return segmentsOf(path).some((name) => !hasUnknown(name) && !name.includes('*'));
}

/** Whether a path is one that the unknown parts of `pattern` could give. */
export function fitsPath(pattern: string, path: string): boolean {
  const [wanted, names] = [segmentsOf(pattern), path.split('/')];
  return wanted.length === names.length && wanted.every((segment, index) => fitName(segment, names[index] ?? ''));
}

/** Each way to fill in the unknown parts of a path so that it exists. A part stays within one name. */
export function fittings(repo: Repo, path: string, kind: 'file' | 'directory'): Binding[] {
  let found: { path: string; binding: Binding }[] = [{ path: '.', binding: new Map() }];
  const seen = new Set<string | undefined>();
  for (const [depth, segment] of segmentsOf(path).entries()) {
    found = found.flatMap(({ path: directory, binding }) => {
      const pattern = bindText(segment, binding);
      if (!hasUnknown(pattern)) return [{ path: posix.join(directory, pattern), binding }];
      // Links can make the ways to one directory multiply at every level.
      const visit = `${depth} ${repo.realPath(directory)}`;
      if (seen.has(visit)) return [];
      seen.add(visit);
      return repo.list(directory).flatMap((name) => {
        const added = name.startsWith('.') || name === 'Chart.yaml' ? undefined : fitName(pattern, name);
        return added ? [{ path: posix.join(directory, name), binding: new Map([...binding, ...added]) }] : [];
      });
    });
  }
  return found.filter((fit) => repo.kind(fit.path) === kind).map(({ binding }) => binding);
}

/** Each unknown part but the last takes as little as it can. */
function fitName(pattern: string, name: string): Binding | undefined {
  const [start = '', ...after] = knownParts(pattern);
  const binding = new Map<string, string>();
  let position = start.length;
  let index = 0;
  replaceUnknown(pattern, (marker) => {
    const literal = after[index++] ?? '';
    const end = index === after.length ? name.length - literal.length : name.indexOf(literal, position);
    binding.set(marker, name.slice(position, end));
    position = end + literal.length;
    return marker;
  });
  return bindText(pattern, binding) === name ? binding : undefined;
}
