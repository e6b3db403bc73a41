import type { Expansion } from '../appset/index.ts';
import { type Assumption, type Doubtable, restsOn } from '../argo/assumption.ts';
import type { ArgocdCm } from '../argo/cm/argocd-cm.ts';
import type { CmEntry } from '../argo/cm/entry.ts';
import { annotatedRules } from '../argo/ignore-annotation.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import type { ProjectLookup } from '../argo/project/lookup.ts';
import type { Settings } from '../config/settings.ts';
import type { Target } from '../ignore/index.ts';
import type { Resource } from '../kube/resource.ts';
import { once } from '../memo.ts';
import type { Rendering, RenderPlan, RenderProblem } from '../render/index.ts';
import type { Repo } from '../repo/repo.ts';
import type { LocatedDuplicate, Manifest } from '../yaml/documents.ts';
import type { Located, Origin } from '../yaml/origin.ts';
import type { JsonObject } from '../yaml/value.ts';
import type { ClusterSecret } from './cluster-secrets.ts';
import { distinctCms, groupByCm } from './distinct-cms.ts';
import type { DiscoveryProblem } from './problems.ts';

/** A part of the model while it is being loaded. Nothing changes it after that. */
export type Unfinished<T> = { -readonly [Key in keyof T]: T[Key] };

/** Something applied by hand. */
export interface Root {
  /** Its path; for a chart, its values file. */
  readonly path: string;
  readonly kind: 'file' | 'directory' | 'kustomization' | 'chart';
  /** As built. When it does not build, its Argo CD objects as they are written. */
  readonly resources: readonly Resource[];
  readonly problems: readonly (DiscoveryProblem | RenderProblem)[];
  readonly reads: readonly string[];
  readonly assumptions: readonly Assumption[];
}

/** An Application, ApplicationSet or AppProject. */
export interface ArgoObject extends Manifest {
  readonly name: string;
  /** Its own namespace, or the one that its parent gives it; may be empty. */
  readonly namespace: string;
  readonly root: Root;
  /** The Application that deploys it, or that deploys its set. */
  readonly parent?: Application;
  /** The cluster that the object itself lives on: `in-cluster`, or its parent's destination. */
  readonly host: string;
  /** Equal for the objects of one Argo CD. Names, projects and resources meet only within one. */
  readonly argocd: string;
  /** That it exists, and is as it stands here, rests on these. They include what it inherits. */
  readonly assumptions: readonly Assumption[];
}

export interface ApplicationSet extends ArgoObject {
  readonly expansion: Expansion;
  readonly applications: readonly Application[];
}

/** Its `assumptions` are all that its manifests and problems rest on, those of its Application included. */
export interface Source extends Located, Rendering {
  /** It is read from this checkout. */
  readonly local: boolean;
  /** Its URL means this repository, at a branch, tag or commit that is not the checkout's. */
  readonly namesOtherRevision: boolean;
  /** For one that is read from a tag or commit: what it would read of the checkout. Those files are no roots. */
  readonly laterReads?: readonly string[];
  /** Its plan, when the run had no need to render it. It then has its `tool` and `reads`, and nothing else. */
  readonly skipped?: RenderPlan;
}

export interface Application extends ArgoObject {
  readonly set?: ApplicationSet;
  /** The cluster that it deploys to. Equal for two Applications of one Argo CD when it is the same cluster. */
  readonly cluster: string;
  readonly sources: readonly Source[];
  /** Of all sources, in order, hooks and repeats included. */
  readonly resources: readonly Resource[];
  /** Its own `spec.ignoreDifferences`. */
  readonly ignoreRules: readonly IgnoreRule[];
  /** The argocd-cm that applies, or all that may: a finding must then hold under each. Never empty. */
  readonly cms: readonly ArgocdCm[];
  /** Its StatefulSets with `whenScaled: Delete` whose `replicas` is ignored, whichever argocd-cm applies. */
  readonly ignoredCounts: readonly Resource[];
  readonly project: ProjectLookup<ArgoObject>;
}

/** One argocd-cm of the repository. */
export interface Installation {
  readonly cm: ArgocdCm;
  /** The roots that it is part of. */
  readonly roots: ReadonlySet<Root>;
  /** The entries that the operator's `extraConfig` replaces. */
  readonly shadowed: readonly { lost: CmEntry; by: CmEntry }[];
  /** The objects and values that it was read from. */
  readonly documents: readonly Manifest[];
}

export type FileRole = 'kustomization' | 'values' | 'chart' | 'override' | 'generator' | 'manifest';

/** A document with keys that are written twice, in a file that is parsed to make the fleet. */
export interface RepeatedKeys {
  readonly role: FileRole;
  /** The kind and name of a manifest; else empty. */
  readonly object: string;
  readonly duplicates: readonly LocatedDuplicate[];
  /** Those that the file is read for. */
  readonly applications: readonly Application[];
}

/** Everything that rules read. */
export interface Fleet {
  readonly repo: Repo;
  /** Those in force, which lack what a change may not loosen for itself. */
  readonly settings: Settings;
  readonly writtenSettings: Settings;
  /** Of the settings file, when there is one. */
  readonly settingsOrigin?: Origin;
  /** DIR, relative to the top. */
  readonly scope: string;
  /** Only what touches this folder is reported. It is DIR when DIR holds no root, so that all roots were followed. */
  readonly focus: string;
  readonly roots: readonly Root[];
  /** Written and generated. */
  readonly applications: readonly Application[];
  /**
   * For rules that need no rendering: all Applications and, for each set that generates none, its template as a
   * stand-in with no sources and with every placeholder unknown.
   */
  readonly declared: readonly Application[];
  readonly sets: readonly ApplicationSet[];
  readonly projects: readonly ArgoObject[];
  readonly installations: readonly Installation[];
  /** Those that any root's Argo CD is taken to have. */
  readonly clusterSecrets: readonly ClusterSecret[];
  /** Found when first read. */
  readonly repeatedKeys: readonly RepeatedKeys[];
  /** What each source that installs the argo-cd chart gives it: layers, lowest first. Found when read. */
  readonly argoCdChartValues: readonly { version: string; layers: readonly Located[] }[];
  /** Resources that no Application reaches, for each folder, kustomization or chart that holds an autoscaler. */
  readonly unreached: readonly { directory: string; resources: readonly Resource[] }[];
  /** Problems that belong to no root, set or source. */
  readonly problems: readonly DiscoveryProblem[];
  /** For a fault that belongs to no Application: what it rests on that its file is deployed at all. */
  readonly fileAssumptions: ReadonlyMap<string, readonly Assumption[]>;
  /** What the report should say of the whole run. */
  readonly notes: readonly string[];
}

/** The ignore rules of its spec, and then those in the annotations of its resources. */
export function ownRulesOf({ ignoreRules, resources, cms }: Application): readonly IgnoreRule[] {
  const annotated = annotatedRules(resources, cms[0]);
  return annotated.length > 0 ? [...ignoreRules, ...annotated] : ignoreRules;
}

const ruleSetsByApplication = new WeakMap<Application, Map<ArgocdCm, IgnoreRule[]>>();

/**
 * The rules that act on an Application's resources, once for each argocd-cm that may apply and that makes a difference:
 * to `target` as it stands, or without one to any resource.
 */
export function ignoreRuleSetsOf(application: Application, target?: Target): IgnoreRule[][] {
  const known = once(ruleSetsByApplication, application, () => new Map());
  return distinctCms(application.cms, target).map((cm) =>
    once(known, cm, () => [...ownRulesOf(application), ...cm.ignoreRules]),
  );
}

const applicationsByCm = new WeakMap<Fleet, Map<ArgocdCm, readonly Application[]>>();

/** The declared Applications that an argocd-cm may apply to. Those that have the same ones get one list. */
export function applicationsUnder(fleet: Fleet, cm: ArgocdCm): readonly Application[] {
  return once(applicationsByCm, fleet, () => groupByCm(fleet.declared)).get(cm) ?? [];
}

/** Every source was rendered in full, so what is not among its resources is not deployed. */
export function isWhole({ sources }: Application): boolean {
  return sources.length > 0 && sources.every(({ problems, skipped }) => problems.length === 0 && !skipped);
}

/** The problems that may leave a manifest out. An encrypted string is rendered as an unknown one, and leaves none out. */
export function omissionsOf({ problems }: Source): RenderProblem[] {
  return problems.filter((problem) => problem.code !== 'encrypted-values' || !problem.arguments.hidesOnlyStrings);
}

/** It uses a chart from a chart repository, which was not fetched. */
export function lacksChart({ problems }: Source): boolean {
  return problems.some(({ code }) => code === 'chart-not-fetched');
}

/** The sources of an Application are skipped all together or not at all. */
export function isSkipped({ sources }: Application): boolean {
  return sources.some(({ skipped }) => skipped);
}

/** Made from a stand-in, or below such an Application. Any of its strings may have unknown parts. */
export function isStandIn(object: Doubtable): boolean {
  return restsOn(object, 'stand-in');
}

/** Its file is kept in the repository, but shows signs that nobody applies it. */
export function isSwitchedOff(object: ArgoObject): boolean {
  return restsOn(object, 'switched-off');
}

/** Read as it is written, without the patches that its kustomization would apply. */
export function isUnpatched(object: ArgoObject): boolean {
  return restsOn(object, 'unpatched');
}

const sourcesByList = new WeakMap<readonly Source[], Map<JsonObject, Source>>();

/** The source that gives one of the Application's resources. */
export function sourceOf({ sources }: Application, { value }: Resource): Source | undefined {
  if (sources.length === 1) return sources[0];
  const index = () =>
    new Map(sources.flatMap((source) => source.manifests.map((each) => [each.value, source] as const)));
  return once(sourcesByList, sources, index).get(value);
}
