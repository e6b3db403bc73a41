import { posix } from 'node:path';
import { once } from '../../memo.ts';
import type { Repo } from '../../repo/repo.ts';
import { type Located, originOf } from '../../yaml/origin.ts';
import { at, type Json, type KeyPath } from '../../yaml/value.ts';
import type { Source } from '../model.ts';

const filesByReads = new WeakMap<readonly string[], readonly string[]>();

/** A field of a source as one of its `.argocd-source` files sets it, which beats the Application; else undefined. */
export function overrideOf(repo: Repo, { reads }: Source, ...path: KeyPath): Located<Json> | undefined {
  const files = once(filesByReads, reads, () =>
    reads.filter((file) => posix.basename(file).startsWith('.argocd-source')),
  );
  for (const document of files.flatMap((file) => repo.documents(file).slice(0, 1)).reverse()) {
    // A null there removes nothing.
    const value = at(document.value, ...path) ?? null;
    if (value !== null) return { value, origin: originOf(document.origin, ...path) };
  }
  return undefined;
}

/** The field that counts; null when nothing sets it. */
export function effectiveField(repo: Repo, source: Source, ...path: KeyPath): Located<Json> {
  const written = { value: at(source.value, ...path) ?? null, origin: originOf(source.origin, ...path) };
  return overrideOf(repo, source, ...path) ?? written;
}
