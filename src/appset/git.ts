import { posix } from 'node:path';
import type { Assumption } from '../argo/assumption.ts';
import { matchDoublestar, matchPath, matchPathspec } from '../argo/glob.ts';
import { LimitError } from '../limits.ts';
import { once } from '../memo.ts';
import { type Repo, RepoError } from '../repo/repo.ts';
import { normalize, stringList } from '../template/index.ts';
import { hasUnknown, replaceUnknown, unknown } from '../template/unknown.ts';
import { readDocuments } from '../yaml/documents.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, isObject, type Json, type JsonObject, listAt, stringAt } from '../yaml/value.ts';
import { remedies } from './assumptions.ts';
import type { Filler } from './fill.ts';
import { hasLiteralDirectory } from './fit.ts';
import type { Listing } from './reads.ts';
import { anyParameters, flatten, type Generator, type Row, standInRow } from './rows.ts';
import { attempt, Failure, type Run } from './run.ts';

export function gitRows(run: Run, filler: Filler, generator: Generator): Row[] {
  const { spec, path } = generator;
  const isDirectories = listAt(spec, 'directories').length > 0;
  const items = listAt(spec, isDirectories ? 'directories' : 'files');
  if (items.length === 0) throw run.failure(path, { code: 'git-without-paths', arguments: {} });
  const repoURL = stringAt(spec, 'repoURL');
  const locality = hasUnknown(repoURL) ? 'elsewhere' : run.context.locality(repoURL, stringAt(spec, 'revision'));
  const vague = items.map((item) => stringAt(item, 'path')).filter(hasUnknown);
  if (locality === 'elsewhere' || !vague.every(hasLiteralDirectory))
    return [filler.withValues(unreadRow(run, generator, isDirectories), generator)];

  const isFitted = vague.length > 0;
  const assumptions = [
    ...(locality === 'assumed' ? [checkoutAssumption(run, generator)] : []),
    ...(isFitted ? [run.assume('stand-in', path), run.assume('fitted-path', path)] : []),
  ];
  return matching(run, isDirectories ? 'directories' : 'files', items).flatMap((match) => {
    if (isDirectories) run.directories.add(match);
    const contents = isDirectories ? [{}] : attempt(() => readParameters(run, generator, match));
    if (contents instanceof Failure) {
      if (assumptions.length === 0) throw contents;
      run.noteAssuming(contents, assumptions);
      return [];
    }
    const own = isDirectories ? describe(match) : describe(posix.dirname(match), posix.basename(match));
    const paths = pathParameters(run, generator, own);
    run.spend(contents.length, path);
    return contents.map((content) => {
      const parameters = { ...(run.goTemplate ? content : flatten(content)), ...paths };
      return filler.withValues(
        { parameters, from: path, assumptions, standIn: isFitted ? match : undefined },
        generator,
      );
    });
  });
}

/** Why this checkout may not be what the generator reads. */
function checkoutAssumption(run: Run, { spec, path }: Generator): Assumption {
  return run.context.locality(stringAt(spec, 'repoURL'), 'HEAD') === 'here'
    ? run.assume('other-revision', [...path, 'revision'], remedies.checkRevision)
    : run.assume('inferred-url', [...path, 'repoURL'], remedies.confirmUrl);
}

const directoriesByRepo = new WeakMap<Repo, string[]>();

function visibleDirectories(repo: Repo): string[] {
  return once(directoriesByRepo, repo, () =>
    [...repo.directories, ...[...repo.entries].filter(([, { type }]) => type === 'submodule').map(([path]) => path)]
      .filter((path) => !`/${path}`.includes('/.'))
      .sort(),
  );
}

function matching(run: Run, of: Listing['of'], items: readonly Json[]): string[] {
  const { repo, newGlobbing } = run.context;
  const match = of === 'directories' ? matchPath : newGlobbing ? matchDoublestar : matchPathspec;
  const patterns = (exclude: boolean) =>
    items.filter((item) => (at(item, 'exclude') === true) === exclude).map((item) => stringAt(item, 'path'));
  const included = patterns(false).map((pattern) => replaceUnknown(pattern, () => '*'));
  const excluded = patterns(true);
  for (const pattern of included) run.list({ of, pattern, matches: (path) => match(pattern, path) });
  return (of === 'directories' ? visibleDirectories(repo) : repo.files).filter(
    (path) => included.some((pattern) => match(pattern, path)) && !excluded.some((pattern) => match(pattern, path)),
  );
}

/** A file holds one map or a list of them. Throws Failure. */
function readParameters(run: Run, { path }: Generator, file: string): JsonObject[] {
  run.files.add(file).add(run.context.repo.realPath(file) ?? file);
  const set = stringAt(run.set.value, 'metadata', 'name');
  const [document] = readDocuments(readFile(run, path, file));
  if (!document) return [{}];
  const { value, error, origin } = document;
  if (error) {
    const code = error.limit ? 'generator-file-yaml-limit' : 'generator-file-syntax';
    throw new Failure({ code, arguments: { set, file, reason: error.message }, place: error.place });
  }
  const items = (Array.isArray(value) ? value : [value]).map((item) => item ?? {});
  if (items.every(isObject)) return items;
  throw new Failure({ code: 'generator-file-not-a-map', arguments: { set, file }, place: placeOf(origin) });
}

function readFile(run: Run, path: Generator['path'], file: string) {
  try {
    return run.context.repo.file(file);
  } catch (error) {
    const place = run.place([...path, 'files']);
    if (error instanceof LimitError)
      throw new Failure({ code: 'generator-file-too-large', arguments: { file }, place });
    if (!(error instanceof RepoError)) throw error;
    throw new Failure({ code: 'generator-file-unreadable', arguments: { reason: error.message }, place });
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

function pathParameters(run: Run, { spec }: Generator, { path, segments, names }: PathFields): JsonObject {
  const prefix = stringAt(spec, 'pathParamPrefix');
  if (run.goTemplate) {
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
function unreadRow(run: Run, generator: Generator, isDirectories: boolean): Row {
  const { spec, path } = generator;
  const repoURL = stringAt(spec, 'repoURL');
  const place = run.place([...path, 'repoURL']);
  const isVague = hasUnknown(spec);
  if (isVague) run.note({ code: 'generator-paths-unknown', arguments: {}, place });
  else run.note({ code: 'generator-repository-elsewhere', arguments: { repoURL }, place });
  const standIn = run.assume('stand-in', path, isVague ? remedies.listClusters : remedies.confirmUrl);
  const field = (name: string) => unknown([stringAt(spec, 'pathParamPrefix'), 'path', name].filter(Boolean).join('.'));
  const keys = Object.keys(describe('', isDirectories ? undefined : '').names);
  const names = Object.fromEntries(keys.map((key) => [key, field(key)]));
  const paths = pathParameters(run, generator, { path: field(''), segments: field('segments'), names });
  return standInRow({ ...(isDirectories ? {} : anyParameters(run.goTemplate)), ...paths }, path, standIn);
}
