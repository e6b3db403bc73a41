import { destinationOf } from '../argo/application.ts';
import { isHook } from '../argo/hooks.ts';
import { unfetchedReleasesOf } from '../fleet/files/unfetched-releases.ts';
import {
  type Application,
  comparedResources,
  type Fleet,
  isWhole,
  type PlannedApplication,
  renderAll,
} from '../fleet/model.ts';
import { addressesIn } from '../kube/addresses.ts';
import { type Autoscaler, autoscalerKinds, autoscalersIn, targetIn } from '../kube/autoscalers.ts';
import { claimingKinds, claimsOf } from '../kube/claims.ts';
import { everyFact, factsOf } from '../kube/controllers/index.ts';
import { proportionalImage } from '../kube/controllers/proportional-autoscaler.ts';
import { type Crd, readCrd } from '../kube/crds.ts';
import { type KeyedName, objectsDefinedBy } from '../kube/keyed-names.ts';
import { isBuiltIn } from '../kube/kinds.ts';
import { containersOf, parseImage } from '../kube/pods.ts';
import { hasPart, provisionsOf } from '../kube/provisions.ts';
import type { Reference } from '../kube/reference.ts';
import { referencesOf } from '../kube/references.ts';
import { type Kind, type ResourceId, resourceKey } from '../kube/resource.ts';
import { hostsServedBy, wildcardFor } from '../kube/served-hosts.ts';
import { append, intersection, union } from '../lists.ts';
import { Memo, once } from '../memo.ts';
import { stringAt } from '../yaml/value.ts';
import type { Candidates } from './candidates.ts';
import { type Resident, residentOf } from './identity.ts';
import { rendersOf } from './load.ts';
import { type Deployed, deployedBy, type Keys, lookUp, type Neighbour, withReleases } from './lookup.ts';
import { makerKeys, mayMake, partsOfName, type Wanted, wantedKeys } from './makers.ts';
import type { Renders } from './renders.ts';

/** Kubernetes puts these in every cluster, or in every namespace. */
const alwaysThere =
  /^(ServiceAccount default|ConfigMap kube-root-ca\.crt|ClusterRole (view|edit|admin|cluster-admin|system:.*)|PriorityClass system-.*)$/;

/**
 * The cluster-scoped kinds that `ofKind` can list, each with the kinds that depend on it. concerns.ts needs the latter.
 */
export const listedKinds = {
  StorageClass: ['PersistentVolumeClaim', 'StatefulSet'],
  PersistentVolume: ['PersistentVolumeClaim'],
} as const;

export interface DeployedCrd extends Neighbour {
  crd: Crd;
}

const targetKey = ({ kind, namespace, name }: Omit<ResourceId, 'group'>) => `${kind}/${namespace}/${name}`;

const indexes = {
  identity: (resource) => [resourceKey(resource)],
  namespace: ({ namespace }) => [namespace],
  kind: ({ group, kind }) => [`${group}/${kind}`, kind],
  provided: withReleases((resource) => provisionsOf(resource).map(({ target }) => resourceKey(target))),
  like: withReleases((resource) =>
    provisionsOf(resource).flatMap(({ target: { group, kind, namespace, name } }) => [
      `${group}/${kind} in ${namespace}`,
      `${group}/${kind} named ${name}`,
    ]),
  ),
  used: withReleases((resource) => [...new Set(referencesOf(resource).map(({ target }) => resourceKey(target)))]),
  named: withReleases((resource) => objectsDefinedBy(resource).map(({ noun, name }) => `${noun} ${name}`)),
  calling: withReleases((resource) => [...new Set(addressesIn(resource).map(({ namespace }) => namespace))]),
  serving: withReleases((resource) => hostsServedBy(resource).map(({ host }) => host)),
  servingBelow: withReleases((resource) => hostsServedBy(resource).map(({ host }) => wildcardFor(host))),
  claimed: (resource) => claimsOf(resource).map((claim) => resourceKey({ ...claim, namespace: resource.namespace })),
  scaled: (resource, application) =>
    autoscalersIn([resource])
      .filter((each) => each.target.namespace === resource.namespace && scalesOutside(each, application))
      .map(({ target }) => targetKey(target)),
  defined: ({ value }) =>
    value.apiVersion === 'apiextensions.k8s.io/v1' && readCrd(value)?.versions.length
      ? [`${readCrd(value)?.group}/${readCrd(value)?.kind}`]
      : [],
  made: makerKeys,
  routed: (resource) => [
    ...new Set(
      factsOf(resource)
        .routes?.(resource)
        .map(({ host }) => `${resource.group}/${resource.kind} ${host}`),
    ),
  ],
} satisfies Record<string, Keys>;

/** The autoscaler's own Application is fully rendered and lacks the target, so another one may deploy that. */
function scalesOutside(autoscaler: Autoscaler, application: Application): boolean {
  return (
    !isHook(autoscaler.resource.value) && isWhole(application) && !targetIn(comparedResources(application), autoscaler)
  );
}

const clusters = new Memo<Map<string, Cluster>>();

/** What `fleet` deploys to the cluster of `resident`, which may come from the other side of a change. */
export function clusterOf(fleet: Fleet, resident: Resident): Cluster {
  const byName = clusters.get(fleet.declared, resident.argocd, () => new Map());
  return once(byName, resident.cluster, () => new Cluster(fleet, resident));
}

/**
 * Answers every question about what else is on a cluster. Each method first renders the Applications that may hold a
 * part of the answer. A new question needs its reverse in concerns.ts, or `--affected` will miss findings.
 */
export class Cluster {
  private readonly renders: Renders;
  private readonly namespaces = new Map<string, Promise<readonly Deployed[]>>();
  private readonly destinations = new Map<string, Promise<readonly Application[]>>();
  private readonly crds = new Map<string, Promise<readonly DeployedCrd[]>>();
  private readonly runners = new Map<RegExp, string[]>();
  private applied: readonly Neighbour[] | undefined;

  constructor(
    private readonly fleet: Fleet,
    private readonly resident: Resident,
  ) {
    this.renders = rendersOf(fleet);
  }

  /** The resources of this cluster's roots, which are applied by hand. */
  get byHand(): readonly Neighbour[] {
    this.applied ??= this.fleet.roots
      .filter((root) => this.isHere(residentOf(root)))
      .flatMap(({ argocd, resources }) => resources.map((resource) => ({ argocd, resource })));
    return this.applied;
  }

  inNamespace(namespace: string): Promise<readonly Deployed[]> {
    return once(this.namespaces, namespace, async () => {
      await this.reaching(namespace);
      return this.lookUp(indexes.namespace, [namespace]);
    });
  }

  /** The Applications with this destination namespace. An unrendered part of one may put anything there. */
  deployingTo(namespace: string): Promise<readonly Application[]> {
    return once(this.destinations, namespace, () =>
      renderAll(byDestination(this.fleet, this.resident.cluster, namespace).filter((each) => this.isHere(each))),
    );
  }

  async holdersOf(id: ResourceId): Promise<Deployed[]> {
    await this.demand(`holds ${id.kind} ${id.namespace || `/${id.name}`}`, (all) => all.holding(id));
    return this.lookUp(indexes.identity, [resourceKey(id)]);
  }

  /**
   * Whether the cluster has the object, with the needed key or port, or a resource from which a controller makes it.
   */
  async provides({ target, part }: Pick<Reference, 'target' | 'part'>): Promise<boolean> {
    if (alwaysThere.test(`${target.kind} ${target.name}`)) return true;
    await (target.namespace === ''
      ? Promise.all([this.holdersOf(target), this.releasesMaking(target.kind)])
      : this.reaching(target.namespace));
    const key = resourceKey(target);
    return this.lookUp(indexes.provided, [key])
      .flatMap(({ resource }) => provisionsOf(resource))
      .some((provision) => resourceKey(provision.target) === key && hasPart(provision, part));
  }

  /** The resources that provide an object of this kind in this namespace, under any name. */
  async providersBeside({ group, kind, namespace }: ResourceId): Promise<Deployed[]> {
    await (namespace === ''
      ? Promise.all([this.demand(`kind ${kind}`, (all) => all.holdingKind(kind)), this.releasesMaking(kind)])
      : this.reaching(namespace));
    return this.lookUp(indexes.like, [`${group}/${kind} in ${namespace}`]);
  }

  /** The resources that provide an object of this kind and name, in any namespace. */
  async namesakesOf({ group, kind, name }: ResourceId): Promise<Deployed[]> {
    await this.demand(`spells ${name}`, (all) => all.spellingName([name]));
    return this.lookUp(indexes.like, [`${group}/${kind} named ${name}`]);
  }

  /** The unfetched releases after which an object of this name would be named. Only a `change` check may ask. */
  async releasesNaming(name: string): Promise<Deployed[]> {
    const isStart = (start: string) => start !== '' && `${name}-`.startsWith(`${start}-`);
    const named = this.fleet.applications.filter(
      (each) =>
        this.isHere(each) &&
        (isStart(each.name) || each.sources.some(({ value }) => isStart(stringAt(value, 'helm', 'releaseName')))),
    );
    return (await renderAll(named)).flatMap((application) =>
      unfetchedReleasesOf(application).flatMap((each) => (isStart(each.name) ? deployedBy(application, each) : [])),
    );
  }

  /** Each reference to the object. Only a `change` check may ask, since concerns.ts does not reverse this question. */
  async referencesTo(id: ResourceId): Promise<(Deployed & { reference: Reference })[]> {
    const { name, namespace } = id;
    await Promise.all([
      namespace !== '' && this.reaching(namespace),
      this.demand(`uses ${namespace} ${name}`, (all) =>
        namespace === ''
          ? all.mentioning(name)
          : union(
              all.spelling(`${name}.${namespace}.`),
              all.spelling(`${name}.${namespace}:`),
              all.spelling(`${namespace}/${name}`),
              everyFact('usualNamespace').includes(namespace) ? all.spelling(name) : [],
            ),
      ),
    ]);
    const key = resourceKey(id);
    return this.lookUp(indexes.used, [key]).flatMap((user) =>
      referencesOf(user.resource).flatMap((reference) =>
        resourceKey(reference.target) === key ? { ...user, reference } : [],
      ),
    );
  }

  /** The resources that are or make something of this noun and name, as seen from a namespace. Only a `change` check may ask. */
  async definersOf({ noun, name }: KeyedName, namespace: string): Promise<Deployed[]> {
    await Promise.all([this.reaching(namespace), this.demand(`spells ${name}`, (all) => all.spellingName([name]))]);
    return this.lookUp(indexes.named, [`${noun} ${name}`]);
  }

  /** The resources that name a Service of this namespace by its host name. Only a `change` check may ask. */
  async callersOf(namespace: string): Promise<Deployed[]> {
    await Promise.all([
      this.reaching(namespace),
      this.demand(`calls ${namespace}`, (all) => all.reachingByHost(namespace)),
    ]);
    return this.lookUp(indexes.calling, [namespace]);
  }

  /** The destination namespaces of the Applications whose name, or whose chart's, fits the pattern. */
  namespacesRunning(pattern: RegExp): string[] {
    const runs = (each: PlannedApplication) =>
      this.isHere(each) &&
      (pattern.test(each.name) || each.sources.some(({ value }) => pattern.test(stringAt(value, 'chart'))));
    return once(this.runners, pattern, () => [
      ...new Set(this.fleet.applications.filter(runs).flatMap(({ value }) => destinationOf(value).namespace || [])),
    ]);
  }

  /** The routes of any kind, and the releases, that serve the host. Only a `change` check may ask. */
  async serversOf(host: string): Promise<Deployed[]> {
    await this.demand(`serves host ${host}`, (all) => all.namingHost(host));
    return this.lookUp(indexes.serving, [host]);
  }

  /** The same for a name in a certificate, which may be a wildcard. */
  async serversBelow(name: string): Promise<Deployed[]> {
    if (!name.startsWith('*.')) return this.serversOf(name);
    await this.demand(`serves below ${name}`, (all) => all.spelling(name.slice(2)));
    return this.lookUp(indexes.servingBelow, [name]);
  }

  /** The Applications that install the chart, fetched or not, or run an image of that name. Only a `change` check may ask. */
  async installersOf(name: string): Promise<Application[]> {
    const candidates = [...this.renders.candidates.spelling(name)].filter((each) => this.isHere(each));
    const isNamed = (text: string) => text.split('/').includes(name);
    return (await renderAll(candidates)).filter(
      (application) =>
        unfetchedReleasesOf(application).some(({ chart }) => chart === name) ||
        application.resources.some(({ value }) =>
          containersOf(value).some(({ container }) => isNamed(parseImage(stringAt(container, 'image')).name)),
        ),
    );
  }

  /** The routes of this kind that serve the host. Only a `change` check may ask. */
  async routesTo({ group, kind }: Kind, host: string): Promise<Deployed[]> {
    await this.demand(`routes ${kind} ${host}`, (all) => intersection(all.holdingKind(kind), all.namingHost(host)));
    return this.lookUp(indexes.routed, [`${group}/${kind} ${host}`]);
  }

  /** The resources that make a controller write to this object, as a Rollout does for its route. */
  async claimantsOf(id: ResourceId): Promise<Deployed[]> {
    await this.demand(`claims ${id.kind} ${id.namespace}`, (all) =>
      intersection(all.holdingKind(...claimingKinds(id.kind)), all.reaching(id.namespace)),
    );
    return this.lookUp(indexes.claimed, [resourceKey(id)]);
  }

  /** The autoscalers that name any of these, and whose own Application is known to lack their target. */
  async outsideAutoscalersOf(workloads: readonly ResourceId[]): Promise<Deployed[]> {
    for (const namespace of new Set(workloads.map((each) => each.namespace)))
      await this.demand(`scales ${namespace}`, (all) =>
        union(
          ...[all.holdingKind(...autoscalerKinds), all.spelling(proportionalImage)].map((each) =>
            intersection(each, all.reaching(namespace)),
          ),
        ),
      );
    return this.lookUp(indexes.scaled, workloads.map(targetKey));
  }

  /** What may make the object, or the pods, although Git does not spell that out: an operator's resource, a Job. */
  async possibleMakersOf(wanted: Wanted): Promise<Deployed[]> {
    const parts = wanted.names.flatMap(partsOfName);
    await Promise.all([
      this.reaching(wanted.namespace),
      this.demand(`names ${parts}`, (all) => all.spellingName(parts)),
    ]);
    return this.lookUp(indexes.made, wantedKeys(wanted)).filter(({ resource }) => mayMake(resource, wanted));
  }

  /** Every resource of the kind, including those that are applied by hand. */
  async ofKind(kind: keyof typeof listedKinds): Promise<Neighbour[]> {
    await this.demand(`kind ${kind}`, (all) => all.holdingKind(kind));
    return [...this.lookUp(indexes.kind, [kind]), ...this.byHand.filter(({ resource }) => resource.kind === kind)];
  }

  async instancesOf({ group, kind }: Kind): Promise<Deployed[]> {
    await this.demand(`kind ${kind}`, (all) => all.holdingKind(kind));
    return this.lookUp(indexes.kind, [`${group}/${kind}`]);
  }

  /**
   * The CRDs for a resource's kind: those of its own Application, else of its Argo CD, else all. Any of several may be the
   * one in force, so a fault must hold under each.
   */
  async crdsFor({ application, resource: { group, kind } }: Deployed): Promise<readonly DeployedCrd[]> {
    if (!group.includes('.') || isBuiltIn(group, kind)) return [];
    const key = `${group}/${kind}`;
    const all = await once(this.crds, key, async () => {
      await this.demand(`serves ${group}`, (all) => all.serving(group));
      const byHand = this.byHand.filter(({ resource }) => indexes.defined(resource).includes(key));
      return [...this.lookUp(indexes.defined, [key]), ...byHand].flatMap((each) => {
        const crd = readCrd(each.resource.value);
        return crd ? { ...each, crd } : [];
      });
    });
    const nearer = [
      all.filter((each) => each.application === application),
      all.filter((each) => each.argocd === application.argocd),
    ];
    return nearer.find((crds) => crds.length > 0) ?? all;
  }

  /**
   * Keeps the resources that can be on the cluster together. Two roots that are alternatives, such as dev and prod, may
   * each share a cluster with a third but never with each other, so only the first of them is kept.
   */
  compatible(deployed: readonly Deployed[]): Deployed[] {
    const firsts = new Map<string, Application>();
    return deployed.filter(({ application }) => {
      if (firsts.has(application.argocd)) return true;
      const fits = [...firsts.values()].every((other) => this.renders.identity.areNeighbours(application, other));
      if (fits) firsts.set(application.argocd, application);
      return fits;
    });
  }

  private isHere(other: Resident): boolean {
    return this.renders.identity.areNeighbours(this.resident, other);
  }

  private reaching(namespace: string): Promise<unknown> | undefined {
    return this.demand(`reaches ${namespace}`, (all) => all.reaching(namespace));
  }

  /** Values name the class that a chart makes under a key such as `ingressClass`. */
  private releasesMaking(kind: string): Promise<unknown> | undefined {
    return this.demand(`release makes ${kind}`, (all) => (kind.endsWith('Class') ? all.openingMap(kind) : []));
  }

  private demand(
    question: string,
    choose: (candidates: Candidates) => Iterable<PlannedApplication>,
  ): Promise<unknown> | undefined {
    const { argocd, cluster } = this.resident;
    return this.renders.demand(`${argocd}\n${cluster}\n${question}`, (all) =>
      [...choose(all)].filter((each) => this.isHere(each)),
    );
  }

  private lookUp(keysOf: Keys, keys: readonly string[]): Deployed[] {
    return lookUp(this.fleet, keysOf, keys, this.resident.cluster).filter(({ application }) =>
      this.isHere(application),
    );
  }
}

const destinationsByList = new WeakMap<Fleet['applications'], Map<string, PlannedApplication[]>>();

function byDestination({ applications }: Fleet, cluster: string, namespace: string): readonly PlannedApplication[] {
  const index = once(destinationsByList, applications, () => {
    const lists = new Map<string, PlannedApplication[]>();
    for (const each of applications) append(lists, `${each.cluster}\n${destinationOf(each.value).namespace}`, each);
    return lists;
  });
  return index.get(`${cluster}\n${namespace}`) ?? [];
}
