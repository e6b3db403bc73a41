import { posix } from 'node:path';
import type { Problem } from '../argo/problem.ts';
import { toResource } from '../argo/resource.ts';
import { readDocuments } from '../yaml/documents.ts';
import { type Origin, pinnedTo } from '../yaml/origin.ts';
import type { JsonObject } from '../yaml/value.ts';
import type { Candidate } from './candidates.ts';
import type { Context } from './context.ts';
import type { Root } from './model.ts';
import { objectsAsWritten, readLoose } from './written.ts';

/** Builds a candidate as `kubectl apply` or `helm install` would. */
export async function buildRoot(candidate: Candidate, context: Context): Promise<Root> {
  const { repo, renderer, buildOptions, survey } = context;
  const { kind, path, target, valueFiles } = candidate;
  if (kind === 'file') return { kind, path, ...readLoose(repo, path), reads: [path], asWritten: false };

  const value: JsonObject = { path: target };
  if (kind === 'chart') value.helm = { releaseName: releaseName(target), valueFiles: [...valueFiles] };
  if (kind === 'directory') value.directory = { recurse: true };
  const source = { value, origin: entryOrigin(candidate, context), local: true };
  const application = { name: releaseName(target), project: 'default', destinationNamespace: 'argocd' };
  const rendering = await renderer.render({
    repo,
    source,
    siblings: [source],
    multiple: false,
    application,
    buildOptions,
  });
  const written = objectsAsWritten(repo, rendering, survey.objects);
  const guessedValues = kind === 'chart' && !candidate.declared;
  const help = 'If the chart needs other values, name it with its valueFiles under roots in the settings.';
  return {
    kind,
    path,
    resources: [...rendering.manifests.map((manifest) => toResource(manifest)), ...written],
    problems: rendering.problems.map((problem) => (guessedValues ? allowingForValues(problem, help) : problem)),
    reads: rendering.reads,
    asWritten: written.length > 0,
  };
}

function releaseName(directory: string): string {
  return (
    posix
      .basename(directory)
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('')
      .slice(0, 40) ?? 'root'
  );
}

/** A root has no Application to blame, so its problems stand at the start of its first file's content. */
function entryOrigin({ entries, path }: Candidate, { repo, settingsOrigin }: Context): Origin {
  const file = repo.readable(entries[0] ?? path);
  const origin = (file && readDocuments(file)[0]?.origin) ?? (settingsOrigin && pinnedTo(settingsOrigin, 'roots'));
  return origin ? pinnedTo(origin) : { locate: () => ({ file: file?.path ?? path, line: 1, column: 1, depth: 0 }) };
}

/** We do not know which values a chart is installed with. Only text that does not parse fails under all of them. */
export function allowingForValues(problem: Problem, help: string): Problem {
  if (problem.kind !== 'error' || /parse error/i.test(problem.message)) return problem;
  return { ...problem, kind: 'unchecked', help };
}
