import { expand, type Generated, literalTemplate, type RegisteredCluster } from '../../appset/index.ts';
import type { Expansion } from '../../appset/model.ts';
import { setProblems } from '../../appset/problems.ts';
import { isExpansionTouched } from '../../appset/reads.ts';
import { destinationOf, inCluster } from '../../argo/application.ts';
import type { Assumption } from '../../argo/assumption.ts';
import { ownIgnoreRules } from '../../argo/ignore-rule.ts';
import { argoKindOf } from '../../argo/objects.ts';
import type { Resource } from '../../kube/resource.ts';
import { limits } from '../../limits.ts';
import { append } from '../../lists.ts';
import { SharedWork } from '../../repo/edits.ts';
import { localityOf } from '../../repo/identity.ts';
import { shortHash } from '../../text.ts';
import { placeOf, samePlace } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';
import { unfetchedApps } from '../apps-chart.ts';
import { type ClusterSecret, clusterSecretIn, knownClusters } from '../cluster-secrets.ts';
import type { Context } from '../context.ts';
import { misnamed } from '../discover/loose-files.ts';
import { objectsAsWritten } from '../discover/unbuilt.ts';
import type {
  Application,
  ApplicationSet,
  ArgoObject,
  PlannedApplication,
  Root,
  Source,
  Unfinished,
} from '../model.ts';
import { lineageOf } from '../offered-apis.ts';
import type { DiscoveryProblem } from '../problems.ts';
import { mayConfigureArgoCd } from './argo-sources.ts';
import { inheritedByObject } from './inheritance.ts';
import { planSources, renderSources, resourcesOf } from './sources.ts';

/** What all the roots of a fleet share while they are followed. */
export interface Following extends Context {
  looseSecrets: readonly ClusterSecret[];
  /** How many more Applications there may be. */
  budget: number;
}

const expansions = new SharedWork<Expansion>(
  ({ reads, problems }, edits) =>
    problems.some(({ code }) => setProblems[code].cause === 'limit') || isExpansionTouched(reads, edits),
);

/** One root and everything below it. finish.ts adds what can be known only when all roots have been followed. */
export class Hierarchy {
  readonly applications: Unfinished<PlannedApplication>[] = [];
  /** Those of them that were rendered, and searched for Argo CD objects. */
  readonly followed: Application[] = [];
  /** The templates of the sets that generate nothing. */
  readonly templates: Unfinished<PlannedApplication>[] = [];
  readonly sets: Unfinished<ApplicationSet>[] = [];
  readonly projects: Unfinished<ArgoObject>[] = [];
  readonly problems: DiscoveryProblem[] = [];
  /** Every file that the root and its sources read. */
  readonly reads: Set<string>;
  /** Most sources share their list of files with others. */
  private readonly readLists = new Set<readonly string[]>();
  private readonly ownSecrets: ClusterSecret[] = [];
  private readonly seen = new Map<string, ArgoObject[]>();
  private unrendered: Unfinished<PlannedApplication>[] = [];
  private unexpanded: ArgoObject[] = [];

  private constructor(
    readonly root: Unfinished<Root>,
    private readonly context: Following,
  ) {
    this.reads = new Set(root.reads);
  }

  /** Written Applications come before sets, since one of them may deploy the cluster Secrets that a set selects. */
  static async follow(
    { root, inherited }: { root: Root; inherited: readonly Assumption[] },
    context: Following,
  ): Promise<Hierarchy> {
    const hierarchy = new Hierarchy(root, context);
    hierarchy.take(root.resources, undefined, inherited);
    while (hierarchy.unrendered.length > 0 || hierarchy.unexpanded.length > 0) {
      if (hierarchy.unrendered.length === 0) for (const set of hierarchy.unexpanded.splice(0)) hierarchy.expand(set);
      const level = hierarchy.unrendered.splice(0);
      for (const application of level) hierarchy.plan(application);
      const wanted = level.filter((application) => hierarchy.mayYield(application));
      for (const application of await Promise.all(wanted.map((each) => hierarchy.render(each)))) {
        hierarchy.followed.push(application);
        if (!context.loneFiles) for (const source of application.sources) hierarchy.descend(application, source);
      }
    }
    return hierarchy;
  }

  /** The clusters that its Argo CD is known to have. */
  get clusters(): readonly RegisteredCluster[] {
    return knownClusters(this.secrets, this.context.settings.clusters).clusters;
  }

  /** The cluster Secrets that a generator of this root would select from, and that we could not give it. */
  get unusedSecrets(): readonly ClusterSecret[] {
    const selects = this.sets.some(({ value }) => JSON.stringify(value).includes('"clusters":'));
    return selects ? knownClusters(this.secrets, this.context.settings.clusters).unused : [];
  }

  get secrets(): readonly ClusterSecret[] {
    return this.ownSecrets.length > 0 ? this.ownSecrets : this.context.looseSecrets;
  }

  private take(
    resources: readonly Resource[],
    parent: Application | undefined,
    assumptions: readonly Assumption[],
  ): void {
    for (const resource of resources) {
      const secret = clusterSecretIn(resource);
      if (secret) this.ownSecrets.push(secret);
      this.problems.push(...misnamed(resource, assumptions));
      const kind = argoKindOf(resource);
      if (!kind) continue;
      const host = parent?.cluster ?? inCluster.name;
      const object = { ...resource, root: this.root, parent, host, argocd: '', assumptions };
      if (this.metBefore(kind, object)) continue;
      if (kind === 'Application') this.add(newApplication(object));
      else if (kind === 'ApplicationSet') this.unexpanded.push(object);
      else this.projects.push(object);
    }
  }

  /** Roots often manage themselves: the same lines reached by another way are the same object. */
  private metBefore(kind: string, object: ArgoObject): boolean {
    const isSame = (other: ArgoObject) =>
      other.parent !== object.parent && samePlace(placeOf(other.origin), placeOf(object.origin));
    const key = `${kind}/${object.host}/${object.name}`;
    if (this.seen.get(key)?.some(isSame)) return true;
    append(this.seen, key, object);
    return false;
  }

  private add(application: Unfinished<PlannedApplication>): void {
    const tooDeep = depthOf(application) > limits.applicationDepth;
    if (tooDeep || this.context.budget <= 0) {
      const code = tooDeep ? 'applications-too-deep' : 'too-many-applications';
      this.problems.push({ code, arguments: null, place: placeOf(application.origin, 'metadata', 'name') });
      return;
    }
    this.context.budget--;
    this.applications.push(application);
    // The entries of a catalogue are not in use, and their sources are still to be patched in.
    if (!this.root.problems.some(({ code }) => code === 'awaits-patches')) this.unrendered.push(application);
  }

  private expand(object: ArgoObject): void {
    const { repo, settings, identity, newGlobbing, budget, pins, templateWork, digest } = this.context;
    const { clusters } = this;
    const key = `${digest} ${object.parent !== undefined} ${shortHash(JSON.stringify(clusters))}`;
    const expansion = expansions.get([object.origin, object.value], key, repo, () =>
      expand(object, {
        repo,
        locality: (url, revision) => localityOf(identity, url, revision),
        filesAt: (revision) => pins?.filesFor(object, revision),
        clusters,
        clustersComplete: settings.clusters !== undefined,
        newGlobbing,
        templateWork,
        budget,
      }),
    );
    const set: Unfinished<ApplicationSet> = { ...object, expansion, applications: [] };
    const { namespace, root, parent, host, argocd } = object;
    const member = ({ value, origin, assumptions: own }: Generated) => {
      const name = stringAt(value, 'metadata', 'name');
      const assumptions = object.assumptions.length > 0 ? [...object.assumptions, ...own] : own;
      return newApplication({ value, origin, name, namespace, root, parent, host, argocd, assumptions }, set);
    };
    const members = expansion.applications.map(member);
    set.applications = members;
    for (const application of members) this.add(application);
    if (members.length === 0)
      this.templates.push(member({ ...literalTemplate(object), assumptions: [anyRow(object)] }));
    this.sets.push(set);
  }

  private plan(application: Unfinished<PlannedApplication>): void {
    application.sources = planSources(application, this.context);
    for (const { plan, reads, laterReads } of application.sources) {
      if (!this.context.onDemand) this.context.renderer.prepare(plan);
      for (const list of laterReads ? [reads, laterReads] : [reads]) {
        if (this.readLists.has(list)) continue;
        this.readLists.add(list);
        for (const path of list) this.reads.add(path);
      }
    }
  }

  private mayYield(application: PlannedApplication): boolean {
    const { onDemand, survey } = this.context;
    return !onDemand || application.sources.some(({ plan }) => mayConfigureArgoCd(application, plan, survey));
  }

  private async render(application: PlannedApplication): Promise<Application> {
    const { renderer, offeredApis } = this.context;
    const apis = offeredApis.size > 0 ? offeredApis.get(lineageOf(application)) : undefined;
    const sources = await renderSources(application, renderer, apis);
    return Object.assign(application, { sources, resources: resourcesOf(application, sources) });
  }

  private descend(application: Application, source: Source): void {
    const { repo, survey } = this.context;

    const before = application.sources.slice(0, application.sources.indexOf(source));
    const start = before.reduce((sum, { manifests }) => sum + manifests.length, 0);
    const resources = application.resources.slice(start, start + source.manifests.length);
    const inherited = inheritedByObject(source.assumptions);
    this.take([...resources, ...unfetchedApps(repo, source, source)], application, inherited);
    const written = objectsAsWritten(repo, source, source, survey.objects);
    if (!written) return;
    const assumptions = [...source.assumptions, ...written.assumptions];
    this.problems.push(...written.problems.map((problem) => ({ assumptions, ...problem })));
    this.take(written.resources, application, [...inherited, ...written.assumptions]);
  }
}

/** For a child, `in-cluster` is the cluster that its parent put it on. */
function newApplication(object: ArgoObject, set?: ApplicationSet): Unfinished<PlannedApplication> {
  const { value, origin, duplicates, name, namespace, root, parent, host, argocd, assumptions } = object;
  const { cluster } = destinationOf(value);
  return {
    value,
    origin,
    duplicates,
    name,
    namespace,
    root,
    parent,
    host,
    argocd,
    assumptions,
    set,
    cluster: cluster === inCluster.name ? host : cluster,
    sources: none,
    ignoreRules: ownIgnoreRules(object),
    cms: none,
    project: noProject,
    rendered: beforeLoaded,
  };
}

const none = [] as const;
const noProject = { name: '', candidates: none };

function beforeLoaded(): never {
  throw new Error('An Application cannot be rendered for its cluster while its fleet is still being loaded');
}

/** The template of a set that generates nothing stands in for whatever it will generate. */
function anyRow({ origin }: ArgoObject): Assumption {
  const remedy = 'It is checked in full once the set generates an Application.';
  return { kind: 'stand-in', place: () => placeOf(origin, 'spec', 'generators'), remedy };
}

function depthOf({ parent }: ArgoObject): number {
  return parent ? 1 + depthOf(parent) : 1;
}
