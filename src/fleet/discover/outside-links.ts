import { posix } from 'node:path';
import type { Repo } from '../../repo/repo.ts';
import type { DiscoveryProblem } from '../problems.ts';

/** One link that is absolute or leaves the repository stops every source in it, so the first speaks for all. */
export function linksOutside(repo: Repo): DiscoveryProblem[] {
  const leaves = (path: string, target: string) =>
    posix.isAbsolute(target) || /^\.\.(\/|$)/.test(posix.join(posix.dirname(path), target));
  const links = [...repo.entries].flatMap(([path, entry]) =>
    entry.type === 'link' && leaves(path, entry.target) ? path : [],
  );
  const [path] = links.sort();
  return path ? [{ code: 'link-outside', arguments: { path }, place: { file: path, line: 1, column: 1 } }] : [];
}
