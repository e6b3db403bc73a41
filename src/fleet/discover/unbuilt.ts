import type { Assumption } from '../../argo/assumption.ts';
import { argoKindOf, isPatch } from '../../argo/objects.ts';
import { wordsIn } from '../../argo/problem.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import { isKustomizationFile, type Rendering, renderProblems } from '../../render/index.ts';
import type { Repo } from '../../repo/repo.ts';
import { manifestsIn, readDocuments } from '../../yaml/documents.ts';
import type { Located } from '../../yaml/origin.ts';
import { objectAt, stringAt } from '../../yaml/value.ts';
import type { DiscoveryProblem } from '../problems.ts';
import { readLoose } from './loose-files.ts';
import { nestedObjects } from './nested-objects.ts';

/** The fields of a kustomization that leave the spec and the name of an Argo CD object as they are. */
const inertField = /^(apiVersion|kind|metadata|resources|bases|namespace|images|helm\w+|\w*[gG]enerator\w*)$/;

/**
 * A source or root that gives nothing, because it does not build, must not hide the Applications written in it. Gives
 * the whole Argo CD objects among its files, what they rest on, and the files that cannot be read either.
 */
export function objectsAsWritten(
  repo: Repo,
  source: Located,
  { tool, manifests, problems, reads }: Rendering,
  marked: ReadonlySet<string>,
): { resources: Resource[]; assumptions: Assumption[]; problems: DiscoveryProblem[] } | undefined {
  const [problem] = problems;
  if (manifests.length > 0 || !problem) return undefined;
  const files = reads
    .flatMap((path) => (marked.has(path) && repo.readable(path)) || [])
    .filter((file) => tool !== 'helm' || !file.text.includes('{{'));
  const resources = [
    ...files.flatMap((file) => readDocuments(file).flatMap(manifestsIn)).map((manifest) => toResource(manifest)),
    ...files.flatMap(({ path }) => nestedObjects(repo, path).resources),
  ].filter((resource) => argoKindOf(resource) && !isPatch(resource.value));
  const unread = files
    .filter(({ path }) => !problems.some(({ place }) => place.file === path))
    .flatMap(({ path }) => readLoose(repo, path).problems);
  if (resources.length + unread.length === 0) return undefined;
  const kustomizations = reads.filter(isKustomizationFile).map((path) => repo.documents(path)[0]?.value);
  const movesOne = (namespace: string) =>
    namespace !== '' && resources.some((each) => !['', namespace].includes(each.namespace));
  const mayPatch = [objectAt(source.value, 'kustomize'), ...kustomizations].some(
    (value) =>
      value === undefined ||
      movesOne(stringAt(value, 'namespace')) ||
      Object.keys(objectAt(value)).some((field) => !inertField.test(field)),
  );
  const remedy = 'It is checked in full once what deploys it builds.';
  const kind = mayPatch ? 'unpatched' : 'parent-unbuilt';
  // A kustomization that only lists them gives them just as they are, and nothing says that Argo CD cannot build it.
  const isCertain =
    !mayPatch && tool === 'kustomize' && problems.every(({ code }) => code === 'kustomize-not-installed');
  const detail = `What deploys it was not built: ${wordsIn(renderProblems, problem).message}`;
  return {
    resources,
    problems: unread,
    assumptions: isCertain ? [] : [{ kind, place: () => problem.place, detail, remedy }],
  };
}
