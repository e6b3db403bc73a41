import { type Problem, wordsIn } from '../argo/problem.ts';
import { Memo } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import { readsOfChart, sourceChart, stageChart } from './helm/chart.ts';
import { stageKustomization } from './kustomize/closure.ts';
import type { Renderer as CodedRenderer, Rendering as CodedRendering, RenderOptions, RenderRequest } from './model.ts';
import { causeOf, type RenderProblem, renderProblems } from './problems.ts';
import { SourceRenderer } from './renderer.ts';
import { Stage } from './stage.ts';
import { inSource } from './unplaced.ts';

export { identityOfRenderProblem } from './fingerprints.ts';
export { holdsChart } from './helm/files.ts';
export { kustomizationIn, kustomizationNames } from './kustomize/layer.ts';
export type { RenderOptions } from './model.ts';
export { type RenderProblem, renderProblems } from './problems.ts';

// The adapter for callers that read a problem's kind and words. Without it, both types are those of model.ts.
export interface Rendering extends Omit<CodedRendering, 'problems'> {
  problems: readonly Problem[];
}

export interface Renderer extends Omit<CodedRenderer, 'render'> {
  render(
    request: RenderRequest,
  ): Promise<Omit<CodedRendering, 'problems'> & { problems: readonly (RenderProblem & Problem)[] }>;
}

function withWords(problem: RenderProblem): RenderProblem & Problem {
  const { code, assumptions: [doubt] = [] } = problem;
  const words = wordsIn(renderProblems, problem);
  if (doubt) return { ...problem, ...words, kind: 'unchecked', help: doubt.remedy };
  if (causeOf(problem) === 'unseen') return { ...problem, ...words, kind: 'unchecked' };
  if (causeOf(problem) === 'limit') return { ...problem, ...words, kind: 'limit' };
  if (code === 'invalid-yaml' || code === 'invalid-json') return { ...problem, ...words, kind: 'syntax' };
  const isMissing = ['path-missing', 'file-missing', 'no-value-file-matches'].includes(code);
  return { ...problem, ...words, kind: isMissing ? 'missing' : 'error' };
}

export function createRenderer(options: RenderOptions): Renderer {
  const renderer = new SourceRenderer(options);
  return {
    plan: (request) => renderer.plan(request),
    close: () => renderer.close(),
    async render(request) {
      const rendering = await renderer.render(renderer.plan(request));
      return { ...rendering, problems: rendering.problems.map(withWords) };
    },
  };
}

const knownReads = new Memo<readonly string[]>();

/** Every file that building the kustomization in `directory` reads, bases first. Runs no tool; never throws. */
export function kustomizationReads(repo: Repo, directory: string): readonly string[] {
  return knownReads.get(repo, `kustomize ${directory}`, () => {
    const stage = new Stage();
    stageKustomization(stage, { repo }, directory, {});
    return [...stage.reads];
  });
}

/** Every file that rendering the chart in `directory` with its defaults reads. Runs no tool; never throws. */
export function chartReads(repo: Repo, directory: string): readonly string[] {
  return knownReads.get(repo, `helm ${directory}`, () =>
    readsOfChart(stageChart(new Stage(), { repo }, directory, sourceChart, inSource('path'))),
  );
}
