import { argoKindOf } from '../argo/objects.ts';
import { usualHomes } from '../argo/project/lookup.ts';
import { admitsNamespace } from '../argo/project/refusals.ts';
import { toResource } from '../kube/resource.ts';
import type { Repo } from '../repo/repo.ts';
import { manifestsIn, readDocuments } from '../yaml/documents.ts';
import { stringsAt } from '../yaml/value.ts';
import type { Survey } from './discover/survey.ts';

/**
 * Tells the namespaces that hold Applications but not their Argo CD. Rendering needs that before any root is built, so it
 * goes by the AppProjects as they are written: they live in Argo CD's namespace, and list the others.
 */
export function outsideArgoCd(repo: Repo, { objects }: Survey): { rule: string[][]; test(namespace: string): boolean } {
  const projects = [...objects]
    .flatMap((path) => repo.readable(path) ?? [])
    .filter(({ text }) => text.includes('sourceNamespaces'))
    .flatMap((file) => readDocuments(file).flatMap(manifestsIn))
    .map((manifest) => toResource(manifest))
    .filter((resource) => argoKindOf(resource) === 'AppProject');
  const homes = ['', ...usualHomes, ...projects.map(({ namespace }) => namespace)];
  const patterns = projects.flatMap(({ value, namespace }) =>
    // With no namespace of its own, a project that admits every namespace does not tell which is Argo CD's.
    stringsAt(value, 'spec', 'sourceNamespaces').filter((pattern) => namespace !== '' || pattern !== '*'),
  );
  return {
    rule: [homes, patterns],
    test: (namespace) => !homes.includes(namespace) && patterns.some((pattern) => admitsNamespace(pattern, namespace)),
  };
}
