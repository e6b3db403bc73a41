import { posix } from 'node:path';
import { dependencyKeys, fieldsUnder, picked } from '../../diff/dependency-values.ts';
import { editedPaths } from '../../diff/hunks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import type { Fleet, Root, Source } from '../../fleet/model.ts';
import { kustomizationNames } from '../../render/index.ts';
import { isWithin, type Repo } from '../../repo/repo.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, canonical, type Json, objectAt, sameValue, stringsAt } from '../../yaml/value.ts';

/** A source or a root, and the side that has it. */
export interface Built {
  part: Source | Root;
  fleet: Fleet;
}

/**
 * Whether the change edits anything that goes into the part of a source or root which `code` says was not rendered. The
 * rest is checked like any other: an edit to the chart's own template does not touch the dependency that is missing.
 */
export function editsInput(diff: FleetDiff, code: string, own: Built, other: Built): boolean {
  const sides = [own, other];
  const files = editedInputs(diff, sides);
  if (code === 'encrypted-values')
    return files.some((path) => sides.some(({ fleet }) => isEncrypted(fleet.repo, path)));
  const keys = code === 'chart-not-fetched' ? dependencyKeys(own.part) : undefined;
  if (!sameValue(fieldsOf(own.part, keys), fieldsOf(other.part, keys))) return true;
  // A plugin may change what its folder gives.
  const rendered = new Set(files.length > 0 && code !== 'plugin' ? sides.flatMap(filesRendered) : []);
  return files.some((path) => {
    const [a, b] = sides.map(({ fleet }) => contentOf(fleet.repo, path, keys));
    return !rendered.has(path) && (a === undefined || a !== b);
  });
}

function editedInputs(diff: FleetDiff, sides: readonly Built[]): string[] {
  const reads = new Set(sides.flatMap(({ part }) => part.reads));
  const folders = sides.flatMap(({ part }) => ('unseenFolders' in part ? part.unseenFolders : []));
  return [...editedPaths(diff)].filter(
    (path) => reads.has(path) || (!isProse(path) && folders.some((folder) => isWithin(path, folder))),
  );
}

function isProse(path: string): boolean {
  return /\.(md|rst|adoc)$|^\.(github|argo-lookout)/i.test(path);
}

function isEncrypted(repo: Repo, path: string): boolean {
  return (
    repo.text(path).includes('ENC[') ||
    (/\.ya?ml$/.test(path) && repo.documents(path).some(({ value }) => typeof value === 'string'))
  );
}

function filesRendered({ part }: Built): string[] {
  const files = ('manifests' in part ? part.manifests : part.resources).map(({ origin }) => placeOf(origin).file);
  // What a root was read as when it does not build is no render, and a generator's object stands in its kustomization.
  const isBuilt = 'manifests' in part || part.problems.every(({ code }) => code.endsWith('-not-fetched'));
  return isBuilt ? files.filter((path) => !kustomizationNames.includes(posix.basename(path))) : [];
}

function fieldsOf(part: Source | Root, keys: readonly string[] | undefined): Json {
  return 'value' in part ? fieldsUnder(part, keys) : null;
}

/** What of a file can reach the unrendered part, less its comments and layout. Undefined when that cannot be told. */
function contentOf(repo: Repo, path: string, keys: readonly string[] | undefined): string | undefined {
  const name = posix.basename(path);
  const isData = kustomizationNames.includes(name) || (/\.(ya?ml|json)$/.test(name) && !/(^|\/)templates\//.test(path));
  const documents = isData ? repo.documents(path) : [];
  const [first] = documents;
  if (!first || documents.some(({ error }) => error)) return undefined;
  if (kustomizationNames.includes(name)) {
    const resources = stringsAt(first.value, 'resources').filter(
      (entry) => repo.kind(posix.join(path, '..', entry)) !== 'file',
    );
    return canonical({ ...objectAt(first.value), resources });
  }
  const isValues = !/^(Chart|requirements)\.|\.schema\.json$/.test(name);
  if (keys) return canonical(isValues ? picked(first.value, keys) : (at(first.value, 'dependencies') ?? null));
  return canonical(documents.map(({ value }) => value));
}
