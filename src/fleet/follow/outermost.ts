import { posix } from 'node:path';
import { sourcesOf } from '../../argo/application.ts';
import { argoKindOf } from '../../argo/objects.ts';
import { append } from '../../lists.ts';
import { once } from '../../memo.ts';
import { localityOf } from '../../repo/identity.ts';
import { stringAt } from '../../yaml/value.ts';
import type { BuiltRoot } from '../discover/build-root.ts';
import { isArchivedApartFrom } from '../discover/switched-off.ts';
import { type Following, Hierarchy } from './hierarchy.ts';

/** Follows the candidates downward and drops each that another reaches. Of a cycle, the first stays. */
export async function followRoots(built: readonly BuiltRoot[], context: Following): Promise<Hierarchy[]> {
  const hierarchies = new Map<BuiltRoot, Hierarchy>();
  const readers = new Map<string, BuiltRoot[]>();
  const reaches = (from: BuiltRoot, { candidate, root }: BuiltRoot) =>
    !candidate.declared &&
    !isArchivedApartFrom(from.root, root) &&
    candidate.entries.every((path) => hierarchies.get(from)?.reads.has(path));
  const reachers = (to: BuiltRoot) =>
    (readers.get(to.candidate.entries[0] ?? '') ?? []).filter((from) => from !== to && reaches(from, to));

  for (let pending = built; pending.length > 0; ) {
    const wave = likelyOutermost(pending, context);
    const followed = await Promise.all(
      wave.map(async (each) => [each, await Hierarchy.follow(each, context)] as const),
    );
    for (const [each, hierarchy] of followed) {
      hierarchies.set(each, hierarchy);
      for (const path of hierarchy.reads) append(readers, path, each);
    }
    pending = pending.filter((each) => !hierarchies.has(each) && reachers(each).length === 0);
  }
  const order = [...hierarchies.keys()];
  const beats = (from: BuiltRoot, to: BuiltRoot) => !reaches(to, from) || order.indexOf(from) < order.indexOf(to);
  return [...hierarchies]
    .filter(([each]) => !reachers(each).some((other) => beats(other, each)))
    .map(([, hierarchy]) => hierarchy)
    .sort((a, b) => (a.root.path < b.root.path ? -1 : 1));
}

/** Those that lie in no other's source path. Following them first spares following the rest twice. */
function likelyOutermost(pending: readonly BuiltRoot[], { identity, repo }: Following): readonly BuiltRoot[] {
  const deployers = new Map<string, Set<BuiltRoot>>();
  for (const each of pending) {
    const applications = each.root.resources.filter((resource) => argoKindOf(resource) === 'Application');
    for (const { value } of applications.flatMap((application) => sourcesOf(application.value))) {
      const local = localityOf(identity, stringAt(value, 'repoURL'), '') !== 'elsewhere';
      const path = local && stringAt(value, 'path') !== '' && repo.realPath(stringAt(value, 'path'));
      if (path) once(deployers, path, () => new Set()).add(each);
    }
  }
  const above = (each: BuiltRoot, path = each.candidate.target): BuiltRoot[] => [
    ...[...(deployers.get(path) ?? [])].filter((other) => other !== each),
    ...(path === '.' ? [] : above(each, posix.dirname(path))),
  ];
  const outermost = pending.filter((each) => above(each).length === 0);
  return outermost.length > 0 ? outermost : pending.slice(0, 1).flatMap((each) => above(each).slice(0, 1));
}
