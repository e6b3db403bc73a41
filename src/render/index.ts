import { Memo } from '../memo.ts';
import { SharedWork } from '../repo/edits.ts';
import type { Repo } from '../repo/repo.ts';
import { readsOfChart, sourceChart, stageChart } from './helm/chart.ts';
import { holdsChart } from './helm/files.ts';
import { isWalkTouched } from './inputs.ts';
import { kustomizationIn } from './kustomize/layer.ts';
import { walkAsWritten } from './kustomize/walks.ts';
import type { RenderOptions } from './model.ts';
import type { Renderer } from './plan.ts';
import { SourceRenderer } from './renderer.ts';
import { Stage } from './stage.ts';
import { inSource } from './unplaced.ts';

export { holdsChart } from './helm/files.ts';
export { helmNotes } from './helm/major.ts';
export { isKustomizationFile, kustomizationIn, kustomizationNames } from './kustomize/layer.ts';
export type { Rendering, RenderOptions } from './model.ts';
export type { Renderer, RenderPlan } from './plan.ts';
export { type RenderProblem, renderProblems } from './problems.ts';

export function createRenderer(options: RenderOptions): Renderer {
  return new SourceRenderer(options);
}

/** It is neither a chart nor a kustomization. */
export function isPlainFolder(repo: Repo, folder: string): boolean {
  return !holdsChart(repo, folder) && !kustomizationIn(repo, folder);
}

const knownReads = new Memo<readonly string[]>();
const walks = new SharedWork<{ repo: Repo; stage: Stage; reads: readonly string[] }>(({ repo, stage }, edits) =>
  isWalkTouched(repo, stage, edits),
);

/** Every file that building the kustomization in `directory` reads, bases first. Runs no tool; never throws. */
export function kustomizationReads(repo: Repo, directory: string): readonly string[] {
  const owner = repo.readable(kustomizationIn(repo, directory) ?? directory) ?? repo;
  return walks.get([owner], directory, repo, () => {
    const stage = walkAsWritten(repo, directory);
    return { repo, stage, reads: [...stage.reads] };
  }).reads;
}

/** Every file that rendering the chart in `directory` with its defaults reads. Runs no tool; never throws. */
export function chartReads(repo: Repo, directory: string): readonly string[] {
  return knownReads.get(repo, directory, () =>
    readsOfChart(stageChart(new Stage(), { repo }, directory, sourceChart, inSource('path'))),
  );
}
