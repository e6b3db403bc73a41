import { destinationOf, inCluster, sourceValues } from '../argo/application.ts';
import { matchGlob } from '../argo/glob.ts';
import type { IgnoreRule } from '../argo/ignore-rule.ts';
import { rendersOf } from '../cluster/load.ts';
import { matchesApplication } from '../findings/patterns.ts';
import { clusterNameOf } from '../fleet/cluster-secrets.ts';
import { type Application, type ArgoObject, type Fleet, type PlannedApplication, renderAll } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { Memo, once } from '../memo.ts';
import { repoKey } from '../repo/identity.ts';
import { ancestorsOf } from '../repo/repo.ts';
import { stringAt } from '../yaml/value.ts';
import { ruleText } from './ignore/step-text.ts';

/** The Applications whose names match a pattern of the settings. */
export function applicationsNamed({ applications }: Fleet, pattern: string): PlannedApplication[] {
  return applications.filter(({ name }) => matchGlob(pattern, name));
}

/** Some Application or set matches an `application` pattern of the settings. */
export function isPatternInUse({ declared }: Fleet, pattern: string): boolean {
  return declared.some((each) => matchesApplication(pattern, each));
}

/** The inputs of some Application have a resource of that kind. */
export function isKindInUse(fleet: Fleet, kind: string): boolean {
  return rendersOf(fleet).candidates.spellingKind(kind).size > 0;
}

/** The projects, sets and Applications that no Application deploys and no set generates. */
export function appliedByHand({ projects, sets, applications }: Fleet): ArgoObject[] {
  return [...projects, ...sets, ...applications.filter(({ set }) => !set)].filter(({ parent }) => !parent);
}

const known = new Memo<ReadonlySet<string>>();

/** Some Application names that project. */
export function isProjectInUse({ declared }: Fleet, name: string): boolean {
  return known.get(declared, 'projects', () => new Set(declared.map(({ project }) => project.name))).has(name);
}

/** Some Application has that destination namespace, on whichever cluster. */
export function isDestination({ declared }: Fleet, namespace: string): boolean {
  return known
    .get(declared, 'namespaces', () => new Set(declared.map(({ value }) => destinationOf(value).namespace)))
    .has(namespace);
}

/** The namespaces in which Applications live, as far as Git names them. */
export function applicationNamespaces({ declared }: Fleet): ReadonlySet<string> {
  return known.get(declared, 'homes', () => new Set(declared.flatMap(({ namespace }) => namespace || [])));
}

/** Some source follows that branch, tag or commit. */
export function isRevisionInUse({ declared }: Fleet, revision: string): boolean {
  const revisions = () =>
    declared.flatMap(({ sources }) => sources.map(({ value }) => stringAt(value, 'targetRevision')));
  return known.get(declared, 'revisions', () => new Set(revisions())).has(revision);
}

/** Some source reads that repository, under any spelling of its URL. */
export function isRepositoryInUse(fleet: Fleet, url: string): boolean {
  return countSourcesOf(fleet, url) > 0;
}

const sourceCounts = new WeakMap<Fleet['declared'], ReadonlyMap<string, number>>();

/** How many sources name that repository. */
export function countSourcesOf({ declared }: Fleet, url: string): number {
  const counts = once(sourceCounts, declared, () => {
    const keys = declared.flatMap(({ value }) => sourceValues(value).map((each) => repoKey(stringAt(each, 'repoURL'))));
    return new Map(groupBy(keys, (key) => key).map((group) => [group[0], group.length]));
  });
  return counts.get(repoKey(url)) ?? 0;
}

/** Some source reads that file of this repository, or one in that folder. */
export function isDeployed({ applications }: Fleet, path: string): boolean {
  const lists = () => new Set(applications.flatMap(({ sources }) => sources.map(({ reads }) => reads)));
  return known
    .get(applications, 'folders', () => new Set([...lists()].flat().flatMap((file) => [file, ...ancestorsOf(file)])))
    .has(path);
}

/** Each distinct rule of any Application or argocd-cm. */
export function allIgnoreRules({ declared, installations }: Fleet): IgnoreRule[] {
  const ignoreRules = [
    ...declared.flatMap((application) => application.ignoreRules),
    ...installations.flatMap(({ cm }) => cm.ignoreRules),
  ];
  return groupBy(ignoreRules, ruleText).map(([rule]) => rule);
}

/** Renders the Applications whose inputs have the text. */
export function applicationsSpelling(fleet: Fleet, text: string): Promise<Application[]> {
  return renderAll([...rendersOf(fleet).candidates.spelling(text)]);
}

/** The clusters that Git registers, and the clusters and namespaces that any Application but these deploys to. */
export function knownDestinations(
  fleet: Fleet,
  except: ReadonlySet<PlannedApplication>,
): Record<'name' | 'server' | 'namespace', Set<string>> {
  const { declared, clusterSecrets, settings } = fleet;
  const all = [
    { ...inCluster, namespace: '' },
    ...[...clusterSecrets.map((each) => ({ ...each, name: clusterNameOf(each) })), ...(settings.clusters ?? [])].map(
      ({ name, server = '' }) => ({ name, server, namespace: '' }),
    ),
    ...declared.flatMap((each) => (except.has(each) ? [] : destinationOf(each.value))),
  ];
  const setOf = (field: 'name' | 'server' | 'namespace') => new Set(all.flatMap((each) => each[field] || []));
  return { name: setOf('name'), server: setOf('server'), namespace: setOf('namespace') };
}
