import { posix } from 'node:path';
import type { Assumption } from '../../argo/assumption.ts';
import { toResource } from '../../kube/resource.ts';
import type { Rendering } from '../../render/index.ts';
import type { RenderPlan } from '../../render/plan.ts';
import { SharedWork } from '../../repo/edits.ts';
import { localityOf } from '../../repo/identity.ts';
import { readDocuments } from '../../yaml/documents.ts';
import { type Origin, pinned, pinnedTo, placeOf } from '../../yaml/origin.ts';
import type { JsonObject } from '../../yaml/value.ts';
import { looseAppsValues, unfetchedApps } from '../apps-chart.ts';
import type { Context } from '../context.ts';
import { leavesBlanks } from '../follow/blank-values.ts';
import { inheritedByObject } from '../follow/inheritance.ts';
import type { Root } from '../model.ts';
import type { Candidate } from './candidates.ts';
import { awaitsPatches, readLoose, scaffold } from './loose-files.ts';
import { nestedObjects } from './nested-objects.ts';
import { objectsAsWritten } from './unbuilt.ts';

export interface BuiltRoot {
  candidate: Candidate;
  root: Root;
  /** The assumptions that the Argo CD objects among its resources inherit. */
  inherited: readonly Assumption[];
}

const plans = new SharedWork<RenderPlan>((plan, edits) => plan.isTouchedBy(edits));

/** Builds a candidate as `kubectl apply` or `helm install` would. */
export async function buildRoot(
  candidate: Candidate,
  context: Context,
  destinationNamespace = 'argocd',
): Promise<BuiltRoot> {
  const { repo, renderer, settings, survey } = context;
  const { kind, path, target, valueFiles } = candidate;
  if (kind === 'file') return fileRoot(candidate, context);

  const value: JsonObject = { path: target };
  if (kind === 'chart') value.helm = { releaseName: releaseName(target), valueFiles: [...valueFiles] };
  if (kind === 'directory') value.directory = { recurse: true };
  const source = { value, origin: entryOrigin(candidate, context), local: true };
  const application = { name: releaseName(target), project: 'default', destinationNamespace };
  const key = JSON.stringify([context.digest, value, destinationNamespace]);
  const plan = plans.get([repo.readable(candidate.entries[0] ?? path) ?? repo], key, repo, () =>
    renderer.plan({
      repo,
      source,
      siblings: [source],
      multiple: false,
      application,
      buildOptions: undefined,
      kubernetesVersion: settings.kubernetesVersion,
      isCheckout: (url, revision) => localityOf(context.identity, url, revision) === 'here',
    }),
  );
  const rendering = await renderer.render(plan);
  const { manifests, problems, reads } = rendering;
  const assumptions = [...ownAssumptions(candidate, source.origin, rendering, context), ...rendering.assumptions];
  const written = objectsAsWritten(repo, source, rendering, survey.objects);
  const resources = [
    ...manifests.map((manifest) => toResource(manifest)),
    ...unfetchedApps(repo, source, rendering),
    ...(written?.resources ?? []),
  ];
  return {
    candidate,
    root: {
      kind,
      path,
      resources,
      problems: [...problems, ...(written?.problems ?? [])],
      reads,
      assumptions,
      argocd: '',
    },
    inherited: [...inheritedByObject(assumptions), ...(written?.assumptions ?? [])],
  };
}

function fileRoot(candidate: Candidate, { repo }: Context): BuiltRoot {
  const { kind, path, declared } = candidate;
  const fromValues = looseAppsValues(repo, path);
  const own = fromValues.length > 0 ? { resources: fromValues, problems: [] } : readLoose(repo, path);
  const nested = nestedObjects(repo, path);
  const [resources, problems] = [
    [...own.resources, ...nested.resources],
    [...own.problems, ...nested.problems],
  ];
  const root = { kind, path, resources, problems, reads: [path], assumptions: [], argocd: '' };
  const partial = declared ? undefined : awaitsPatches(repo, path, resources);
  if (!partial) return { candidate, root, inherited: [] };
  const remedy = 'It is checked in full once its kustomization lists it.';
  return {
    candidate,
    root: { ...root, problems: [...problems, partial] },
    inherited: [{ kind: 'unpatched', place: () => partial.place, remedy }],
  };
}

/** Of a root that the settings name, nothing is assumed. */
function ownAssumptions(
  candidate: Candidate,
  origin: Origin,
  { problems, reads }: Rendering,
  { repo }: Context,
): Assumption[] {
  if (candidate.declared) return [];
  if (candidate.kind === 'chart') {
    const remedy =
      'If the chart gets values that are blank or absent here, put them beside its values.yaml, in one file such as values-prod.yaml for each environment.';
    return [
      { kind: leavesBlanks(candidate, repo) ? 'blank-values' : 'guessed-values', place: () => placeOf(origin), remedy },
    ];
  }
  const isAlone = reads.length === 1 && problems.length > 0 && problems.every(({ code }) => code === 'file-missing');
  const detail =
    'None of the files of this kustomization exists and nothing deploys it, so it is taken for a template of another tool.';
  return isAlone ? [scaffold(placeOf(origin), detail)] : [];
}

/** Made up from the folder's name. It starts with a letter, as a chart that prints a number unquoted would break. */
export function releaseName(directory: string): string {
  const name = posix
    .basename(directory)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
  return (/^[a-z]/.test(name) ? name : `root${name}`).slice(0, 40);
}

/** A root has no Application to blame, so its problems stand at the start of its first file's content. */
function entryOrigin({ entries, path }: Candidate, { repo, settingsOrigin }: Context): Origin {
  const file = repo.readable(entries[0] ?? path);
  const origin = (file && readDocuments(file)[0]?.origin) ?? (settingsOrigin && pinnedTo(settingsOrigin, 'roots'));
  return origin ? pinnedTo(origin) : pinned({ file: file?.path ?? path, line: 1, column: 1 });
}
