import { posix } from 'node:path';
import { once } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import type { JsonObject } from '../yaml/value.ts';
import { chartsIn } from './helm/chart.ts';
import type { RenderPlan } from './plan.ts';
import type { Stage } from './stage.ts';

const fieldTexts = new WeakMap<JsonObject, string>();

/** Looks for a pattern in what sources are rendered from, and reads each text once. */
export class InputSearch {
  private readonly known = new WeakMap<object, boolean>();

  constructor(private readonly pattern: Pick<RegExp, 'test'>) {}

  /** In the source's fields but for its URL, in the files that it reads, or in the archives of its charts. */
  finds({ request: { repo, source }, source: { reads, stages } }: RenderPlan): boolean {
    const fields = once(fieldTexts, source.value, () => JSON.stringify({ ...source.value, repoURL: undefined }));
    return (
      this.pattern.test(fields) ||
      once(this.known, reads, () => reads.some((path) => this.inFile(repo, path))) ||
      stages.some((stage) => stage.charts.length > 0 && once(this.known, stage, () => this.inArchives(stage)))
    );
  }

  private inFile(repo: Repo, path: string): boolean {
    const file = path.endsWith('.tgz') ? undefined : repo.readable(path);
    return file !== undefined && once(this.known, file, () => this.pattern.test(file.text));
  }

  private inArchives({ charts }: Stage): boolean {
    return charts
      .flatMap(chartsIn)
      .some(
        ({ tree, directory, files }) =>
          tree.entry && files.some((name) => this.inFile(tree.repo, posix.join(directory, name))),
      );
  }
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
