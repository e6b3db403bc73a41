import { sourcesOf } from '../../argo/application.ts';
import type { Assumption } from '../../argo/assumption.ts';
import { argoApiVersion, argoKindOf, argoKinds, isPatch } from '../../argo/objects.ts';
import { schemaViolations } from '../../argo/schema-check.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import { nearest } from '../../nearest.ts';
import { kustomizationIn } from '../../render/index.ts';
import { ancestorsOf, type Repo } from '../../repo/repo.ts';
import { manifestsIn, readAppliedDocuments } from '../../yaml/documents.ts';
import { type Place, placeOf } from '../../yaml/origin.ts';
import { objectAt, stringAt } from '../../yaml/value.ts';
import type { DiscoveryProblem } from '../problems.ts';

/** The objects of a file that nothing builds. A patch that no kustomization lists any more is no object. */
export function readLoose(repo: Repo, path: string): { resources: Resource[]; problems: DiscoveryProblem[] } {
  const file = repo.readable(path);
  const documents = file ? readAppliedDocuments(file) : [];
  const problems = documents.flatMap(({ error }): DiscoveryProblem[] => {
    if (!error) return [];
    const { message: reason, place } = error;
    return error.limit
      ? [{ code: 'loose-file-limit', arguments: { reason }, place }]
      : [{ code: 'loose-file-syntax', arguments: { file: path, reason }, place }];
  });
  const [first] = problems;
  if (first && problems.every(({ code }) => code === 'loose-file-syntax') && repo.text(path).includes('{{')) {
    const assumption = scaffold(
      first.place,
      'It holds {{ and nothing deploys it, so it is taken for a template of another tool.',
    );
    return { resources: [], problems: [{ ...first, assumptions: [assumption] }] };
  }
  const resources = documents.flatMap(manifestsIn).map((manifest) => toResource(manifest));
  return {
    resources: resources.filter(
      (resource) => !(argoKindOf(resource) && isPatch(resource.value) && kustomizationAbove(repo, path)),
    ),
    problems,
  };
}

/** Something that is meant to be copied or filled in before it is applied. */
export function scaffold(place: Place, detail: string): Assumption {
  const remedy = 'If it is applied as it is, correct it; if not, list it under exclude in the settings.';
  return { kind: 'undeployed', place: () => place, detail, remedy };
}

function kustomizationAbove(repo: Repo, path: string): string | undefined {
  return ancestorsOf(path)
    .map((folder) => kustomizationIn(repo, folder))
    .find(Boolean);
}

/** A catalogue of Applications leaves fields to the patches of its kustomization, which lists only those in use. */
export function awaitsPatches(repo: Repo, path: string, resources: readonly Resource[]): DiscoveryProblem | undefined {
  const [document] = repo.documents(kustomizationAbove(repo, path) ?? '');
  const key = Object.keys(objectAt(document?.value)).find((each) => /^(patches|replacements|components)/.test(each));
  const isPartial = (resource: Resource) => {
    const kind = argoKindOf(resource);
    const faults = kind ? schemaViolations(kind, resource.value) : [];
    const lacksUrl = kind === 'Application' && sourcesOf(resource.value).some(({ value }) => value.repoURL === '');
    return lacksUrl || faults.some(({ type }) => type === 'missing');
  };
  if (!document || !key || !resources.some(isPartial)) return undefined;
  return { code: 'awaits-patches', arguments: null, place: placeOf(document.origin, key) };
}

/** An object that is meant to be Argo CD's, but whose kind or version no cluster serves. */
export function misnamed(
  { group, kind, value, origin }: Resource,
  assumptions: readonly Assumption[],
): DiscoveryProblem[] {
  const meant = nearest(group.trim(), ['argoproj.io']) ? nearest(kind.replace(/\s/g, ''), argoKinds) : undefined;
  if (!meant || (kind === meant && value.apiVersion === argoApiVersion)) return [];
  const [field, right] = kind === meant ? ['apiVersion', argoApiVersion] : ['kind', meant];
  const values = { kind, apiVersion: stringAt(value, 'apiVersion'), correction: `${field}: ${right}` };
  return [{ code: 'kind-not-served', arguments: values, place: placeOf(origin, field), assumptions }];
}
