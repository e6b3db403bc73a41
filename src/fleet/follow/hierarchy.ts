import { posix } from 'node:path';
import { type Cluster, clusterOf, expand, type Generated, literalTemplate } from '../../appset/index.ts';
import { destinationOf, inCluster } from '../../argo/application.ts';
import { ownIgnoreRules } from '../../argo/ignore-rule.ts';
import { argoKindOf } from '../../argo/objects.ts';
import type { Problem } from '../../argo/problem.ts';
import { type Resource, toResource } from '../../kube/resource.ts';
import { limits } from '../../limits.ts';
import { append } from '../../lists.ts';
import { localityOf } from '../../repo/identity.ts';
import { placeOf, samePlace } from '../../yaml/origin.ts';
import { stringAt } from '../../yaml/value.ts';
import { unfetchedApps } from '../apps-chart.ts';
import type { Context } from '../context.ts';
import { misnamed, objectsAsWritten } from '../discover/loose-files.ts';
import type { Application, ApplicationSet, ArgoObject, Root } from '../model.ts';
import { lacksValues } from './blank-values.ts';
import { renderSources } from './sources.ts';

/** What all the roots of a fleet share while they are followed. */
export interface Following extends Context {
  looseClusters: readonly Cluster[];
  /** How many more Applications there may be. */
  budget: number;
}

/** One root and everything below it. */
export class Tree {
  readonly applications: Application[] = [];
  /** The templates of the sets that generate nothing. */
  readonly templates: Application[] = [];
  readonly sets: ApplicationSet[] = [];
  readonly projects: ArgoObject[] = [];
  readonly problems: Problem[] = [];
  /** Every file that the root and its sources read. */
  readonly reads: Set<string>;
  private readonly clusters: Cluster[] = [];
  private readonly seen = new Map<string, ArgoObject[]>();
  private unrendered: Application[] = [];
  private unexpanded: ArgoObject[] = [];

  private constructor(
    readonly root: Root,
    private readonly context: Following,
  ) {
    this.reads = new Set(root.reads);
  }

  /** Written Applications come before sets, since one of them may deploy the cluster Secrets that a set selects. */
  static async follow(root: Root, context: Following): Promise<Tree> {
    const tree = new Tree(root, context);
    tree.take(root.resources, undefined, root.asWritten);
    while (tree.unrendered.length > 0 || tree.unexpanded.length > 0) {
      if (tree.unrendered.length === 0) for (const set of tree.unexpanded.splice(0)) tree.expand(set);
      const level = tree.unrendered.splice(0);
      await Promise.all(level.map((application) => tree.render(application)));
      for (const application of level) tree.descend(application);
    }
    return tree;
  }

  private take(resources: readonly Resource[], parent: Application | undefined, asWritten: boolean): void {
    for (const resource of resources) {
      const cluster = clusterOf(resource);
      if (cluster) this.clusters.push(cluster);
      this.problems.push(...misnamed(resource));
      const kind = argoKindOf(resource);
      if (!kind) continue;
      const host = parent ? destinationOf(parent.value).cluster : inCluster.name;
      const object = { ...resource, root: this.root, parent, host, argocd: argocdOf(this.root, host), asWritten };
      if (this.metBefore(kind, object)) continue;
      if (kind === 'Application') this.add(newApplication(object, false));
      else if (kind === 'ApplicationSet') this.unexpanded.push(object);
      else this.projects.push(object);
    }
  }

  /** Roots often manage themselves: the same lines reached by another way are the same object. */
  private metBefore(kind: string, object: ArgoObject): boolean {
    const key = `${kind}/${object.host}/${object.name}`;
    const isSame = (other: ArgoObject) =>
      other.parent !== object.parent && samePlace(placeOf(other.origin), placeOf(object.origin));
    if (this.seen.get(key)?.some(isSame)) return true;
    append(this.seen, key, object);
    return false;
  }

  private add(application: Application): void {
    const tooDeep = depthOf(application) > limits.applicationDepth;
    if (tooDeep || this.context.budget <= 0) {
      const limit = tooDeep
        ? `${limits.applicationDepth} levels of Applications`
        : `${limits.applications} Applications`;
      const help = 'Look for an Application that keeps making new ones, or check the repository folder by folder.';
      const place = placeOf(application.origin, 'metadata', 'name');
      this.problems.push({ kind: 'limit', message: `This Application is past the limit of ${limit}.`, help, place });
      return;
    }
    this.context.budget--;
    this.applications.push(application);
    if (!application.asWritten) this.unrendered.push(application);
  }

  private expand(object: ArgoObject): void {
    const { repo, settings, identity, looseClusters, newGlobbing, budget } = this.context;
    const expansion = expand(object, {
      repo,
      locality: (url, revision) => localityOf(identity, url, revision),
      clusters: settings.clusters ?? (this.clusters.length > 0 ? this.clusters : looseClusters),
      clustersComplete: settings.clusters !== undefined,
      newGlobbing,
      budget,
    });
    const set: ApplicationSet = { ...object, expansion, applications: [] };
    const { namespace, root, parent, host, argocd, asWritten } = object;
    const member = ({ value, origin, assumed = false, doubt }: Generated) => {
      const name = stringAt(value, 'metadata', 'name');
      const application = newApplication(
        { value, origin, name, namespace, root, parent, host, argocd, asWritten },
        assumed,
        set,
      );
      application.guessed ||= doubt !== undefined && doubt !== 'local';
      return application;
    };
    const generated = asWritten ? [] : expansion.applications;
    set.applications = generated.map(member);
    for (const application of set.applications) this.add(application);
    if (generated.length === 0)
      this.templates.push(member({ ...literalTemplate(object), assumptions: [], assumed: true }));
    this.sets.push(set);
  }

  private async render(application: Application): Promise<void> {
    const sources = await renderSources(application, this.context);
    const { namespace } = destinationOf(application.value);
    application.sources = sources;
    application.resources = sources.flatMap(({ manifests }) =>
      manifests.map((manifest) => toResource(manifest, namespace)),
    );
    application.complete = sources.length > 0 && sources.every(({ problems }) => problems.length === 0);
  }

  private descend(application: Application): void {
    this.take(application.resources, application, false);
    for (const source of application.sources) {
      for (const path of source.reads) this.reads.add(path);
      this.take(unfetchedApps(this.context.repo, source, source), application, false);
      this.take(objectsAsWritten(this.context.repo, source, this.context.survey.objects), application, true);
    }
  }
}

function newApplication(object: ArgoObject, assumed: boolean, set?: ApplicationSet): Application {
  const { cluster } = destinationOf(object.value);
  return {
    ...object,
    set,
    cluster: cluster === inCluster.name ? object.host : cluster,
    assumed: assumed || (object.parent?.assumed ?? false),
    guessed: assumed || (object.parent?.guessed ?? false),
    lacksValues: lacksValues(object),
    sources: [],
    resources: [],
    complete: false,
    ignoreRules: ownIgnoreRules(object),
    cms: [],
  };
}

function argocdOf({ kind, path }: Root, host: string): string {
  return `${kind === 'file' ? `${posix.dirname(path)}/*` : path}\n${host}`;
}

function depthOf({ parent }: ArgoObject): number {
  return parent ? 1 + depthOf(parent) : 1;
}
