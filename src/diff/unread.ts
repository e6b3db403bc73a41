import { filledIn } from '../argo/placeholder.ts';
import { isExcluded } from '../config/paths.ts';
import { once } from '../memo.ts';
import { isPlainFolder } from '../render/index.ts';
import { ancestorsOf, type Repo } from '../repo/repo.ts';
import type { FileDocument } from '../yaml/documents.ts';
import { parseDocuments } from '../yaml/parse.ts';
import { editedPaths } from './hunks.ts';
import type { Counterparts, FleetDiff, Pair } from './model.ts';

/** By `pairs`, which a diff shares with the counterparts that it is made from. */
const known = new WeakMap<Counterparts['pairs'], readonly string[]>();

/** The edited files that look deployable, and that no root, source or set in sight reads on either side. */
export function unreadFiles(diff: Counterparts): readonly string[] {
  return once(known, diff.pairs, () => findUnread(diff));
}

/** Both versions of the unread files that are YAML, less the templates that do not parse as such. */
export function unreadDocuments(diff: FleetDiff): ({ path: string } & Pair<readonly FileDocument[]>)[] {
  const { base, head } = diff;
  return unreadFiles(diff)
    .filter((path) => /\.ya?ml$/.test(path))
    .map((path) => ({ path, before: base.repo.documents(path), after: head.repo.documents(path) }))
    .filter(({ path, after }) => !after.some(({ error }) => error) || staysBroken(head.repo.text(path)));
}

function staysBroken(text: string): boolean {
  return parseDocuments(filledIn(text) ?? '').some(({ error }) => error);
}

function findUnread(diff: Counterparts): string[] {
  const fleets = [diff.base, diff.head];
  const edited = [...editedPaths(diff)].filter(
    (path) => !isExcluded(diff.head.settings, path) && fleets.some(({ repo }) => isDeployable(repo, path)),
  );
  if (edited.length === 0) return [];
  const parts = fleets.flatMap(({ roots, applications }) => [
    ...roots,
    ...applications.flatMap(({ sources }) => sources),
  ]);
  const read = new Set([...new Set(parts.map(({ reads }) => reads))].flat());
  const sets = fleets.flatMap((fleet) => fleet.sets);
  return edited.filter(
    (path) => !read.has(path) && !sets.some(({ expansion }) => expansion.reads.files.includes(path)),
  );
}

/** A manifest, a values file, or a part of a chart or a kustomization. */
export function isDeployable(repo: Repo, path: string): boolean {
  if (
    repo.kind(path) !== 'file' ||
    path.startsWith('.') ||
    !/\.(ya?ml|json|tpl|env|properties|(j|lib)sonnet)$/.test(path)
  )
    return false;
  const isBuilt = (folder: string) => folder !== '.' && !isPlainFolder(repo, folder);
  return (
    /values|helmfile|sonnet$/.test(path) ||
    ancestorsOf(path).some(isBuilt) ||
    /\bapiVersion["']?:/.test(repo.text(path))
  );
}
