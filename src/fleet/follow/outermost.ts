import { posix } from 'node:path';
import { sourcesOf } from '../../argo/application.ts';
import { argoKindOf } from '../../argo/objects.ts';
import { append } from '../../lists.ts';
import { once } from '../../memo.ts';
import { localityOf } from '../../repo/identity.ts';
import { stringAt } from '../../yaml/value.ts';
import type { Candidate } from '../discover/candidates.ts';
import type { Root } from '../model.ts';
import { type Following, Tree } from './hierarchy.ts';

export interface Built {
  candidate: Candidate;
  root: Root;
}

/** Follows the candidates downward and drops each that another reaches. Of a cycle, the first stays. */
export async function followRoots(built: readonly Built[], context: Following): Promise<Tree[]> {
  const trees = new Map<Built, Tree>();
  const readers = new Map<string, Built[]>();
  const reaches = (from: Built, { candidate }: Built) =>
    !candidate.declared && candidate.entries.every((path) => trees.get(from)?.reads.has(path));
  const reachers = (to: Built) =>
    (readers.get(to.candidate.entries[0] ?? '') ?? []).filter((from) => from !== to && reaches(from, to));

  for (let pending = built; pending.length > 0; ) {
    const wave = likelyOutermost(pending, context);
    const followed = await Promise.all(
      wave.map(async (each) => [each, await Tree.follow(each.root, context)] as const),
    );
    for (const [each, tree] of followed) {
      trees.set(each, tree);
      for (const path of tree.reads) append(readers, path, each);
    }
    pending = pending.filter((each) => !trees.has(each) && reachers(each).length === 0);
  }
  const order = [...trees.keys()];
  const beats = (from: Built, to: Built) => !reaches(to, from) || order.indexOf(from) < order.indexOf(to);
  return [...trees]
    .filter(([each]) => !reachers(each).some((other) => beats(other, each)))
    .map(([, tree]) => tree)
    .sort((a, b) => (a.root.path < b.root.path ? -1 : 1));
}

/** Those that lie in no other's source path. Following them first spares following the rest twice. */
function likelyOutermost(pending: readonly Built[], { identity, repo }: Following): readonly Built[] {
  const deployers = new Map<string, Set<Built>>();
  for (const each of pending) {
    const applications = each.root.resources.filter((resource) => argoKindOf(resource) === 'Application');
    for (const { value } of applications.flatMap((application) => sourcesOf(application.value))) {
      const local = localityOf(identity, stringAt(value, 'repoURL'), '') !== 'elsewhere';
      const path = local && stringAt(value, 'path') !== '' && repo.realPath(stringAt(value, 'path'));
      if (path) once(deployers, path, () => new Set()).add(each);
    }
  }
  const above = (each: Built, path = each.candidate.target): Built[] => [
    ...[...(deployers.get(path) ?? [])].filter((other) => other !== each),
    ...(path === '.' ? [] : above(each, posix.dirname(path))),
  ];
  const outermost = pending.filter((each) => above(each).length === 0);
  return outermost.length > 0 ? outermost : pending.slice(0, 1).flatMap((each) => above(each).slice(0, 1));
}
