import { sourcesOf } from '../../argo/application.ts';
import { argoApiVersion, argoKindOf, argoKinds, isPatch } from '../../argo/objects.ts';
import type { Problem } from '../../argo/problem.ts';
import { schemaFaults } from '../../argo/schema-check.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import { nearest } from '../../nearest.ts';
import { kustomizationIn, type Rendering } from '../../render/index.ts';
import { ancestorsOf, type Repo } from '../../repo/repo.ts';
import { manifestsIn, readDocuments } from '../../yaml/documents.ts';
import { placeOf } from '../../yaml/origin.ts';
import { objectAt } from '../../yaml/value.ts';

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
      (resource) => !(argoKindOf(resource) && isPatch(resource.value) && kustomizationAbove(repo, path)),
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

function kustomizationAbove(repo: Repo, path: string): string | undefined {
  return ancestorsOf(path)
    .map((folder) => kustomizationIn(repo, folder))
    .find(Boolean);
}

/** A catalogue of Applications leaves fields to the patches of its kustomization, which lists only those in use. */
export function awaitsPatches(repo: Repo, path: string, resources: readonly Resource[]): Problem | undefined {
  const [document] = repo.documents(kustomizationAbove(repo, path) ?? '');
  const key = Object.keys(objectAt(document?.value)).find((each) => /^(patches|replacements|components)/.test(each));
  const isPartial = (resource: Resource) => {
    const kind = argoKindOf(resource);
    const faults = kind ? schemaFaults(kind, resource.value) : [];
    const lacksUrl = kind === 'Application' && sourcesOf(resource.value).some(({ value }) => value.repoURL === '');
    return lacksUrl || faults.some(({ type }) => type === 'missing');
  };
  if (!document || !key || !resources.some(isPartial)) return undefined;
  return {
    kind: 'unchecked',
    message:
      'Files here that this kustomization does not list lack fields which its patches may add, so they are not followed.',
    help: 'They are checked in full once it lists them.',
    place: placeOf(document.origin, key),
  };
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

/** An object that is meant to be Argo CD's, but whose kind or version no cluster serves. */
export function misnamed({ group, kind, value, origin }: Resource): Problem[] {
  const meant = group === 'argoproj.io' ? nearest(kind, argoKinds) : undefined;
  if (!meant || (kind === meant && value.apiVersion === argoApiVersion)) return [];
  const [field, right] = kind === meant ? ['apiVersion', argoApiVersion] : ['kind', meant];
  const message = `No cluster serves the kind ${kind} of ${value.apiVersion}, so this object cannot be applied.`;
  return [{ kind: 'syntax', message, help: `Write ${field}: ${right}`, place: placeOf(origin, field) }];
}
