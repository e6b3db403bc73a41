import { posix } from 'node:path';
import { Memo } from '../../memo.ts';
import { jsonText } from '../../yaml/format.ts';
import { type JsonObject, listAt, stringsAt } from '../../yaml/value.ts';
import { failed, unchecked } from '../faults.ts';
import { textOf } from '../fields.ts';
import { defaultKubeVersion } from '../helm/capabilities.ts';
import type { Build, Fault, RenderRequest, Tree } from '../model.ts';
import type { Downloads } from '../remote/downloads.ts';
import { documentsOf, faultOf, missingTool } from '../run/outcome.ts';
import type { Runner } from '../run/runner.ts';
import { Stage } from '../stage.ts';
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
    const { build, layers } = await this.builds.get(tree.repo, JSON.stringify([directory, overrides]), async () => {
      const [stage, top] = await Stage.gather(this.downloads, (each) =>
        stageKustomization(each, tree, directory, overrides),
      );
      stage.fetched ||= tree.entry !== undefined;
      if (!top || stage.blocked) return { build: failed(stage.faults, stage.reads), layers: [] };
      return { build: await this.render(stage, top, overrides), layers: [...layersBelow(top)] };
    });
    // Another version has build options of its own.
    const lacking = overrides.version ? [] : lackingOptions(layers, request.buildOptions);
    return lacking.length > 0 ? { ...build, faults: [...build.faults, ...lacking] } : build;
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
    if (!tool || (charted && !helm))
      return failed([missingTool(tool ? 'helm' : 'kustomize', `Building ${directory}`)], reads);

    if (stage.partial) tolerateGaps(top);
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
    if (outcome.status !== 'done') {
      const otherVersion = Boolean(overrides.version) || /(^|[kK]ustomize(\/| Version: ))v[1-4]\./.test(tool.version);
      const fault = faultOf(outcome, stage, directory, (message) => explainKustomize(message, top, otherVersion));
      return failed([...stage.faults, fault], reads);
    }
    const { text, origins } = stripOrigins(outcome.text, keepOrigins);
    const { documents, faults } = documentsOf(text, stage, directory);
    return { manifests: kustomizeManifests(documents, origins, top), faults, reads };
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
  { field: 'chart', flag: '--enable-helm', pattern: /--enable-helm(?!=false)/, use: 'renders a Helm chart' },
  {
    field: 'farFile',
    flag: '--load-restrictor LoadRestrictionsNone',
    pattern: /LoadRestrictionsNone|restrictor[= ]none/,
    use: 'reads a file outside its directory',
  },
] as const;

/**
 * The options that the build needs and argocd-cm does not give. That argocd-cm may belong to another installation, and
 * a plugin may do the build, so this is no error.
 */
function lackingOptions(layers: readonly Layer[], buildOptions: string | undefined): Fault[] {
  return options.flatMap(({ field, flag, pattern, use }) => {
    const layer = layers.find((each) => each[field]);
    if (!layer || buildOptions === undefined || pattern.test(buildOptions)) return [];
    return unchecked(
      `${layer.directory} ${use}, which the argocd-cm in this repository does not allow, so Argo CD may not build it.`,
      `Add ${flag} to kustomize.buildOptions in the argocd-cm of the Argo CD that deploys this.`,
      placeIn(layer, layer[field] ?? []),
    );
  });
}
