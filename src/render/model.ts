import type { Assumption } from '../argo/assumption.ts';
import type { Repo } from '../repo/repo.ts';
import type { Manifest } from '../yaml/documents.ts';
import type { Located, Place } from '../yaml/origin.ts';
import type { JsonObject, KeyPath } from '../yaml/value.ts';
import type { ChartInput } from './helm/model.ts';
import type { CodedProblem, RenderProblem } from './problems.ts';
import type { PinnedRevision } from './remote/model.ts';
import type { FileTree, PerSource } from './tree.ts';

export interface RenderOptions {
  /** Fetch remote charts, bases and repositories. Without it nothing opens a connection. */
  remote: boolean;
  /** Where renders and downloads are kept between runs; undefined keeps nothing. */
  cacheDirectory: string | undefined;
  /** Called whenever a render is queued or ends. */
  onProgress?(done: number, total: number): void;
}

/** A source of an Application. `local` says that its URL means this checkout. */
export interface SourceInput extends Located {
  local: boolean;
  /** The tag or commit of this repository that it is read from, in place of the checkout. */
  pinned?: PinnedRevision;
}

export interface RenderRequest {
  repo: Repo;
  source: SourceInput;
  /** All sources of the Application, for `$ref` value files. */
  siblings: readonly SourceInput[];
  /** Taken from `spec.sources`. */
  multiple: boolean;
  /** Argo CD leaves an empty tool block in place, where it still decides the tool. */
  keepsEmptyBlocks?: boolean;
  application: {
    name: string;
    namespace?: string;
    /** `NAMESPACE_NAME`, for one that is known to be outside Argo CD's namespace. */
    instanceName?: string;
    project: string;
    destinationNamespace: string;
  };
  /** argocd-cm's `kustomize.buildOptions`; undefined when no argocd-cm is in sight. */
  buildOptions: string | undefined;
  /** Where that setting is written, or would be; undefined when the argocd-cm in sight may well be another's. */
  buildOptionsPlace?(): Place;
  /** Argo CD will write its tracking id into each resource's annotations. */
  tracksByAnnotation?: boolean;
  /** The setting. Default: the newest that we know. */
  kubernetesVersion?: string;
  /** What the cluster serves besides Kubernetes's own APIs, as `group/version` and `group/version/Kind`. */
  clusterApis?: readonly string[];
  /** Only its manifests will be looked at, so nothing is rendered twice to find random values. */
  isTrial?: boolean;
  /** The `argocdVersion` setting. */
  argocdVersion?: string;
  /** Whether a URL and revision certainly mean `repo`. */
  isCheckout?: FileTree['isAt'];
}

export interface Rendering {
  /** `none`: a source that only lends value files. `unknown`: it could not be looked at. */
  tool: 'directory' | 'kustomize' | 'helm' | 'plugin' | 'none' | 'unknown';
  /** All that the source gives when there is no problem; else the part that could be rendered. */
  manifests: readonly Manifest[];
  problems: readonly RenderProblem[];
  /** What Argo CD's tool would verify and ours did not. No manifest is missing for it. */
  skippedChecks?: readonly RenderProblem[];
  /** What all of the manifests rest on. */
  assumptions: readonly Assumption[];
  /** The manifests that Argo CD may never get alike twice, by their `value`, which is also that of their resource. */
  volatile: ReadonlyMap<JsonObject, Volatility>;
  /** Of a Helm source whose chart is at hand, also when it does not render. */
  chart?: ChartInput;
  /** The APIs, other than Kubernetes's own, that its charts may look for on the cluster. */
  askedApis?: readonly string[];

  /** The major version of the Helm that ran for it, if any did. */
  helmMajor?: number;
  /** The files of this repository that the source reads or would read, those that take precedence last. */
  reads: readonly string[];
  /** Folders in which a plugin, or a tool that could not run, may read any file. */
  unseenFolders: readonly string[];
}

export interface WithUnknownApis {
  apis: readonly string[];
  manifests: readonly Manifest[];
}

export interface Volatility {
  /** The fields that differ between two renders. Lists count by position, and a list of another length differs whole. */
  paths: readonly KeyPath[];
  /** Its template calls `lookup`, which finds nothing under Argo CD either. */
  looksUp: boolean;
}

export interface UnplacedAssumption extends Omit<Assumption, 'place'> {
  place: PerSource<Place>;
}

export type UnplacedProblem = CodedProblem & { place: PerSource<Place>; assumptions?: readonly UnplacedAssumption[] };

/** A rendering that is not yet tied to one Application. */
export interface Build {
  manifests: PerSource<readonly Manifest[]>;
  problems: readonly UnplacedProblem[];
  skippedChecks?: readonly UnplacedProblem[];
  assumptions?: readonly UnplacedAssumption[];
  volatile?: Rendering['volatile'];
  chart?: ChartInput;
  askedApis?: Rendering['askedApis'];
  helmMajor?: number;
}
