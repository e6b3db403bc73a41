import { posix } from 'node:path';
import type { Assumption } from '../../argo/assumption.ts';
import type { Repo } from '../../repo/repo.ts';
import type { Context } from '../context.ts';
import type { Fleet } from '../model.ts';
import type { DiscoveryProblem } from '../problems.ts';
import { kustomizationProblems } from './broken-kustomizations.ts';
import { buildRoot } from './build-root.ts';
import type { Layout } from './candidates.ts';
import { readLoose } from './loose-files.ts';
import { shelfOf, switchedOff } from './switched-off.ts';

/**
 * Reads what no root leads to but is still worth checking: the manifests beside an autoscaler, and broken
 * kustomizations. Nothing proves that they are deployed, so their findings are lowered.
 */
export async function findUnreached(
  isUnreached: (path: string) => boolean,
  layout: Layout,
  context: Context,
): Promise<Pick<Fleet, 'unreached' | 'problems' | 'fileAssumptions'>> {
  const { repo, survey } = context;
  const candidates = layout.candidates((path) => survey.autoscalers.has(path) && isUnreached(path));
  const folders = new Set(candidates.filter(({ kind }) => kind === 'file').map(({ path }) => posix.dirname(path)));
  const read = [...folders].map((directory) => {
    const reads = repo
      .list(directory)
      .map((name) => posix.join(directory, name))
      .filter((path) => /\.(ya?ml|json)$/.test(path) && layout.isLoose(path) && isUnreached(path))
      .filter((path) => repo.readable(path)?.text.includes('apiVersion'));
    const files = reads.map((path) => readLoose(repo, path));
    const resources = files.flatMap((file) => file.resources);
    return { directory, reads, resources, problems: files.flatMap((file) => file.problems) };
  });
  const built = await Promise.all(
    candidates
      .filter(({ kind }) => kind !== 'file')
      .map(async (candidate) => ({
        directory: candidate.target,
        ...(await buildRoot(candidate, context, 'default')).root,
      })),
  );
  const all = [...read, ...built];
  return {
    unreached: all.map(({ directory, resources }) => ({ directory, resources })),
    problems: [
      ...read.flatMap(({ problems }) => problems).filter(({ place }) => !survey.objects.has(place.file)),
      ...(survey.objects.size > 0 ? brokenOverlays(isUnreached, layout, repo) : []),
    ].map(undeployed),
    fileAssumptions: new Map(
      all
        .flatMap(({ reads }) => reads.filter((path) => isUnreached(path) && !survey.cmFiles.has(path)))
        .map((path) => [path, onShelf(path)]),
    ),
  };
}

/**
 * A kustomization with a broken entry may no longer lead to Applications, so discovery would not take it for a root.
 */
function brokenOverlays(isUnreached: (path: string) => boolean, { overlays }: Layout, repo: Repo): DiscoveryProblem[] {
  return overlays
    .filter(({ file }) => isUnreached(file) && !shelfOf(file))
    .flatMap(({ file }) => kustomizationProblems(repo, file).slice(0, 1));
}

function undeployed(problem: DiscoveryProblem): DiscoveryProblem {
  const { place, assumptions = [] } = problem;
  const remedy = 'If nothing deploys this file, list it under exclude in the settings.';
  return { ...problem, assumptions: [...assumptions, { kind: 'undeployed', place: () => place, remedy }] };
}

function onShelf(file: string): Assumption[] {
  const shelf = shelfOf(file);
  return shelf ? [switchedOff(file, file, `it lies in a folder named ${shelf}`)] : [];
}
