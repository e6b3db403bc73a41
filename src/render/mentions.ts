import { posix } from 'node:path';
import { Memo } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import { chartsIn } from './helm/chart.ts';
import type { RenderRequest } from './model.ts';
import type { ToolPlan } from './plan.ts';
import type { Stage } from './stage.ts';

const known = new Memo<boolean>();

/** Looks in the source's fields but for its URL, in the files that it reads, and in the archives of its charts. */
export function mentions({ repo, source }: RenderRequest, { reads, stages }: ToolPlan, pattern: RegExp): boolean {
  const inFile = (tree: Repo, path: string) => {
    const file = path.endsWith('.tgz') ? undefined : tree.readable(path);
    return file !== undefined && known.get(file, pattern.source, () => pattern.test(file.text));
  };
  const inArchives = ({ charts }: Stage) =>
    charts
      .flatMap(chartsIn)
      .some(
        ({ tree, directory, files }) =>
          tree.entry && files.some((name) => inFile(tree.repo, posix.join(directory, name))),
      );
  const { repoURL: _, ...fields } = source.value;
  return (
    pattern.test(JSON.stringify(fields)) ||
    reads.some((path) => inFile(repo, path)) ||
    stages.some((stage) => stage.charts.length > 0 && known.get(stage, pattern.source, () => inArchives(stage)))
  );
}

/** A plan is made without downloads, so each remote part is among its problems. */
export function namesRemote({ stages }: ToolPlan, pattern: RegExp): boolean {
  return stages.some(({ problems }) =>
    problems.some(
      (problem) => problem.code.endsWith('-not-fetched') && pattern.test(JSON.stringify(problem.arguments)),
    ),
  );
}
