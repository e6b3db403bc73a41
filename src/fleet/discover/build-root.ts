import { posix } from 'node:path';
import { argoKindOf } from '../../argo/objects.ts';
import type { Problem } from '../../argo/problem.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import type { Rendering } from '../../render/index.ts';
import { localityOf } from '../../repo/identity.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { type Origin, pinned, pinnedTo, placeAt } from '../../yaml/origin.ts';
import type { JsonObject } from '../../yaml/value.ts';
import { looseAppsValues, unfetchedApps } from '../apps-chart.ts';
import type { Context } from '../context.ts';
import { leavesBlanks } from '../follow/blank-values.ts';
import type { Root } from '../model.ts';
import type { Candidate } from './candidates.ts';
import { awaitsPatches, objectsAsWritten, readLoose } from './loose-files.ts';

const valuesHelp = 'If the chart needs other values, name it with its valueFiles under roots in the settings.';

/** Builds a candidate as `kubectl apply` or `helm install` would. */
export async function buildRoot(
  candidate: Candidate,
  context: Context,
  destinationNamespace = 'argocd',
): Promise<Root> {
  const { repo, renderer, buildOptions, survey } = context;
  const { kind, path, target, valueFiles } = candidate;
  if (kind === 'file') return fileRoot(candidate, context);

  const value: JsonObject = { path: target };
  if (kind === 'chart') value.helm = { releaseName: releaseName(target), valueFiles: [...valueFiles] };
  if (kind === 'directory') value.directory = { recurse: true };
  const source = { value, origin: entryOrigin(candidate, context), local: true };
  const application = { name: releaseName(target), project: 'default', destinationNamespace };
  const rendering = await renderer.render({
    repo,
    source,
    siblings: [source],
    multiple: false,
    application,
    buildOptions,
    isCheckout: (url, revision) => localityOf(context.identity, url, revision) === 'here',
  });
  const written = objectsAsWritten(repo, rendering, survey.objects);
  const guessedValues = kind === 'chart' && !candidate.declared;
  const built = rendering.manifests.map((manifest) => toResource(manifest));
  const resources = [...built, ...unfetchedApps(repo, source, rendering), ...written];
  const problems = guessedValues
    ? [
        ...rendering.problems.map((problem) => allowingForValues(problem, valuesHelp)),
        ...silence(candidate, resources, rendering, context),
      ]
    : allowingForFragment(candidate, rendering);
  return {
    kind,
    path,
    resources,
    problems,
    reads: rendering.reads,
    asWritten: written.length > 0,
    ...(guessedValues && { values: leavesBlanks(candidate, repo) ? 'blank' : 'guessed' }),
  };
}

function fileRoot({ kind, path, declared }: Candidate, { repo }: Context): Root {
  const fromValues = looseAppsValues(repo, path);
  const { resources, problems } =
    fromValues.length > 0 ? { resources: fromValues, problems: [] } : readLoose(repo, path);
  const partial = declared ? undefined : awaitsPatches(repo, path, resources);
  return {
    kind,
    path,
    resources,
    problems: partial ? [...problems, partial] : problems,
    reads: [path],
    asWritten: !!partial,
  };
}

/** A chart whose templates make Applications only from values that we do not have must not pass in silence. */
function silence(
  { target, valueFiles }: Candidate,
  resources: readonly Resource[],
  { problems, reads }: Rendering,
  { repo, survey }: Context,
): Problem[] {
  if (valueFiles.length + problems.length > 0 || resources.some(argoKindOf)) return [];
  const templates = reads.filter((path) => survey.objects.has(path) && path.includes('templates/'));
  for (const file of templates.flatMap((path) => repo.readable(path) ?? [])) {
    const offset = file.text.search(/^kind: ["']?Application/m);
    const message = `The chart in ${target} makes no Application with its default values.`;
    if (offset >= 0) return [{ kind: 'unchecked', message, help: valuesHelp, place: placeAt(file, offset) }];
  }
  return [];
}

/** A kustomization beside which none of its several files exists is meant to be copied to where they are. */
function allowingForFragment({ kind, declared }: Candidate, { problems, reads }: Rendering): readonly Problem[] {
  const [first] = problems;
  const isAlone = kind === 'kustomization' && !declared && reads.length === 1 && problems.length > 1;
  if (!first || !isAlone || problems.some((problem) => problem.kind !== 'missing')) return problems;
  const message =
    'None of the files that this kustomization names exists, and nothing deploys it, so it is taken for a scaffold.';
  const help = 'If it is applied as it is, correct its paths; if not, list it under exclude in the settings.';
  return [{ ...first, kind: 'unchecked', message, help }];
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
  return origin ? pinnedTo(origin) : pinned({ file: file?.path ?? path, line: 1, column: 1 });
}

const doesNotParse =
  /: (function "\w+" not defined|undefined variable|unexpected (EOF|["<{])|unclosed |unterminated |bad character|missing value for)/;

/** We do not know which values a chart is installed with. Only text that does not parse fails under all of them. */
export function allowingForValues(problem: Problem, help: string): Problem {
  if (problem.kind !== 'error' || doesNotParse.test(problem.message)) return problem;
  return { ...problem, kind: 'unchecked', help };
}
