import { posix } from 'node:path';
import type { Assumption, AssumptionKind } from '../../argo/assumption.ts';
import { argoApiVersion } from '../../argo/objects.ts';
import { placeholderIn } from '../../argo/placeholder.ts';
import { isFamiliar } from '../../kube/kinds.ts';
import { toResource } from '../../kube/resource.ts';
import { limits } from '../../limits.ts';
import { groupBy } from '../../lists.ts';
import { isPlainFolder } from '../../render/index.ts';
import { isWithin, type Repo } from '../../repo/repo.ts';
import { pinned } from '../../yaml/origin.ts';
import { mergePatch } from '../../yaml/value.ts';
import type { Context, LoneFiles } from '../context.ts';
import { resourcesIn } from '../files/unlisted.ts';
import { blanksFor, switchesFor } from './blanks.ts';
import { type BuiltRoot, releaseName } from './build-root.ts';
import type { Candidate, Layout } from './candidates.ts';

/** The URL of the made-up Applications. It means the checkout whatever remotes that has. */
export const loneUrl = 'https://lone.invalid/files';

/** The name of a folder or file says that it is there to be copied. */
const sample = /(^|[/.])_?(templates?|examples?|samples?|scaffolds?|skeleton)([/.]|$)/;

/**
 * A made-up root and Application for each chart, outermost kustomization or folder that holds one of these files.
 * No real Application in sight deploys them, but one in another repository, in Terraform or behind a plugin may.
 */
export function loneRoots({ files, roots, head }: LoneFiles, layout: Layout, { repo, identity }: Context): BuiltRoot[] {
  const base = identity.base ?? repo;
  const wanted = new Set(files);
  const candidates = layout
    .candidates((path) => wanted.has(path))
    .flatMap((each): Candidate[] => {
      if (each.kind !== 'file') return [each];
      const folder = posix.dirname(each.path);
      return isPlainFolder(repo, folder) && isManifest(repo, base, each.path)
        ? [{ ...each, kind: 'directory', path: folder, target: folder }]
        : [];
    });
  return groupBy(
    candidates.filter(({ path, target }) => !sample.test(target) && (roots?.includes(path) ?? true)),
    ({ path }) => path,
  )
    .slice(0, limits.loneSources)
    .map(([candidate]) => rootFor(candidate, repo, { base, head }, files));
}

/**
 * It is meant for a cluster, or was before the change broke it. The files of Backstage, eksctl and the like have a kind
 * and a name too, so one of its kinds must be familiar.
 */
function isManifest(repo: Repo, base: Repo, path: string): boolean {
  const isIn = (side: Repo) => resourcesIn(side, path).some(({ group, kind }) => isFamiliar(group, kind));
  if (!/(^|\/)[\w. -]+\.ya?ml$/.test(path) || sample.test(path)) return false;
  return isIn(repo) || (!repo.text(path).includes('{{') && isIn(base));
}

function rootFor(
  candidate: Candidate,
  repo: Repo,
  { base, head }: Record<'base' | 'head', Repo>,
  edited: readonly string[],
): BuiltRoot {
  const { kind, path, target, valueFiles, entries } = candidate;
  const files = repo.files.filter((file) =>
    kind === 'directory'
      ? posix.dirname(file) === target && isManifest(repo, base, file)
      : /\.ya?ml$/.test(file) && isWithin(file, target),
  );
  const place = { file: entries[0] ?? path, line: 1, column: 1 };
  const source = {
    repoURL: loneUrl,
    path: target,
    ...(kind === 'chart' && {
      helm: {
        valueFiles: [...valueFiles],
        valuesObject: mergePatch(blanksFor(head, base, target, valueFiles), switchesFor(head, base, target, edited)),
      },
    }),
    ...(kind === 'directory' && { directory: { include: `{${files.map((file) => posix.basename(file)).join()}}` } }),
  };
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
    Array.from(
      repo.text(path).matchAll(/^ {0,4}namespace: *["']?(?!null\b)([a-z\d-]+)["']?\s*$/gm),
      ([, name = '']) => name,
    ),
  );
  return groupBy(names, (name) => name).sort((a, b) => b.length - a.length)[0]?.[0] ?? 'default';
}
