import { groupOfApi, isBuiltInGroup } from '../kube/served.ts';
import { kubernetesVersionOf } from '../kube/versions.ts';
import { Memo } from '../memo.ts';
import { chartsIn, codeOf } from './helm/chart.ts';
import { usesTrait } from './helm/traits.ts';
import type { RenderRequest } from './model.ts';
import type { Stage } from './stage.ts';

/** What charts are told of the cluster, unless their source names a version or APIs of its own. */
export interface ClusterForCharts extends Pick<RenderRequest, 'clusterApis' | 'isTrial'> {
  kubernetes: string;
}

export function clusterForCharts({ kubernetesVersion, clusterApis = [], isTrial }: RenderRequest): ClusterForCharts {
  return { kubernetes: kubernetesVersionOf(kubernetesVersion).full, clusterApis, isTrial };
}

export function apiVersionsOf({ kubernetes, clusterApis = [] }: ClusterForCharts): string[] {
  return [...kubernetesVersionOf(kubernetes).apiVersions, ...clusterApis];
}

/** What a text says of APIs, each as `group/version` or `group/version/Kind`. */
interface Mentions {
  /** The arguments of `APIVersions.Has` that are plain text. */
  tested: string[];
  /** It also reads `APIVersions` in some other way. */
  isIndirect: boolean;
  named: string[];
}

const api = /(?<![\w.-])[\w-]+\.[\w.-]+\/v\d\w*(?:\/[A-Z]\w*)?/g;

function mentionsIn(text: string): Mentions {
  const uses = Array.from(text.matchAll(/\bAPIVersions\b(?:\.Has +"([\w./-]+)")?/g), ([, argument]) => argument);
  return {
    tested: uses.flatMap((argument) => argument?.match(api) ?? []),
    isIndirect: uses.includes(undefined),
    named: text.match(api) ?? [],
  };
}

const known = new Memo<Mentions[]>();

/**
 * The APIs, other than Kubernetes's own, that the stage's charts may look for in `.Capabilities.APIVersions`. Where the
 * argument is worked out, that is every API which the charts or their values name.
 */
export function apisAskedFor(stage: Stage, settings: string): string[] {
  if (!usesTrait(stage, settings, 'asksForApis')) return [];
  const all = [
    ...stage.charts
      .flatMap(chartsIn)
      .flatMap((chart) =>
        known.get(chart.tree.repo, `${chart.files.length} ${chart.directory}`, () => codeOf(chart).map(mentionsIn)),
      ),
    ...[...stage.texts].flatMap((file) => known.get(file, '', () => [mentionsIn(file.text)])),
    mentionsIn(settings),
  ];
  const asked = all.some(({ isIndirect }) => isIndirect)
    ? all.flatMap(({ named }) => named)
    : all.flatMap(({ tested }) => tested);
  return [...new Set(asked)].filter((each) => !isBuiltInGroup(groupOfApi(each))).sort();
}

/** Those that are asked for in groups of which nothing is known, each also without its kind. */
export function unknownApis(asked: readonly string[], offered: readonly string[]): string[] {
  const groups = new Set(offered.map(groupOfApi));
  const unknown = asked.filter((each) => !groups.has(groupOfApi(each)));
  return [...new Set(unknown.flatMap((each) => [each.split('/', 2).join('/'), each]))];
}
