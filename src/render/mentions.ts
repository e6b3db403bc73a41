import { posix } from 'node:path';
import { once } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import type { TextFile } from '../yaml/origin.ts';
import type { JsonObject } from '../yaml/value.ts';
import { chartsIn } from './helm/chart.ts';
import type { RenderPlan } from './plan.ts';

const textsByReads = new WeakMap<readonly string[], readonly TextFile[]>();

/** The files that a source reads, and those in the archives of its charts. Sources with the same files get one list. */
export function textsOf({ request: { repo }, source: { reads, stages } }: RenderPlan): readonly TextFile[] {
  const inRepo = (tree: Repo, paths: readonly string[]) =>
    paths.flatMap((path) => (!path.endsWith('.tgz') && tree.readable(path)) || []);
  return once(textsByReads, reads, () => [
    ...inRepo(repo, reads),
    ...stages
      .flatMap(({ charts }) => charts.flatMap(chartsIn))
      .flatMap(({ tree, directory, files }) =>
        tree.entry
          ? inRepo(
              tree.repo,
              files.map((name) => posix.join(directory, name)),
            )
          : [],
      ),
  ]);
}

const fieldsByValue = new WeakMap<JsonObject, string>();

/** The source's own fields but for its URL, as JSON. */
export function fieldsTextOf({
  request: {
    source: { value },
  },
}: RenderPlan): string {
  return once(fieldsByValue, value, () => JSON.stringify({ ...value, repoURL: undefined }));
}

/** Whether the URL or the chart's name of a remote part matches. A plan is made without downloads, so each is among its problems. */
export function namesRemote({ source: { stages } }: RenderPlan, pattern: RegExp): boolean {
  return stages.some(({ problems }) =>
    problems.some(
      (problem) => problem.code.endsWith('-not-fetched') && pattern.test(JSON.stringify(problem.arguments)),
    ),
  );
}

/** A chart takes part in it, at hand or not. */
export function runsTemplates({ tool, source: { stages } }: RenderPlan): boolean {
  return (
    tool === 'helm' ||
    stages.some(
      ({ charts, problems }) => charts.length > 0 || problems.some(({ code }) => code === 'chart-not-fetched'),
    )
  );
}

/** A value file of its chart lies in another repository or at a URL, and the run fetches nothing. */
export function lacksValueFiles({ fetches, source: { stages } }: RenderPlan): boolean {
  const isUnfetched = ({ code }: { code: string }) => code === 'git-not-fetched' || code === 'file-not-fetched';
  return !fetches && stages.some(({ blocked, problems }) => blocked && problems.some(isUnfetched));
}
