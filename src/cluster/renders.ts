import { configuresArgoCd } from '../fleet/follow/argo-sources.ts';
import { renderSources, resourcesOf } from '../fleet/follow/sources.ts';
import {
  type Application,
  type Fleet,
  isRendered,
  type PlannedApplication,
  renderAll,
  type Source,
} from '../fleet/model.ts';
import { lineageOf, type OfferedApis } from '../fleet/offered-apis.ts';
import { apisServedBy, type Crd, groupServedBy, readCrd } from '../kube/crds.ts';
import { scopeOf } from '../kube/kinds.ts';
import type { Resource } from '../kube/resource.ts';
import { groupOfApi } from '../kube/served.ts';
import { append } from '../lists.ts';
import { Memo, once } from '../memo.ts';
import type { Renderer } from '../render/plan.ts';
import type { Manifest } from '../yaml/documents.ts';
import { type Candidacy, mayServe } from './candidates.ts';
import { ClusterIdentity, type Resident, residentOf } from './identity.ts';

/** A CRD may itself lie behind a guard on another API. An API that is still unknown after that is doubt, like any other. */
export const mostApiRounds = 4;

/** An Application's sources, and the APIs of its cluster that their charts were offered. */
interface Offer {
  sources: readonly Source[];
  apis: readonly string[];
}

/**
 * Renders the Applications of one fleet when they are asked for. A render goes by two things that others deploy: the APIs
 * that its charts ask for, and the scope of its custom kinds.
 */
export class Renders {
  readonly identity: ClusterIdentity;
  /** In the order in which they were done. */
  readonly done: Application[] = [];
  /** One that was not followed has turned out to give a part of the fleet itself, which is therefore incomplete. */
  hasSurprise = false;
  private readonly undone: Set<PlannedApplication>;
  private readonly results = new Map<PlannedApplication, Promise<Application>>();
  private readonly demands = new Map<string, Promise<unknown>>();
  private readonly firstOffers = new Map<PlannedApplication, Promise<Offer>>();
  private readonly offers = new Memo<Promise<Offer>>();
  private readonly servers = new Map<string, readonly PlannedApplication[]>();
  private readonly definitions = new Map<string, Promise<readonly Crd[]>>();
  private followedServers: Map<string, Application[]> | undefined;

  constructor(
    private readonly fleet: Fleet,
    private readonly renderer: Renderer,
    private readonly offered: OfferedApis,
  ) {
    this.identity = new ClusterIdentity(fleet);
    this.undone = new Set(fleet.declared);
  }

  of(application: PlannedApplication): Promise<Application> {
    return once(this.results, application, () => this.render(application));
  }

  /** Renders all that may have something. `key` stands for the test. */
  demand(key: string, candidacy: () => Candidacy): Promise<unknown> | undefined {
    if (this.undone.size === 0) return undefined;
    return once(this.demands, key, () => renderAll([...this.undone].filter(candidacy())));
  }

  /** Its tools were run, if only to learn which CRDs it has. */
  hasRun(application: PlannedApplication): boolean {
    return this.firstOffers.has(application);
  }

  /** The APIs that its charts were offered. */
  async apisOf(application: PlannedApplication): Promise<readonly string[]> {
    return (await this.offer(application, mostApiRounds)).apis;
  }

  /** The CRDs of a group anywhere in the repository, whichever cluster they are for. */
  definitionsOf(group: string): Promise<readonly Crd[]> {
    return once(this.definitions, group, async () => {
      const offers = await Promise.all(this.serversOf(group).map((each) => this.offer(each, mostApiRounds)));
      const loose = [...this.fleet.roots, ...this.fleet.unreached].flatMap(({ resources }) => resources);
      const all = [...loose, ...offers.flatMap(manifestsOf)].flatMap(({ value }) => readCrd(value) ?? []);
      return all.filter((crd) => crd.group === group);
    });
  }

  private async render(planned: PlannedApplication): Promise<Application> {
    const wasFollowed = isRendered(planned);
    const { sources } = await this.offer(planned, mostApiRounds);
    const written = wasFollowed && sources === planned.sources ? planned.resources : resourcesOf(planned, sources);
    const resources = written.some(hasUnlistedKind)
      ? await Promise.all(written.map((each) => this.inScope(each)))
      : written;
    if (!wasFollowed && resources.some(configuresArgoCd)) this.hasSurprise = true;
    const application = Object.assign(planned, { sources, resources });
    this.undone.delete(application);
    this.done.push(application);
    return application;
  }

  private async inScope(resource: Resource): Promise<Resource> {
    const crds = hasUnlistedKind(resource) ? await this.definitionsOf(resource.group) : [];
    return crds.some((crd) => crd.kind === resource.kind && crd.clusterScoped)
      ? { ...resource, namespace: '' }
      : resource;
  }

  /** Each round goes by the one before it, so charts can ask for each other's CRDs. Nothing is ever taken back. */
  private async offer(application: PlannedApplication, round: number): Promise<Offer> {
    const first = await once(this.firstOffers, application, async () => ({
      sources: isRendered(application) ? application.sources : await renderSources(application, this.renderer),
      apis: (this.offered.size > 0 && this.offered.get(lineageOf(application))) || [],
    }));
    if (round === 0 || groupsAskedBy(first).length === 0) return first;
    return this.offers.get(application, String(round), async () => {
      const earlier = await this.offer(application, round - 1);
      const served = await Promise.all(
        groupsAskedBy(earlier).map((group) => this.served(application, group, round - 1)),
      );
      const apis = [...new Set([...earlier.apis, ...served.flat()])].sort();
      if (apis.length === earlier.apis.length) return earlier;
      return { apis, sources: await renderSources({ ...application, sources: earlier.sources }, this.renderer, apis) };
    });
  }

  private async served(asker: PlannedApplication, group: string, round: number): Promise<string[]> {
    const isNear = (other: Resident) => this.identity.areNeighbours(asker, other);
    const offers = await Promise.all(
      this.serversOf(group)
        .filter(isNear)
        .map((each) => this.offer(each, round)),
    );
    const byHand = this.fleet.roots.filter((root) => isNear(residentOf(root))).flatMap(({ resources }) => resources);
    return [...byHand, ...offers.flatMap(manifestsOf)]
      .flatMap(({ value }) => apisServedBy(value))
      .filter((api) => groupOfApi(api) === group);
  }

  /** Those that may have a CRD or an APIService for the group, or were seen to. */
  private serversOf(group: string): readonly PlannedApplication[] {
    return once(this.servers, group, () => {
      this.followedServers ??= byGroupServed(this.fleet.followed);
      const [seen, mayHave] = [new Set<PlannedApplication>(this.followedServers.get(group)), mayServe(group)];
      return this.fleet.applications.filter((each) => seen.has(each) || mayHave(each));
    });
  }
}

function manifestsOf({ sources }: Offer): Manifest[] {
  return sources.flatMap(({ manifests }) => manifests);
}

function hasUnlistedKind({ group, kind }: Resource): boolean {
  return scopeOf(group, kind) === undefined && group.includes('.');
}

function groupsAskedBy({ sources }: Offer): string[] {
  return [...new Set(sources.flatMap(({ askedApis = [] }) => askedApis.map(groupOfApi)))];
}

function byGroupServed(applications: readonly Application[]): Map<string, Application[]> {
  const index = new Map<string, Application[]>();
  for (const application of applications)
    for (const { value } of application.resources) {
      const group = groupServedBy(value);
      if (group !== undefined) append(index, group, application);
    }
  return index;
}
