import { posix } from 'node:path';
import { Memo } from '../../memo.ts';
import { jsonText } from '../../yaml/format.ts';
import { type JsonObject, listAt, stringsAt } from '../../yaml/value.ts';
import { textOf } from '../fields.ts';
import { defaultKubeVersion } from '../helm/capabilities.ts';
import type { Build, RenderRequest, Tree, UnplacedProblem } from '../model.ts';
import type { Downloads } from '../remote/downloads.ts';
import { documentsOf, interruption, unlessFetched, unlessLeftOut, unlessMasked } from '../run/outcome.ts';
import type { Runner } from '../run/runner.ts';
import { Stage } from '../stage.ts';
import { failed, inSource } from '../unplaced.ts';
import { stageKustomization } from './closure.ts';
import { explainKustomize } from './errors.ts';
import { kustomizationIn, type Layer, layersBelow } from './layer.ts';
import { kustomizeManifests, stripOrigins } from './origin.ts';
import { overridesOf } from './overrides.ts';
import { tolerateGaps } from './partial.ts';
import { placeIn } from './references.ts';

export class KustomizeRenderer {
  private readonly builds = new Memo<Promise<{ build: Build; layers: Layer[] }>>();

  constructor(
    private readonly runner: Runner,
    private readonly downloads: Downloads | undefined,
  ) {}

  async build(tree: Tree, directory: string, block: JsonObject, request: RenderRequest): Promise<Build> {
    const overrides = overridesOf(block, request);
    const { build, layers } = await this.buildWith(tree, directory, overrides);
    // Another version has build options of its own.
    const lacking = overrides.version ? [] : lackingOptions(layers, request.buildOptions);
    return lacking.length > 0 ? { ...build, problems: [...build.problems, ...lacking] } : build;
  }

  private buildWith(tree: Tree, directory: string, overrides: JsonObject) {
    return this.builds.get(tree.repo, JSON.stringify([directory, overrides]), async () => {
      const [stage, top] = await Stage.gather(this.downloads, (each) =>
        stageKustomization(each, tree, directory, overrides),
      );
      stage.fetched ??= tree.entry;
      if (!top || stage.blocked) return { build: failed(stage.problems, stage.reads), layers: [] };
      return { build: await this.render(stage, top, overrides), layers: [...layersBelow(top)] };
    });
  }

  /** Whether the files fail for this reason without the Application's overrides too. */
  private async failsAlone({ tree, directory }: Layer, reason: string): Promise<boolean> {
    const { build } = await this.buildWith(tree, directory, {});
    return build.problems.some((each) => each.code === 'kustomize-fails' && each.arguments.reason === reason);
  }

  private async render(stage: Stage, top: Layer, overrides: JsonObject): Promise<Build> {
    const { directory } = top;
    const reads = [...stage.reads];
    const layers = [...layersBelow(top)];
    const charted = layers.find(({ chart }) => chart);

    const { tools } = this.runner;
    const kustomize = await tools.find('kustomize');
    const tool = kustomize ?? (await tools.find('kubectl'));
    const helm = charted && (await tools.find('helm'));
    const subject = { type: 'kustomization', name: directory } as const;
    const place = inSource('path');
    if (!tool) return failed([{ code: 'kustomize-not-installed', arguments: { directory }, place }], reads);
    if (charted && !helm) return failed([{ code: 'helm-not-installed', arguments: { subject }, place }], reads);

    const altered = stage.leftOut !== undefined && tolerateGaps(top);
    const keepOrigins = stringsAt(top.staged, 'buildMetadata').includes('originAnnotations');
    const isEmpty = Object.entries(top.staged).every(
      ([key, value]) => value === null || /^(apiVersion|kind)$/.test(key),
    );
    if (!keepOrigins && !isEmpty)
      top.staged.buildMetadata = [...listAt(top.staged, 'buildMetadata'), 'originAnnotations'];
    for (const layer of layers) stage.write(stagedKustomization(layer), jsonText(layer.staged));
    const outcome = await this.runner.run({
      tool,
      helpers: helm?.version,
      files: stage.files,
      args: (folder) => [
        kustomize ? 'build' : 'kustomize',
        `${folder}/${top.mount}/${top.directory}`,
        '--load-restrictor=LoadRestrictionsNone',
        ...(helm ? helmArgs(overrides) : []),
      ],
    });
    const interrupted = interruption(outcome, subject);
    if (interrupted) return failed([...stage.problems, interrupted], reads);
    if (outcome.status !== 'done') {
      const otherVersion = Boolean(overrides.version) || /(^|[kK]ustomize(\/| Version: ))v[1-4]\./.test(tool.version);
      let { problem, about } = explainKustomize(outcome.text, top, otherVersion);
      const isOverridden = Object.keys(overrides).length > 0;
      if (
        problem.code === 'kustomize-fails' &&
        isOverridden &&
        !(await this.failsAlone(top, problem.arguments.reason))
      ) {
        problem =
          about === 'patch'
            ? { ...problem, code: 'override-patch-invalid' }
            : unlessMasked({ ...problem, code: 'kustomize-overrides-fail' }, outcome, 'kustomize');
      }
      if (about === 'target' || (about === 'other' && altered)) problem = unlessLeftOut(problem, stage);
      if (about === 'target' || about === 'other') problem = unlessFetched(problem, stage);
      return failed([...stage.problems, problem], reads);
    }
    const { text, origins } = stripOrigins(outcome.text, keepOrigins);
    const { documents, problems } = documentsOf(text, subject);
    return {
      manifests: kustomizeManifests(documents, origins, top),
      problems: [...stage.problems, ...problems],
      reads,
    };
  }
}

function stagedKustomization({ tree, mount, directory }: Layer): string {
  return posix.join(mount, kustomizationIn(tree.repo, directory) ?? directory);
}

function helmArgs(overrides: JsonObject): string[] {
  return [
    '--enable-helm',
    `--helm-kube-version=${textOf(overrides.kubeVersion) || defaultKubeVersion}`,
    ...stringsAt(overrides, 'apiVersions').map((version) => `--helm-api-versions=${version}`),
  ];
}

const options = [
  { field: 'chart', code: 'needs-enable-helm', pattern: /--enable-helm(?!=false)/ },
  { field: 'farFile', code: 'needs-load-restrictor', pattern: /LoadRestrictionsNone|restrictor[= ]none/ },
] as const;

/**
 * The options that the build needs and argocd-cm does not give. That argocd-cm may belong to another installation, and
 * a plugin may do the build, so this is no error.
 */
function lackingOptions(layers: readonly Layer[], buildOptions: string | undefined): UnplacedProblem[] {
  return options.flatMap(({ field, code, pattern }) => {
    const layer = layers.find((each) => each[field]);
    if (!layer || buildOptions === undefined || pattern.test(buildOptions)) return [];
    return { code, arguments: { directory: layer.directory }, place: placeIn(layer, layer[field] ?? []) };
  });
}
