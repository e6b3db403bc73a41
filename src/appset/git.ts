import { posix } from 'node:path';
import { matchDoublestar, matchPath, matchPathspec } from '../argo/glob.ts';
import { LimitError } from '../limits.ts';
import { once } from '../memo.ts';
import { type Repo, RepoError } from '../repo/repo.ts';
import { normalize, stringList } from '../template/index.ts';
import { hasUnknown, replaceUnknown, unknown } from '../template/unknown.ts';
import { readDocuments } from '../yaml/documents.ts';
import { placeOf } from '../yaml/origin.ts';
import { at, isObject, type Json, type JsonObject, listAt, stringAt } from '../yaml/value.ts';
import type { Filler } from './fill.ts';
import { hasLiteralDirectory } from './fit.ts';
import { anyParameters, flatten, type Generator, type Row, standInRow } from './rows.ts';
import { attempt, Failure, type Run } from './run.ts';

export function gitRows(run: Run, filler: Filler, generator: Generator): Row[] {
  const { spec, path } = generator;
  const isDirectories = listAt(spec, 'directories').length > 0;
  const items = listAt(spec, isDirectories ? 'directories' : 'files');
  if (items.length === 0)
    throw run.failure(
      path,
      'The git generator has neither directories nor files, so the set creates and updates no Application.',
      'Add directories or files, each a list of entries with a path.',
    );
  const repoURL = stringAt(spec, 'repoURL');
  const locality = hasUnknown(repoURL) ? 'elsewhere' : run.context.locality(repoURL, stringAt(spec, 'revision'));
  const vague = items.map((item) => stringAt(item, 'path')).filter(hasUnknown);
  if (locality === 'elsewhere' || !vague.every(hasLiteralDirectory))
    return [filler.withValues(unreadRow(run, generator, isDirectories), generator)];

  const assumed = vague.length > 0;
  const doubt = assumed || locality === 'assumed' ? 'files' : undefined;
  const { repo, newGlobbing } = run.context;
  const found = isDirectories
    ? matching(visibleDirectories(repo), items, matchPath)
    : matching(repo.files, items, newGlobbing ? matchDoublestar : matchPathspec);
  return found.flatMap((match) => {
    const contents = isDirectories ? [{}] : attempt(() => readParameters(run, generator, match));
    if (contents instanceof Failure) {
      if (!doubt) throw contents;
      run.excuse(contents);
      return [];
    }
    const own = isDirectories ? describe(match) : describe(posix.dirname(match), posix.basename(match));
    const paths = pathParameters(run, generator, own);
    run.spend(contents.length, path);
    return contents.map((content) => {
      const parameters = { ...(run.goTemplate ? content : flatten(content)), ...paths };
      return filler.withValues(
        { parameters, from: path, assumed, doubt, standIn: assumed ? match : undefined },
        generator,
      );
    });
  });
}

const directoriesByRepo = new WeakMap<Repo, string[]>();

function visibleDirectories(repo: Repo): string[] {
  return once(directoriesByRepo, repo, () =>
    [...repo.directories, ...[...repo.entries].filter(([, { type }]) => type === 'submodule').map(([path]) => path)]
      .filter((path) => !`/${path}`.includes('/.'))
      .sort(),
  );
}

function matching(paths: readonly string[], items: readonly Json[], match: typeof matchPath): string[] {
  const patterns = (exclude: boolean) =>
    items.filter((item) => (at(item, 'exclude') === true) === exclude).map((item) => stringAt(item, 'path'));
  const included = patterns(false).map((pattern) => replaceUnknown(pattern, () => '*'));
  const excluded = patterns(true);
  return paths.filter(
    (path) => included.some((pattern) => match(pattern, path)) && !excluded.some((pattern) => match(pattern, path)),
  );
}

/** A file holds one map or a list of them. Throws Failure. */
function readParameters(run: Run, { path }: Generator, file: string): JsonObject[] {
  run.reads.add(file);
  const consequence = `so ApplicationSet ${stringAt(run.set.value, 'metadata', 'name')} creates and updates no Application`;
  const help = "Correct the file, or narrow the generator's path: by default * also matches /.";
  const [document] = readDocuments(readFile(run, path, file));
  if (!document) return [{}];
  const { value, error, origin } = document;
  if (error) {
    const message = `A git generator cannot read ${file} (${error.message}), ${consequence}.`;
    throw new Failure({ kind: error.limit ? 'limit' : 'syntax', message, help, place: error.place });
  }
  const items = (Array.isArray(value) ? value : [value]).map((item) => item ?? {});
  if (items.every(isObject)) return items;
  const message = `A git generator reads ${file}, which is neither a map nor a list of maps, ${consequence}.`;
  throw new Failure({ kind: 'error', message, help, place: placeOf(origin) });
}

function readFile(run: Run, path: Generator['path'], file: string) {
  try {
    return run.context.repo.file(file);
  } catch (error) {
    if (!(error instanceof RepoError || error instanceof LimitError)) throw error;
    throw new Failure({
      kind: error instanceof LimitError ? 'limit' : 'unchecked',
      message: `${error.message}.`,
      help: 'Leave the file out of the generator with exclude: true.',
      place: run.place([...path, 'files']),
    });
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
  run.note({
    kind: 'unchecked',
    ...(hasUnknown(spec)
      ? {
          message: 'What the git generator reads depends on values that are not known here.',
          help: 'If they come from clusters, list those in the clusters setting.',
        }
      : {
          message: `The git generator reads ${repoURL}, which is not this repository, so its Applications are not known.`,
          help: 'If that address does mean this repository, add it to the repoUrls setting.',
        }),
    place: run.place([...path, 'repoURL']),
  });
  const field = (name: string) => unknown([stringAt(spec, 'pathParamPrefix'), 'path', name].filter(Boolean).join('.'));
  const keys = Object.keys(describe('', isDirectories ? undefined : '').names);
  const names = Object.fromEntries(keys.map((key) => [key, field(key)]));
  const paths = pathParameters(run, generator, { path: field(''), segments: field('segments'), names });
  return standInRow({ ...(isDirectories ? {} : anyParameters(run.goTemplate)), ...paths }, path);
}
