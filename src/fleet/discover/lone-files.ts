import { posix } from 'node:path';
import type { Assumption, AssumptionKind } from '../../argo/assumption.ts';
import { argoApiVersion } from '../../argo/objects.ts';
import { placeholderIn } from '../../argo/placeholder.ts';
import { toResource } from '../../kube/resource.ts';
import { limits } from '../../limits.ts';
import { groupBy } from '../../lists.ts';
import { holdsChart } from '../../render/helm/files.ts';
import { kustomizationIn } from '../../render/kustomize/layer.ts';
import { isWithin, type Repo } from '../../repo/repo.ts';
import { pinned } from '../../yaml/origin.ts';
import { at, stringAt } from '../../yaml/value.ts';
import type { Context, LoneFiles } from '../context.ts';
import { type BuiltRoot, releaseName } from './build-root.ts';
import type { Candidate, Layout } from './candidates.ts';

/** The URL of the made-up Applications. It means the checkout whatever remotes that has. */
export const loneUrl = 'https://lone.invalid/files';

/**
 * A made-up root and Application for each chart, outermost kustomization or folder that holds one of these files.
 * No real Application in sight deploys them, but one in another repository, in Terraform or behind a plugin may.
 */
export function loneRoots({ files, roots }: LoneFiles, layout: Layout, { repo, identity }: Context): BuiltRoot[] {
  const isTemplate = (path: string) =>
    repo.text(path).includes('{{') && repo.documents(path).some(({ error }) => error);
  // Talos, kubeadm and kind have files with a kind too.
  const isForeign = (path: string) =>
    repo.documents(path).some(({ value }) => stringAt(value, 'kind')) &&
    repo.documents(path).every(({ value }) => at(value, 'metadata') === undefined);
  const isPlain = (folder: string) =>
    !holdsChart(repo, folder) &&
    !kustomizationIn(repo, folder) &&
    !repo
      .list(folder)
      .map((name) => posix.join(folder, name))
      .some((path) => /\.ya?ml$/.test(path) && (isTemplate(path) || isForeign(path)));
  const wanted = new Set(files);
  const candidates = layout
    .candidates((path) => wanted.has(path))
    .flatMap((each): Candidate[] => {
      if (each.kind !== 'file') return [each];
      const folder = posix.dirname(each.path);
      return /\.ya?ml$/.test(each.path) && isPlain(folder)
        ? [{ ...each, kind: 'directory', path: folder, target: folder }]
        : [];
    });
  return groupBy(
    candidates.filter(({ path }) => roots?.includes(path) ?? true),
    ({ path }) => path,
  )
    .slice(0, limits.loneSources)
    .map(([candidate]) => rootFor(candidate, repo, identity.base ?? repo));
}

function rootFor(candidate: Candidate, repo: Repo, base: Repo): BuiltRoot {
  const { kind, path, target, valueFiles, entries } = candidate;
  const files = repo.files.filter(
    (file) => /\.ya?ml$/.test(file) && (kind === 'directory' ? posix.dirname(file) === target : isWithin(file, target)),
  );
  const place = { file: entries[0] ?? path, line: 1, column: 1 };
  const source = { repoURL: loneUrl, path: target, ...(kind === 'chart' && { helm: { valueFiles: [...valueFiles] } }) };
  const value = {
    apiVersion: argoApiVersion,
    kind: 'Application',
    metadata: { name: releaseName(target), namespace: 'argocd' },
    spec: { project: 'default', source, destination: { name: path, namespace: usualNamespace(repo, files) } },
  };
  const remedy = 'If nothing deploys it as it is, list it under exclude in the settings.';
  // Braces in a kustomization's resources are mostly for a controller's own templates.
  const hasPlaceholder = files.some((file) => placeholderIn(repo.text(file).replaceAll('{{', '')));
  // A new plain file may be a patch that somebody applies by hand.
  const mayBePatch = kind === 'directory' && files.some((file) => base.kind(file) === 'missing');
  const kinds: AssumptionKind[] = ['made-up'];
  if (kind === 'chart' || hasPlaceholder) kinds.push('unknown-deployer');
  if (mayBePatch) kinds.push('fragment');
  const assumptions = kinds.map((each): Assumption => ({ kind: each, place: () => place, remedy }));
  const resources = [toResource({ value, origin: pinned(place), duplicates: [] })];
  const root = { kind, path, resources, problems: [], reads: [], assumptions: [], argocd: '' };
  return { candidate: { ...candidate, declared: true }, root, inherited: assumptions };
}

/** The namespace that most of the files name. Those that name none are taken to go there too. */
function usualNamespace(repo: Repo, files: readonly string[]): string {
  const names = files.flatMap((path) =>
    Array.from(repo.text(path).matchAll(/^ {0,4}namespace: *["']?([a-z\d-]+)["']?\s*$/gm), ([, name = '']) => name),
  );
  return groupBy(names, (name) => name).sort((a, b) => b.length - a.length)[0]?.[0] ?? 'default';
}
