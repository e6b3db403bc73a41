import type { Expansion } from '../appset/index.ts';
import type { ArgocdCm, CmEntry } from '../argo/cm/argocd-cm.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { Problem } from '../argo/problem.ts';
import type { Settings } from '../config/settings.ts';
import type { Resource } from '../kube/resource.ts';
import type { Rendering } from '../render/index.ts';
import type { Repo } from '../repo/repo.ts';
import type { Manifest } from '../yaml/documents.ts';
import type { Located, Origin } from '../yaml/origin.ts';

/** Something applied by hand. */
export interface Root {
  /** Its path; for a chart, its values file. */
  path: string;
  kind: 'file' | 'directory' | 'kustomization' | 'chart';
  resources: readonly Resource[];
  problems: readonly Problem[];
  reads: readonly string[];
  /** It does not build, so `resources` are its Argo CD objects as written. */
  asWritten: boolean;
  /** For a chart that the settings do not name. `blank`: its values have blanks, which whoever installs it may fill. */
  values?: 'guessed' | 'blank';
  /** Why it seems to be switched off rather than applied by hand: `it is commented out in apps/kustomization.yaml`. */
  shelved?: string;
}

/** An Application, ApplicationSet or AppProject. */
export interface ArgoObject extends Manifest {
  name: string;
  /** Its own namespace, or the one that its parent gives it; may be empty. */
  namespace: string;
  root: Root;
  /** The Application that deploys it, or that deploys its set. */
  parent?: Application;
  /** The cluster that the object itself lives on: `in-cluster`, or its parent's destination. */
  host: string;
  /** Equal for the objects of one Argo CD. Names, projects and resources meet only within one. */
  argocd: string;
  /** Read from its file, because what includes it did not build. Patches may still change any field. */
  asWritten: boolean;
}

export interface ApplicationSet extends ArgoObject {
  expansion: Expansion;
  applications: readonly Application[];
}

export interface Source extends Located, Rendering {
  /** Its URL means this checkout. */
  local: boolean;
  /** Checked on an assumption (another revision, an inferred URL): its failures are `unchecked`, and it gets no hidden-change. */
  assumed: boolean;
}

export interface Application extends ArgoObject {
  set?: ApplicationSet;
  /** The cluster that it deploys to. Equal for two Applications of one Argo CD when it is the same cluster. */
  cluster: string;
  /** Made from a stand-in, or below such an Application. Any of its strings may have unknown parts. */
  assumed: boolean;
  /** Assumed, or generated on a guess about files or rows, so that it may not exist as it stands here. */
  guessed: boolean;
  /** Its sources show blanks of its root chart's values, so a failure to render proves nothing. */
  lacksValues: boolean;
  sources: readonly Source[];
  /** Of all sources, in order, hooks and repeats included. */
  resources: readonly Resource[];
  /** Every source was rendered in full. */
  complete: boolean;
  /** Its own `spec.ignoreDifferences`. */
  ignoreRules: readonly IgnoreRule[];
  /** The argocd-cm that applies, or all that may: a finding must then hold under each. Never empty. */
  cms: readonly ArgocdCm[];
}

/** One argocd-cm of the repository. */
export interface Installation {
  cm: ArgocdCm;
  /** The roots that it is part of. */
  roots: ReadonlySet<Root>;
  /** The entries that the operator's `extraConfig` replaces. */
  shadowed: readonly { lost: CmEntry; by: CmEntry }[];
  /** The objects and values that it was read from. */
  documents: readonly Manifest[];
}

/** Everything that rules read. */
export interface Fleet {
  repo: Repo;
  settings: Settings;
  /** Of the settings file, when there is one. */
  settingsOrigin?: Origin;
  /** DIR, relative to the top. */
  scope: string;
  /** Only what touches this folder is reported. It is DIR when DIR holds no root, so that all roots were followed. */
  focus: string;
  roots: readonly Root[];
  /** Written and generated. */
  applications: readonly Application[];
  /**
   * For rules that need no rendering: all Applications and, for each set that generates none, its template as an
   * assumed Application with no sources and with every placeholder unknown.
   */
  declared: readonly Application[];
  sets: readonly ApplicationSet[];
  projects: readonly ArgoObject[];
  installations: readonly Installation[];
  /** Resources that no Application reaches, for each folder, kustomization or chart that holds an autoscaler. */
  unreached: readonly { directory: string; resources: readonly Resource[] }[];
  /** Problems of files that belong to no root and no source. */
  problems: readonly Problem[];
  /** Assumptions that the report should state. */
  notes: readonly string[];
}

/** The rules that act on an Application's resources, once for each argocd-cm that may apply. */
export function ignoreRuleSetsOf(application: Application): IgnoreRule[][] {
  return application.cms.map((cm) => [...application.ignoreRules, ...cm.ignoreRules]);
}

/** Every source was rendered in full, so what is not among its resources is not deployed. */
export function isWhole(application: Application): boolean {
  return application.complete;
}

/** Made from a stand-in, or below such an Application. Any of its strings may have unknown parts. */
export function isStandIn(application: Application): boolean {
  return application.assumed;
}
