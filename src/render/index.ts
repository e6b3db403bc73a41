import { posix } from 'node:path';
import { type Problem, wordsIn } from '../argo/problem.ts';
import { Memo } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import { hasUnknown } from '../template/unknown.ts';
import type { Origin } from '../yaml/origin.ts';
import { objectAt, stringAt } from '../yaml/value.ts';
import { readDirectory } from './directory.ts';
import { readsOfChart, stageChart } from './helm/chart.ts';
import { HelmRenderer } from './helm/render.ts';
import { stageKustomization } from './kustomize/closure.ts';
import { KustomizeRenderer } from './kustomize/render.ts';
import type {
  Build,
  Renderer as CodedRenderer,
  Rendering as CodedRendering,
  RenderOptions,
  RenderRequest,
  Tree,
} from './model.ts';
import { causeOf, type RenderProblem, renderProblems } from './problems.ts';
import { Downloads } from './remote/downloads.ts';
import { remoteOf } from './remote/locate.ts';
import { Runner } from './run/runner.ts';
import { blocksOf, detectTool, withOverrideFiles } from './source.ts';
import { Stage } from './stage.ts';
import { failed, inSource, placedProblem } from './unplaced.ts';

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
    close: () => renderer.close(),
    async render(request) {
      const rendering = await renderer.render(request);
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
    readsOfChart(stageChart(new Stage(), { repo }, directory, 'chart', inSource('path'))),
  );
}

class SourceRenderer implements CodedRenderer {
  private readonly runner: Runner;
  private readonly downloads: Downloads | undefined;
  private readonly helm: HelmRenderer;
  private readonly kustomize: KustomizeRenderer;
  private readonly directories = new Memo<Build>();

  constructor(options: RenderOptions) {
    this.runner = new Runner(options);
    this.downloads = options.remote ? new Downloads(this.runner) : undefined;
    this.helm = new HelmRenderer(this.runner, this.downloads);
    this.kustomize = new KustomizeRenderer(this.runner, this.downloads);
  }

  async render(request: RenderRequest): Promise<CodedRendering> {
    const { value, origin } = request.source;
    const isChart = stringAt(value, 'chart') !== '';
    if (!isChart && stringAt(value, 'path') === '') {
      return { tool: 'none', manifests: [], problems: [], assumptions: [], volatile: new Map(), reads: [] };
    }
    const path = isChart ? '.' : posix.normalize(stringAt(value, 'path')).replace(/(?<=.)\/$/, '');
    const [stage, tree] = await Stage.gather(this.downloads, (each) => findTree(each, request, path));
    if (tree) return this.renderIn(stage, tree, tree.repo.realPath(path) ?? path, request);
    const tool = isChart ? 'helm' : (blocksOf(value)[0] ?? 'unknown');
    const { reads, problems } = tool === 'helm' ? this.helm.valueFilesOf(request, path) : { reads: [], problems: [] };
    return bind(tool, failed([...stage.problems, ...problems], reads), origin);
  }

  async close(): Promise<void> {
    this.runner.close();
  }

  private async renderIn(stage: Stage, tree: Tree, directory: string, request: RenderRequest): Promise<CodedRendering> {
    const { value, origin } = withOverrideFiles(stage, tree, directory, request);
    const [tool = detectTool(tree.repo, directory), second] = blocksOf(value);
    if (second) {
      stage.block({ code: 'two-tools', arguments: { first: tool, second }, place: inSource(second) });
    } else if (tool === 'plugin') {
      stage.block({ code: 'plugin', arguments: { directory }, place: inSource('plugin') });
    }
    const block = objectAt(value, tool);
    let build: Build;
    if (stage.blocked) build = failed(stage.problems, tree.entry ? [] : likelyReads(tree.repo, directory));
    else if (tool === 'helm') build = await this.helm.build(tree, directory, block, request);
    else if (tool === 'kustomize') build = await this.kustomize.build(tree, directory, block, request);
    else {
      const key = JSON.stringify([directory, block]);
      build = this.directories.get(tree.repo, key, () => readDirectory(tree, directory, block));
    }
    return bind(tool, stage.reads.size > 0 ? { ...build, reads: [...build.reads, ...stage.reads] } : build, origin);
  }
}

/** The files that hold the source: the checkout's, or fetched ones. */
function findTree(stage: Stage, { repo, source, isCheckout }: RenderRequest, path: string): Tree | undefined {
  const remote = remoteOf(source);
  const place = inSource(remote?.type === 'chart' && 'chart' in source.value ? 'chart' : remote ? 'repoURL' : 'path');
  if (hasUnknown(path))
    return stage.block({ code: 'unknown-value', arguments: { part: 'path', path }, place: inSource('path') });
  if (posix.isAbsolute(path))
    return stage.block({ code: 'path-absolute', arguments: { path }, place: inSource('path') });
  const tree = remote ? stage.download(remote, place) : { repo, isAt: isCheckout };
  if (!('repo' in tree)) return stage.block(tree);
  return stage.expect(tree, path, 'directory', inSource('path'), 'application') ? tree : undefined;
}

/** What a source that cannot be rendered would probably read, since most plugins wrap helm or kustomize. */
function likelyReads(repo: Repo, directory: string): readonly string[] {
  const tool = detectTool(repo, directory);
  if (tool === 'directory') return readDirectory({ repo }, directory, {}).reads;
  return tool === 'helm' ? chartReads(repo, directory) : kustomizationReads(repo, directory);
}

function bind(
  tool: Rendering['tool'],
  { manifests, problems, volatile = new Map(), reads }: Build,
  source: Origin,
): CodedRendering {
  const placed = problems.map((problem) => placedProblem(problem, source));
  return { tool, manifests: manifests(source), problems: placed, assumptions: [], volatile, reads };
}
