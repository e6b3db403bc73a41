import { posix } from 'node:path';
import type { Assumption } from '../argo/assumption.ts';
import { matchDoublestar, matchPath, matchPathspec } from '../argo/glob.ts';
import { LimitError } from '../limits.ts';
import { once } from '../memo.ts';
import { type Repo, RepoError } from '../repo/repo.ts';
import { normalize, stringList } from '../template/index.ts';
import { hasUnknown, replaceUnknown, unknown } from '../template/unknown.ts';
import { readAppliedDocuments } from '../yaml/documents.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, isObject, type Json, type JsonObject, listAt, stringAt } from '../yaml/value.ts';
import { remedies } from './assumptions.ts';
import { attempt, type Expander, ExpansionError } from './expander.ts';
import type { Filler } from './fill.ts';
import { hasLiteralDirectory } from './fit.ts';
import type { Listing } from './reads.ts';
import { anyParameters, flatten, type Generator, type Row, standInRow } from './rows.ts';

export function gitRows(expander: Expander, filler: Filler, generator: Generator): Row[] {
  const { spec, path } = generator;
  const { isDirectories, items } = patternsOf(expander, generator, 'git-without-paths');
  const repoURL = stringAt(spec, 'repoURL');
  const locality = hasUnknown(repoURL) ? 'elsewhere' : expander.context.locality(repoURL, stringAt(spec, 'revision'));
  const vague = items.map((item) => stringAt(item, 'path')).filter(hasUnknown);
  if (locality === 'elsewhere' || !vague.every(hasLiteralDirectory))
    return [filler.withValues(unreadRow(expander, generator, isDirectories), generator)];

  const pinned = locality === 'assumed' ? expander.context.filesAt?.(stringAt(spec, 'revision')) : undefined;
  const repo = pinned ?? expander.context.repo;
  const isFitted = vague.length > 0;
  const assumptions = [
    ...(locality === 'assumed' ? checkoutAssumptions(expander, generator, pinned !== undefined) : []),
    ...(isFitted ? [expander.assume('stand-in', path), expander.assume('fitted-path', path)] : []),
  ];
  return matching(expander, repo, isDirectories ? 'directories' : 'files', items).flatMap((match) => {
    if (isDirectories) expander.directories.add(match);
    const contents = isDirectories ? [{}] : attempt(() => readParameters(expander, repo, generator, match));
    if (contents instanceof ExpansionError) {
      if (assumptions.length === 0) throw contents;
      expander.noteAssuming(contents, assumptions);
      return [];
    }
    const own = isDirectories ? describe(match) : describe(posix.dirname(match), posix.basename(match));
    const paths = pathParameters(expander, generator, own);
    expander.spend(contents.length, path);
    return contents.map((content) => {
      const parameters = { ...(expander.goTemplate ? content : flatten(content)), ...paths };
      return filler.withValues(
        { parameters, from: path, assumptions, standIn: isFitted ? match : undefined },
        generator,
      );
    });
  });
}

/** It has the fields and the parameters of the git generator, over an artifact that is not fetched. */
export function ociRow(expander: Expander, filler: Filler, generator: Generator): Row {
  const { isDirectories } = patternsOf(expander, generator, 'oci-without-paths');
  const standIn = expander.assume('stand-in', generator.path, remedies.askArgo);
  return filler.withValues(anyPathRow(expander, generator, isDirectories, standIn), generator);
}

function patternsOf(expander: Expander, { spec, path }: Generator, code: 'git-without-paths' | 'oci-without-paths') {
  const isDirectories = listAt(spec, 'directories').length > 0;
  const items = listAt(spec, isDirectories ? 'directories' : 'files');
  if (items.length === 0) throw expander.failure(path, { code, arguments: {} });
  return { isDirectories, items };
}

/** Why what is read here may not be what the generator reads. */
function checkoutAssumptions(expander: Expander, { spec, path }: Generator, isPinned: boolean): Assumption[] {
  if (expander.context.locality(stringAt(spec, 'repoURL'), 'HEAD') !== 'here')
    return [expander.assume('inferred-url', [...path, 'repoURL'], remedies.confirmUrl)];
  expander.otherRevisions.add(stringAt(spec, 'revision'));
  return isPinned ? [] : [expander.assume('other-revision', [...path, 'revision'], remedies.checkRevision)];
}

const directoriesByRepo = new WeakMap<Repo, string[]>();

function visibleDirectories(repo: Repo): string[] {
  return once(directoriesByRepo, repo, () =>
    [...repo.directories, ...[...repo.entries].filter(([, { type }]) => type === 'closed').map(([path]) => path)]
      .filter((path) => !`/${path}`.includes('/.'))
      .sort(),
  );
}

function matching(expander: Expander, repo: Repo, of: Listing['of'], items: readonly Json[]): string[] {
  const { newGlobbing } = expander.context;
  const match = of === 'directories' ? matchPath : newGlobbing ? matchDoublestar : matchPathspec;
  const patterns = (exclude: boolean) =>
    items.filter((item) => (at(item, 'exclude') === true) === exclude).map((item) => stringAt(item, 'path'));
  const included = patterns(false).map((pattern) => replaceUnknown(pattern, () => '*'));
  const excluded = patterns(true);
  for (const pattern of included) expander.list({ of, pattern, matches: (path) => match(pattern, path) });
  return (of === 'directories' ? visibleDirectories(repo) : repo.files).filter(
    (path) => included.some((pattern) => match(pattern, path)) && !excluded.some((pattern) => match(pattern, path)),
  );
}

/** A file holds one map or a list of them. Throws ExpansionError. */
function readParameters(expander: Expander, repo: Repo, { path }: Generator, file: string): JsonObject[] {
  expander.files.add(file).add(repo.realPath(file) ?? file);
  const set = stringAt(expander.set.value, 'metadata', 'name');
  const [document] = readAppliedDocuments(readFile(expander, repo, path, file));
  if (!document) return [{}];
  const { value, error, origin } = document;
  if (error) {
    const code = error.limit ? 'generator-file-yaml-limit' : 'generator-file-syntax';
    throw new ExpansionError({ code, arguments: { set, file, reason: error.message }, place: error.place });
  }
  const items = (Array.isArray(value) ? value : [value]).map((item) => item ?? {});
  if (items.every(isObject)) return items;
  throw new ExpansionError({ code: 'generator-file-not-a-map', arguments: { set, file }, place: placeOf(origin) });
}

function readFile(expander: Expander, repo: Repo, path: Generator['path'], file: string) {
  try {
    return repo.file(file);
  } catch (error) {
    const place = expander.place([...path, 'files']);
    if (error instanceof LimitError)
      throw new ExpansionError({ code: 'generator-file-too-large', arguments: { file }, place });
    if (!(error instanceof RepoError)) throw error;
    throw new ExpansionError({ code: 'generator-file-unreadable', arguments: { reason: error.message }, place });
  }
}

interface PathFields {
  path: string;
  segments: string[] | string;
  names: Record<string, string>;
}

function describe(directory: string, filename?: string): PathFields {
  const basename = posix.basename(directory);
  const file = filename === undefined ? undefined : { filename, filenameNormalized: normalize(filename) };
  const names = { basename, basenameNormalized: normalize(basename), ...file };
  return { path: directory, segments: stringList(directory.split('/')), names };
}

/** More than any real path has. */
const unknownSegments = 16;

function pathParameters(expander: Expander, { spec }: Generator, { path, segments, names }: PathFields): JsonObject {
  const prefix = stringAt(spec, 'pathParamPrefix');
  if (expander.goTemplate) {
    const parameters = { path: { path, segments, ...names } };
    return prefix ? { [prefix]: parameters } : parameters;
  }
  const name = prefix ? `${prefix}.path` : 'path';
  const listed = Array.isArray(segments)
    ? segments
    : Array.from({ length: unknownSegments }, (_, index) => unknown(`${name}.${index}`));
  const indexed = listed.map((segment, index) => [`${name}[${index}]`, segment]);
  return { [name]: path, ...flatten({ [name]: names }), ...Object.fromEntries(indexed) };
}

/** Stands for the directories or files of a repository that cannot be looked at. */
function unreadRow(expander: Expander, generator: Generator, isDirectories: boolean): Row {
  const { spec, path } = generator;
  const repoURL = stringAt(spec, 'repoURL');
  const place = expander.place([...path, 'repoURL']);
  const isVague = hasUnknown(spec);
  if (isVague) expander.note({ code: 'generator-paths-unknown', arguments: {}, place });
  else expander.note({ code: 'generator-repository-elsewhere', arguments: { repoURL }, place });
  const standIn = expander.assume('stand-in', path, isVague ? remedies.listClusters : remedies.confirmUrl);
  return anyPathRow(expander, generator, isDirectories, standIn);
}

function anyPathRow(expander: Expander, generator: Generator, isDirectories: boolean, standIn: Assumption): Row {
  const { spec, path } = generator;
  const field = (name: string) => unknown([stringAt(spec, 'pathParamPrefix'), 'path', name].filter(Boolean).join('.'));
  const keys = Object.keys(describe('', isDirectories ? undefined : '').names);
  const names = Object.fromEntries(keys.map((key) => [key, field(key)]));
  const paths = pathParameters(expander, generator, { path: field(''), segments: field('segments'), names });
  return standInRow({ ...(isDirectories ? {} : anyParameters(expander.goTemplate)), ...paths }, path, standIn);
}
