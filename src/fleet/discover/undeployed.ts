import { posix } from 'node:path';
import type { Context } from '../context.ts';
import type { Fleet } from '../model.ts';
import { buildRoot } from './build-root.ts';
import type { Layout } from './candidates.ts';
import { readLoose } from './loose-files.ts';

/** What stands around each autoscaler that no Application reaches. Nothing proves it deployed, so nothing here fails. */
export async function findUnreached(
  isUnreached: (path: string) => boolean,
  layout: Layout,
  context: Context,
): Promise<Pick<Fleet, 'unreached' | 'problems'>> {
  const { repo, survey } = context;
  const candidates = layout.candidates((path) => survey.autoscalers.has(path) && isUnreached(path));
  const folders = new Set(candidates.filter(({ kind }) => kind === 'file').map(({ path }) => posix.dirname(path)));
  const read = [...folders].map((directory) => {
    const files = repo
      .list(directory)
      .map((name) => posix.join(directory, name))
      .filter((path) => /\.(ya?ml|json)$/.test(path) && layout.isLoose(path) && isUnreached(path))
      .filter((path) => repo.readable(path)?.text.includes('apiVersion'))
      .map((path) => readLoose(repo, path));
    return {
      directory,
      resources: files.flatMap((file) => file.resources),
      problems: files.flatMap((file) => file.problems),
    };
  });
  const built = await Promise.all(
    candidates
      .filter(({ kind }) => kind !== 'file')
      .map(async (candidate) => ({
        directory: candidate.target,
        resources: (await buildRoot(candidate, context, 'default')).resources,
      })),
  );
  return {
    unreached: [...read, ...built].map(({ directory, resources }) => ({ directory, resources })),
    problems: read
      .flatMap(({ problems }) => problems)
      .filter(({ place }) => !survey.objects.has(place.file))
      .map((problem) => (problem.kind === 'syntax' ? { ...problem, kind: 'unchecked' } : problem)),
  };
}
