import { posix } from 'node:path';
import { destinationOf } from '../argo/application.ts';
import type { Application, Fleet, Root, Source } from '../fleet/model.ts';
import { isKustomizationFile, kustomizationNames } from '../render/index.ts';
import { isWithin, type Repo } from '../repo/repo.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, canonical, type Json, objectAt, sameValue, stringAt, stringsAt } from '../yaml/value.ts';
import { dependencyKeys, fieldsUnder, picked } from './dependency-values.ts';
import { editedPaths } from './hunks.ts';
import type { FleetDiff } from './model.ts';

type Sides = Pick<FleetDiff, 'base' | 'head'>;

/** A source or a root, and the side that has it. */
interface Built {
  part: Source | Root;
  fleet: Fleet;
}

/**
 * Whether the change edits anything that goes into the part of a source or root which `code` says was not rendered. The
 * rest is checked like any other: an edit to the chart's own template does not touch the dependency that is missing.
 */
export function editsInput(diff: Sides, code: string, own: Built, other: Built): boolean {
  const sides = [own, other];
  const files = editedInputs(diff, sides);
  if (code === 'encrypted-values')
    return files.some((path) => sides.some(({ fleet }) => isEncrypted(fleet.repo, path)));
  const keys = code === 'chart-not-fetched' ? dependencyKeys(own.part) : undefined;
  if (!sameValue(fieldsOf(own.part, keys), fieldsOf(other.part, keys))) return true;
  // A plugin may change what its folder gives.
  const rendered = new Set(files.length > 0 && code !== 'plugin' ? sides.flatMap(filesRendered) : []);
  const isRestBuilt = code.endsWith('-not-fetched') || (code === 'kustomize-plugin' && rendered.size > 0);
  return files.some((path) => {
    const [a, b] = sides.map(({ fleet }) => contentOf(fleet.repo, path, keys, isRestBuilt));
    return !rendered.has(path) && (a === undefined || a !== b);
  });
}

/** `editsInput` for one source of an Application. `other` is that Application on the other side. */
export function touchesSource(
  diff: Sides,
  code: string,
  own: { application: Application; source: Source; fleet: Fleet },
  other: Application | undefined,
): boolean {
  const twin = other && twinOf(own.source, own.application, other);
  // A problem that only one side has is touched, whatever brought it or took it away.
  if (!other || !twin || ![...twin.problems, ...(twin.skippedChecks ?? [])].some((each) => each.code === code))
    return true;
  if (code !== 'encrypted-values' && !sameSurroundings(own.application, other)) return true;
  const fleet = own.fleet === diff.head ? diff.base : diff.head;
  return editsInput(diff, code, { part: own.source, fleet: own.fleet }, { part: twin, fleet });
}

/**
 * Besides its own fields and files, a render depends on the Application's name and destination, and on its `ref`
 * sources.
 */
function sameSurroundings(a: Application, b: Application): boolean {
  const surroundingsOf = ({ name, value, sources }: Application) => [
    name,
    { ...destinationOf(value) },
    sources.flatMap((source) =>
      at(source.value, 'ref') ? [['ref', 'repoURL', 'targetRevision'].map((key) => stringAt(source.value, key))] : [],
    ),
  ];
  return sameValue(surroundingsOf(a), surroundingsOf(b));
}

/** The same source on the other side: one with equal fields, else with the same address, else in the same position. */
export function twinOf(source: Source, own: Application, { sources }: Application): Source | undefined {
  const addressOf = ({ value }: Source) => ['repoURL', 'path', 'chart'].map((key) => stringAt(value, key)).join('\n');
  const same =
    sources.find(({ value }) => sameValue(value, source.value)) ??
    sources.find((other) => addressOf(other) === addressOf(source));
  const replaced = sources[own.sources.indexOf(source)];
  return same ?? (replaced && !own.sources.map(addressOf).includes(addressOf(replaced)) ? replaced : undefined);
}

function editedInputs(diff: Sides, sides: readonly Built[]): string[] {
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
  // The files of a root that failed to build were read, not rendered. A kustomization is left out too: generated
  // objects point at it, but it has more in it than those.
  const isBuilt = 'manifests' in part || part.problems.every(({ code }) => code.endsWith('-not-fetched'));
  return isBuilt ? files.filter((path) => !isKustomizationFile(path)) : [];
}

function fieldsOf(part: Source | Root, keys: readonly string[] | undefined): Json {
  return 'value' in part ? fieldsUnder(part, keys) : null;
}

/**
 * The part of a file that can affect the unrendered part, without comments and layout. Undefined when that is not
 * known.
 */
function contentOf(
  repo: Repo,
  path: string,
  keys: readonly string[] | undefined,
  isRestBuilt: boolean,
): string | undefined {
  const name = posix.basename(path);
  const isData = kustomizationNames.includes(name) || (/\.(ya?ml|json)$/.test(name) && !/(^|\/)templates\//.test(path));
  const documents = isData ? repo.documents(path) : [];
  const [first] = documents;
  if (!first || documents.some(({ error }) => error)) return undefined;
  if (kustomizationNames.includes(name) && isRestBuilt) {
    const resources = stringsAt(first.value, 'resources').filter(
      (entry) => repo.kind(posix.join(path, '..', entry)) !== 'file',
    );
    return canonical({ ...objectAt(first.value), resources });
  }
  const isValues = !/^(Chart|requirements)\.|\.schema\.json$/.test(name);
  if (keys) return canonical(isValues ? picked(first.value, keys) : (at(first.value, 'dependencies') ?? null));
  return canonical(documents.map(({ value }) => value));
}
