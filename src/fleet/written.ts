import { posix } from 'node:path';
import { argoKindOf, argoKinds, isPatch } from '../argo/objects.ts';
import type { Problem } from '../argo/problem.ts';
import { type Resource, toResource } from '../argo/resource.ts';
import { nearest } from '../config/nearest.ts';
import { kustomizationNames, type Rendering } from '../render/index.ts';
import type { Repo } from '../repo/repo.ts';
import { manifestsIn, readDocuments } from '../yaml/documents.ts';
import { placeOf } from '../yaml/origin.ts';

/** The objects of a file that nothing builds. A patch that no kustomization lists any more is no object. */
export function readLoose(repo: Repo, path: string): { resources: Resource[]; problems: Problem[] } {
  const file = repo.readable(path);
  const documents = file ? readDocuments(file) : [];
  const errors = documents.flatMap(({ error }) => error ?? []);
  const [first] = errors;
  if (first && !errors.some(({ limit }) => limit) && file?.text.includes('{{')) {
    const message = 'The file holds {{ and is not valid YAML, and nothing deploys it, so it is taken for a scaffold.';
    const help =
      'If it is applied as it is, put its placeholders in quotes; if not, list it under exclude in the settings.';
    return { resources: [], problems: [{ kind: 'unchecked', message, help, place: first.place }] };
  }
  const resources = documents.flatMap(manifestsIn).map((manifest) => toResource(manifest));
  return {
    resources: resources.filter(
      (resource) => !(argoKindOf(resource) && isPatch(resource.value) && underKustomization(repo, path)),
    ),
    problems: errors.map(({ message, place, limit }) => ({
      kind: limit ? 'limit' : 'syntax',
      message: limit ? `${message}.` : `${path} is not valid YAML: ${message}.`,
      help: limit
        ? 'Simplify the document.'
        : 'Correct the file. If it is never applied, list it under exclude in the settings.',
      place,
    })),
  };
}

function underKustomization(repo: Repo, path: string): boolean {
  const folder = posix.dirname(path);
  const here = kustomizationNames.some((name) => repo.kind(posix.join(folder, name)) === 'file');
  return here || (folder !== '.' && underKustomization(repo, folder));
}

/** When a source gave nothing because it does not build: the whole Argo CD objects among its files, as written. */
export function objectsAsWritten(repo: Repo, rendering: Rendering, marked: ReadonlySet<string>): Resource[] {
  if (rendering.manifests.length > 0 || rendering.problems.length === 0) return [];
  return rendering.reads
    .flatMap((path) => (marked.has(path) && repo.readable(path)) || [])
    .filter((file) => rendering.tool !== 'helm' || !file.text.includes('{{'))
    .flatMap((file) => readDocuments(file).flatMap(manifestsIn))
    .map((manifest) => toResource(manifest))
    .filter((resource) => argoKindOf(resource) && !isPatch(resource.value));
}

const apiVersion = 'argoproj.io/v1alpha1';

/** An object that is meant to be Argo CD's, but whose kind or version no cluster serves. */
export function misnamed({ group, kind, value, origin }: Resource): Problem[] {
  const meant = group === 'argoproj.io' ? nearest(kind, argoKinds) : undefined;
  if (!meant || (kind === meant && value.apiVersion === apiVersion)) return [];
  const [field, right] = kind === meant ? ['apiVersion', apiVersion] : ['kind', meant];
  const message = `No cluster serves the kind ${kind} of ${value.apiVersion}, so this object cannot be applied.`;
  return [{ kind: 'syntax', message, help: `Write ${field}: ${right}`, place: placeOf(origin, field) }];
}
