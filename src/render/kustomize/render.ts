import { posix } from 'node:path';
import { type JsonObject, listAt, stringsAt } from '../../yaml/value.ts';
import { failed, within } from '../faults.ts';
import { textOf } from '../fields.ts';
import { defaultKubeVersion } from '../helm/capabilities.ts';
import { Memo } from '../memo.ts';
import type { Build, Fault, RenderRequest, Tree } from '../model.ts';
import type { Downloads } from '../remote/downloads.ts';
import { documentsOf, faultOf, missingTool } from '../run/outcome.ts';
import type { Runner } from '../run/runner.ts';
import { jsonText, Stage } from '../stage.ts';
import { stageKustomization } from './closure.ts';
import { explainKustomize } from './errors.ts';
import { kustomizationNames, type Layer, layersBelow } from './layer.ts';
import { kustomizeManifests, stripOrigins } from './origin.ts';
import { overridesOf } from './overrides.ts';
import { tolerateGaps } from './partial.ts';
import { placeIn } from './references.ts';

/** The only build options that are honoured. Without an argocd-cm in sight, both are assumed. */
interface Permissions {
  anyFile: boolean;
  helm: boolean;
}

function permissionsOf(buildOptions: string | undefined): Permissions {
  if (buildOptions === undefined) return { anyFile: true, helm: true };
  return {
    anyFile: /LoadRestrictionsNone|restrictor[= ]none/.test(buildOptions),
    helm: /--enable-helm(?!=false)/.test(buildOptions),
  };
}

export class KustomizeRenderer {
  private readonly builds = new Memo<Promise<Build>>();

  constructor(
    private readonly runner: Runner,
    private readonly downloads: Downloads | undefined,
  ) {}

  build(tree: Tree, directory: string, block: JsonObject, request: RenderRequest): Promise<Build> {
    const overrides = overridesOf(block, request);
    // Another version has build options of its own.
    const permissions = permissionsOf(overrides.version ? undefined : request.buildOptions);
    return this.builds.get(tree.repo, JSON.stringify([directory, overrides, permissions]), () =>
      this.render(tree, directory, overrides, permissions),
    );
  }

  private async render(tree: Tree, directory: string, overrides: JsonObject, permissions: Permissions): Promise<Build> {
    const [stage, top] = await Stage.gather(this.downloads, (each) =>
      stageKustomization(each, tree, directory, overrides),
    );
    stage.fetched ||= tree.entry !== undefined;
    const reads = [...stage.reads];
    if (!top || stage.blocked) return failed(stage.faults, reads);
    const layers = [...layersBelow(top)];
    const charted = layers.find(({ chart }) => chart);
    if (charted && !permissions.helm) return failed([helmDisabled(charted)], reads);

    const { tools } = this.runner;
    const kustomize = await tools.find('kustomize');
    const tool = kustomize ?? (await tools.find('kubectl'));
    const helm = charted && (await tools.find('helm'));
    if (!tool || (charted && !helm))
      return failed([missingTool(tool ? 'helm' : 'kustomize', `Building ${directory}`)], reads);

    if (stage.partial) tolerateGaps(top);
    const keepOrigins = stringsAt(top.staged, 'buildMetadata').includes('originAnnotations');
    if (!keepOrigins) top.staged.buildMetadata = [...listAt(top.staged, 'buildMetadata'), 'originAnnotations'];
    for (const layer of layers) stage.write(stagedKustomization(layer), jsonText(layer.staged));
    const outcome = await this.runner.run({
      tool,
      helpers: helm?.version,
      files: stage.files,
      args: (folder) => [
        kustomize ? 'build' : 'kustomize',
        `${folder}/${top.mount}/${top.directory}`,
        ...(permissions.anyFile ? ['--load-restrictor=LoadRestrictionsNone'] : []),
        ...(helm ? helmArgs(overrides) : []),
      ],
    });
    if (outcome.status !== 'done') {
      const fault = faultOf(outcome, stage, directory, (message) => explainKustomize(message, top, overrides));
      return failed([...stage.faults, fault], reads);
    }
    const { text, origins } = stripOrigins(outcome.text, keepOrigins);
    const { documents, faults } = documentsOf(text, stage, directory);
    return { manifests: kustomizeManifests(documents, origins, top), faults, reads };
  }
}

function stagedKustomization({ tree, mount, directory }: Layer): string {
  const name = kustomizationNames.find((each) => tree.repo.kind(posix.join(directory, each)) === 'file');
  return posix.join(mount, directory, name ?? '');
}

function helmArgs(overrides: JsonObject): string[] {
  return [
    '--enable-helm',
    `--helm-kube-version=${textOf(overrides.kubeVersion) || defaultKubeVersion}`,
    ...stringsAt(overrides, 'apiVersions').map((version) => `--helm-api-versions=${version}`),
  ];
}

function helmDisabled(layer: Layer): Fault {
  return within(layer.tree, {
    kind: 'error',
    message: `${layer.directory} renders a Helm chart, but argocd-cm's kustomize.buildOptions lacks --enable-helm.`,
    help: 'Add --enable-helm to kustomize.buildOptions.',
    place: placeIn(layer, layer.chart ?? []),
  });
}
