import { posix } from 'node:path';
import { Memo } from '../memo.ts';
import type { Repo } from '../repo/repo.ts';
import { hasUnknown } from '../template/unknown.ts';
import type { Origin } from '../yaml/origin.ts';
import { objectAt, stringAt } from '../yaml/value.ts';
import { readDirectory } from './directory.ts';
import { dependsOnUnknown, failed, inSource, unchecked } from './faults.ts';
import { readsOfChart, stageChart } from './helm/chart.ts';
import { HelmRenderer } from './helm/render.ts';
import { stageKustomization } from './kustomize/closure.ts';
import { KustomizeRenderer } from './kustomize/render.ts';
import type { Build, Renderer, Rendering, RenderOptions, RenderRequest, Tree } from './model.ts';
import { Downloads } from './remote/downloads.ts';
import { remoteOf } from './remote/locate.ts';
import { Runner } from './run/runner.ts';
import { blocksOf, detectTool, withOverrideFiles } from './source.ts';
import { Stage } from './stage.ts';

export { holdsChart } from './helm/files.ts';
export { kustomizationIn, kustomizationNames } from './kustomize/layer.ts';
export type { Renderer, Rendering, RenderOptions } from './model.ts';

export function createRenderer(options: RenderOptions): Renderer {
  return new SourceRenderer(options);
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

class SourceRenderer implements Renderer {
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

  async render(request: RenderRequest): Promise<Rendering> {
    const { value, origin } = request.source;
    const isChart = stringAt(value, 'chart') !== '';
    if (!isChart && stringAt(value, 'path') === '') {
      return { tool: 'none', manifests: [], problems: [], reads: [] };
    }
    const path = isChart ? '.' : posix.normalize(stringAt(value, 'path')).replace(/(?<=.)\/$/, '');
    const [stage, tree] = await Stage.gather(this.downloads, (each) => findTree(each, request, path));
    if (tree) return this.renderIn(stage, tree, tree.repo.realPath(path) ?? path, request);
    const tool = isChart ? 'helm' : (blocksOf(value)[0] ?? 'unknown');
    const { reads, faults } = tool === 'helm' ? this.helm.valueFilesOf(request, path) : { reads: [], faults: [] };
    return bind(tool, failed([...stage.faults, ...faults], reads), origin);
  }

  async close(): Promise<void> {
    this.runner.close();
  }

  private async renderIn(stage: Stage, tree: Tree, directory: string, request: RenderRequest): Promise<Rendering> {
    const { value, origin } = withOverrideFiles(stage, tree, directory, request);
    const [tool = detectTool(tree.repo, directory), second] = blocksOf(value);
    if (second) {
      const message = `The source has both a ${tool} and a ${second} block, and Argo CD accepts only one.`;
      stage.block({ kind: 'error', message, help: 'Remove one of them.', place: inSource(second) });
    } else if (tool === 'plugin') {
      const message = `${directory} is rendered by a config management plugin, which is never run.`;
      stage.block(unchecked(message, 'Only directory, Kustomize and Helm sources can be checked.', inSource('plugin')));
    }
    const block = objectAt(value, tool);
    let build: Build;
    if (stage.blocked) build = failed(stage.faults, tree.entry ? [] : likelyReads(tree.repo, directory));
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
  if (hasUnknown(path)) return stage.block(dependsOnUnknown(`The path ${path}`, inSource('path')));
  if (posix.isAbsolute(path)) {
    const message = `The path ${path} is absolute, which Argo CD refuses.`;
    return stage.block({
      kind: 'error',
      message,
      help: 'Write it without the leading slash.',
      place: inSource('path'),
    });
  }
  const tree = remote ? stage.download(remote, place) : { repo, isAt: isCheckout };
  if (!('repo' in tree)) return stage.block(tree);
  return stage.expect(tree, path, 'directory', inSource('path')) ? tree : undefined;
}

/** What a source that cannot be rendered would probably read, since most plugins wrap helm or kustomize. */
function likelyReads(repo: Repo, directory: string): readonly string[] {
  const tool = detectTool(repo, directory);
  if (tool === 'directory') return readDirectory({ repo }, directory, {}).reads;
  return tool === 'helm' ? chartReads(repo, directory) : kustomizationReads(repo, directory);
}

function bind(tool: Rendering['tool'], { manifests, faults, reads }: Build, source: Origin): Rendering {
  const problems = faults.map((fault) => ({ ...fault, place: fault.place(source) }));
  return { tool, manifests: manifests(source), problems, reads };
}
