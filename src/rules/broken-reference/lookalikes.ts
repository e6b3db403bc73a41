import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { copies } from '../../cluster/copies.ts';
import { type Deployed, deployedBy } from '../../cluster/lookup.ts';
import { isOperated } from '../../cluster/makers.ts';
import type { FleetDiff } from '../../diff/model.ts';
import type { Match } from '../../findings/match.ts';
import type { Application } from '../../fleet/model.ts';
import { factsOf } from '../../kube/controllers/index.ts';
import { provisionsOf } from '../../kube/provisions.ts';
import type { Reference } from '../../kube/reference.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource, type ResourceId, resourceKey } from '../../kube/resource.ts';
import { isSlip } from '../../nearest.ts';
import { withoutHash } from '../../render/kustomize/generators.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, type KeyPath } from '../../yaml/value.ts';

/** An object in Git that a reference which leads nowhere was probably meant to name. */
export interface Lookalike extends Deployed {
  target: ResourceId;
  path: KeyPath;
  differs: 'spelling' | 'hash' | 'kind' | 'namespace' | 'name' | 'affix' | 'host' | 'former' | 'release';
  /** An unrendered chart could well hold the real target beside it. */
  isWeak?: boolean;
  /** The change turns the last reference to it away, and leaves it in Git. */
  isSpare?: boolean;
}

const usesOfServers: readonly Reference['use'][] = ['address', 'backend', 'rollout', 'scale'];

/** A cluster has few of these, which many resources share, and a chart seldom makes one. */
const sharedUses: readonly Reference['use'][] = ['issuer', 'store', 'parent', 'filter'];

function objectsAmong(deployed: readonly Deployed[], { kind }: ResourceId): Omit<Lookalike, 'differs'>[] {
  return deployed.flatMap((each) =>
    provisionsOf(each.resource).flatMap(({ target, path }) => (target.kind === kind ? { ...each, target, path } : [])),
  );
}

export async function lookalikeOf(
  cluster: Cluster,
  application: Application,
  reference: Reference,
): Promise<Lookalike | undefined> {
  const { use, target, alternatives = [] } = reference;
  const beside = objectsAmong(await cluster.providersBeside(target), target);
  const hashed = beside.find(({ target: { name } }) => withoutHash(name) === target.name);
  if (hashed) return { ...hashed, differs: 'hash' };
  const spelt = beside.find(({ target: { name } }) => isSlip(withoutHash(name), target.name));
  if (spelt) return { ...spelt, differs: 'spelling' };
  for (const other of alternatives) {
    const found = objectsAmong(await cluster.providersBeside(other), other).find(
      (each) => each.target.name === target.name,
    );
    // A ConfigMap and a Secret often share a name.
    const isTaken = found?.target.kind === 'Secret' && (await cluster.referencesTo(found.target)).length > 0;
    if (found && !isTaken) return { ...found, differs: 'kind', isWeak: found.target.kind === 'Secret' };
  }
  const namesakes = objectsAmong(await cluster.namesakesOf(target), target);
  const isOwn = (each: Deployed) => Number(each.application === application);
  for (const each of namesakes.sort((a, b) => isOwn(b) - isOwn(a))) {
    // Many namespaces have their own workload or Service `redis`, which may be in use although nothing names it.
    const isWeak = usesOfServers.includes(use) && each.application !== application;
    if (isWeak && use !== 'backend') continue;
    // An alias of the target is not what was meant.
    if (referencesOf(each.resource).some((own) => resourceKey(own.target) === resourceKey(target))) continue;
    // A copy belongs elsewhere. In another Application, what may be one is taken for one.
    if ((await copies(cluster, each.resource, target)) ?? each.application !== application) continue;
    // Many namespaces have a Secret `database` of their own, and those who name it are there.
    const users = each.application === application ? [] : await cluster.referencesTo(each.target);
    const isAway = each.target.name === target.name && each.target.namespace !== target.namespace;
    if (isAway && users.every(({ resource }) => resource.namespace !== each.target.namespace))
      return { ...each, differs: 'namespace', isWeak };
  }
  for (const each of beside) {
    const name = withoutHash(each.target.name);
    const isAffixed = differByAffix(name, target.name);
    if (isAffixed && sharedUses.includes(use)) return { ...each, differs: 'spelling', isWeak: target.namespace !== '' };
    // A program may read a Secret, a ConfigMap or a host name by itself, so one that nothing names need not be spare.
    const hasSameStem = name.split('-')[0] === target.name.split('-')[0] && !areNumbered(name, target.name);
    const isKin = ['Secret', 'ConfigMap'].includes(target.kind)
      ? isAffixed && each.resource.kind !== 'Secret'
      : isAffixed || hasSameStem;
    const isCandidate = isKin && each.application === application && use !== 'address' && target.namespace !== '';
    if (isCandidate && (await cluster.referencesTo(each.target)).length === 0)
      return { ...each, differs: 'affix', isWeak: true };
  }
  const wordsOf = (name: string) => name.split('-').length;
  const host = beside.find(
    ({ target: { name } }) => differByAffix(name, target.name) && Math.abs(wordsOf(name) - wordsOf(target.name)) < 2,
  );
  if (host && (await isCheckableHost(cluster, reference))) return { ...host, differs: 'host', isWeak: true };
  return target.kind === 'Service' ? releaseElsewhere(cluster, target) : undefined;
}

/** A Service is named after a release, whose chart was not fetched, but is looked for in another namespace. */
async function releaseElsewhere(cluster: Cluster, target: ResourceId): Promise<Lookalike | undefined> {
  const [release, ...others] = await cluster.releasesNaming(target.name);
  if (!release || others.length > 0 || ['', target.namespace].includes(release.resource.namespace)) return undefined;
  if (await hasOperator(cluster, target.namespace)) return undefined;
  return { ...release, target: release.resource, path: [], differs: 'release', isWeak: true };
}

/** Something connects to a port of that host, and no operator may add Services to its namespace. */
async function isCheckableHost(cluster: Cluster, { target, part }: Reference): Promise<boolean> {
  if (!part?.isDialled) return false;
  return !(await hasOperator(cluster, target.namespace));
}

export async function hasOperator(cluster: Cluster, namespace: string): Promise<boolean> {
  return (await cluster.inNamespace(namespace)).some(
    ({ resource }) => isOperated(resource) && !factsOf(resource).serviceSuffixes,
  );
}

/** One name is the other with more at its start or its end: `data` and `data-pvc`, but not `data` and `data-2`. */
function differByAffix(a: string, b: string): boolean {
  const [short = '', long = ''] = [a, b].sort((one, other) => one.length - other.length);
  return short.length >= 3 && (long.startsWith(short) || long.endsWith(short)) && !areNumbered(a, b);
}

function areNumbered(a: string, b: string): boolean {
  return a.replace(/-?v?\d+/g, '') === b.replace(/-?v?\d+/g, '');
}

/**
 * What a reference named before the change turned it to something that is not there: an issuer, store or gateway, a
 * host of the same namespace or name, or any object that is still there although nothing names it now.
 */
export async function formerTarget(cluster: Cluster, old: Reference, now: Reference): Promise<Lookalike | undefined> {
  const { use, target } = old;
  const isWeak =
    target.namespace === now.target.namespace
      ? await isCheckableHost(cluster, now)
      : use === 'address' && target.name === now.target.name;
  // A Service, a workload or a pull secret may be in use although nothing names it.
  const mayBeSpare = target.namespace !== '' && use !== 'pull-secret' && !usesOfServers.includes(use);
  const isSpare = mayBeSpare && (await cluster.referencesTo(target)).length === 0;
  if (!isWeak && !isSpare && !sharedUses.includes(use)) return undefined;
  const found = objectsAmong(await cluster.providersBeside(target), target).find(
    (each) => each.target.name === target.name,
  );
  // People often turn to a Secret that a chart makes, and leave their own behind.
  const mayBeMade = target.kind === 'Secret' && use !== 'certificate';
  return found && { ...found, differs: 'former', isWeak: isWeak || mayBeMade, isSpare };
}

/** The one object of its kind that the change puts in the place of the target, unless something names that already. */
export async function renamed(
  { changes }: FleetDiff,
  cluster: Cluster,
  { applications: { after: application }, before, after }: ResourceEdit,
  target: ResourceId,
): Promise<Lookalike | undefined> {
  if (!application) return undefined;
  const resources = changes.find((each) => each.after === application)?.resources ?? [];
  const created = resources.flatMap(({ action, resource }) => (action === 'create' ? resource : []));
  const [found, second] = (after ? [after] : created)
    .filter(({ kind, origin }) => kind === before.kind && placeOf(origin).file === placeOf(before.origin).file)
    .flatMap((resource) => provisionsOf(resource).map((each) => ({ ...each, ...deployedBy(application, resource) })))
    .filter((each) => each.target.kind === target.kind && each.target.namespace === target.namespace);
  if (!found || second || (await cluster.referencesTo(found.target)).length > 0) return undefined;
  return { ...found, differs: 'name' };
}

/** Unless it is weak, such evidence counts although a part nearby was not rendered. */
export function withLookalike(match: Match, lookalike: Lookalike | undefined): Match {
  if (!lookalike) return match;
  const { target, resource, path, differs } = lookalike;
  const help = {
    spelling: `Did you mean ${withoutHash(target.name)}?`,
    host: `Did you mean ${target.name}?`,
    affix: `Did you mean ${withoutHash(target.name)}, which nothing names?`,
    former: `Git has ${describeResource(target)}. Name that again, or add the other. If it is made outside Git, suppress this finding.`,
    name: `It seems to be renamed to ${withoutHash(target.name)}. Change what names it as well.`,
    hash: `Kustomize adds a hash to the name of that ${target.kind}, and does not know this field. List it under nameReference in the kustomization's configurations, or set disableNameSuffixHash.`,
    release: `The release ${target.name}, after which it is named, is in the namespace ${target.namespace}.`,
    kind: `Git has ${describeResource(target)}. Name that kind instead.`,
    namespace: `Git has it in the namespace ${target.namespace}. Put the two in one namespace, or name that one.`,
  }[differs];
  // A namespace that a manifest does not name is that of its Application's destination, and a chart may print that one.
  const isImplied =
    differs === 'namespace' &&
    (lookalike.application.sources.some(({ tool }) => tool === 'helm') ||
      [resource, match.resource].some((each) => each?.namespace !== '' && !at(each?.value, 'metadata', 'namespace')));
  const premises = lookalike.isWeak ? (match.premises ?? []) : (['values', 'merge'] as const);
  return {
    ...match,
    help,
    related: [...(match.related ?? []), { place: placeOf(resource.origin, ...path), label: describeResource(target) }],
    neighbours: [lookalike],
    premises: isImplied ? [...premises, 'destination'] : premises,
    ...(!lookalike.isWeak && { absentFrom: [] }),
  };
}
