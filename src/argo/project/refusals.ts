import { RE2JS, RE2JSException } from 're2js';
import { hasUnknown, unknown } from '../../template/unknown.ts';
import { type Origin, originOf } from '../../yaml/origin.ts';
import { type Destination, inCluster } from '../application.ts';
import { matchGlob, matchPath, matchUrlGlob } from '../glob.ts';
import type { DestinationEntry, KindEntry, Project } from './project.ts';
import { type Registration, unlessPlaceholder } from './registry.ts';

/**
 * Argo CD's own matching, in three values: what depends on an unknown may go either way. Each function gives a refusal
 * only when there is one whichever way that is.
 */
type Answer = boolean | undefined;

export interface ProjectRefusal {
  /** The field of the project's `spec` that refuses. */
  field: Exclude<keyof Project, 'name' | 'definition' | 'clusters'>;
  /** An entry forbids it, as opposed to none allowing it. */
  forbidden: boolean;
  /** Of that entry, or else of the field. */
  origin: Origin;
}

function unlisted({ definition }: Project, field: ProjectRefusal['field']): ProjectRefusal {
  return { field, forbidden: false, origin: originOf(definition.origin, 'spec', field) };
}

const isNegated = (pattern: string) => pattern.startsWith('!');

/** `!x` matches all but x, and so allows it. */
function matches(pattern: string, text: string, match = matchGlob): Answer {
  if (pattern === '*') return true;
  if (hasUnknown(pattern) || hasUnknown(text)) return undefined;
  return isNegated(pattern) ? !match(pattern.slice(1), text) : match(pattern, text);
}

export function sourceRefusal(project: Project, repoURL: string): ProjectRefusal | undefined {
  const url = normalizeUrl(unlessPlaceholder(repoURL));
  let mayAllow = false;
  for (const { url: pattern, origin } of project.sourceRepos) {
    const normal = isNegated(pattern) ? `!${normalizeUrl(pattern.slice(1))}` : normalizeUrl(pattern);
    const answer = matches(normal, url, matchUrlGlob);
    if (answer === false && isNegated(pattern)) return { field: 'sourceRepos', forbidden: true, origin };
    mayAllow ||= answer !== false;
  }
  return mayAllow ? undefined : unlisted(project, 'sourceRepos');
}

/** Argo CD's spelling of a URL or a pattern. It passes through Go's `net/url`, which escapes braces. */
export function normalizeUrl(written: string): string {
  const url = written.trim().toLowerCase();
  const isScp = /^[^/:]*@[^@]+$/.test(url);
  return (isScp ? url.replace(':', '/') : url)
    .replace(/\.git$/, '')
    .replace(/^ssh:\/\//, '')
    .replaceAll('{', '%7B');
}

export function destinationRefusal(
  project: Project,
  destination: Destination,
  namespace: string,
): ProjectRefusal | undefined {
  const text = unlessPlaceholder(namespace);
  const refusals = clustersAt(destination, project.clusters).map((cluster) => refusalOn(project, cluster, text));
  return refusals.includes(undefined) ? undefined : refusals[0];
}

/** What is known of a destination's cluster. An entry may match its name or its server, whichever the Application gives. */
interface Cluster {
  name(pattern: string): Answer;
  server(pattern: string): Answer;
  project?: string;
}

function clustersAt(destination: Destination, registered: readonly Registration[]): Cluster[] {
  const [name, server] = [unlessPlaceholder(destination.name), unlessPlaceholder(destination.server)];
  const exactly = (text: string) => (pattern: string) => pattern !== '' && matches(pattern, text);
  const known = registered.filter((each) => (server ? each.address === server : each.name === name));
  if (known.length > 0 && !hasUnknown([name, server]))
    return known.map((each) => ({ name: exactly(each.name), server: exactly(each.address), project: each.project }));
  // Its other half is in a Secret that Git does not show, so it can be anything that no other cluster has.
  const unseen = (field: 'name' | 'address') => (pattern: string) =>
    !hasUnknown([name, server]) && registered.some((each) => each[field] === pattern && !hasUnknown(pattern))
      ? false
      : exactly(unknown(field))(pattern);
  // Such a Secret can rename the local cluster too.
  const localName = (pattern: string) => {
    const answer = exactly(inCluster.name)(pattern);
    return answer || isNegated(pattern) ? answer : unseen('name')(pattern);
  };
  if (server) return [{ name: server === inCluster.server ? localName : unseen('name'), server: exactly(server) }];
  return [{ name: exactly(name), server: name === inCluster.name ? exactly(inCluster.server) : unseen('address') }];
}

function refusalOn(project: Project, cluster: Cluster, namespace: string): ProjectRefusal | undefined {
  let mayAllow = false;
  for (const entry of project.destinations) {
    const effects = possible(cluster.name(entry.name)).flatMap((name) =>
      possible(cluster.server(entry.server)).flatMap((server) =>
        possible(matches(entry.namespace, namespace)).map((inside) => effectOf(entry, name, server, inside)),
      ),
    );
    if (effects.every((effect) => effect === 'forbids'))
      return { field: 'destinations', forbidden: true, origin: entry.origin };
    mayAllow ||= effects.includes('allows');
  }
  if (!mayAllow) return unlisted(project, 'destinations');
  const isForeign = cluster.project !== undefined && cluster.project !== project.name && !hasUnknown(cluster.project);
  const field = 'permitOnlyProjectScopedClusters';
  return project[field] && isForeign ? unlisted(project, field) : undefined;
}

function possible(answer: Answer): boolean[] {
  return answer === undefined ? [true, false] : [answer];
}

/** The three negations are not alike: see the table on the page of project-violation. */
function effectOf(entry: DestinationEntry, name: boolean, server: boolean, namespace: boolean) {
  if ((name || server) && namespace) return 'allows';
  const forbids =
    (!name && isNegated(entry.name)) ||
    (!server && isNegated(entry.server) && namespace) ||
    (!namespace && isNegated(entry.namespace) && server);
  return forbids ? 'forbids' : 'none';
}

export function kindRefusal(
  project: Project,
  resource: Record<'group' | 'kind' | 'name', string>,
  scope: 'cluster' | 'namespace',
): ProjectRefusal | undefined {
  const covers = (entry: KindEntry): Answer => {
    const fields =
      scope === 'cluster' && entry.name ? (['kind', 'group', 'name'] as const) : (['kind', 'group'] as const);
    const answers = fields.map((field) =>
      hasUnknown(entry[field]) || hasUnknown(resource[field]) ? undefined : matchPath(entry[field], resource[field]),
    );
    return answers.includes(false) ? false : answers.every(Boolean) || undefined;
  };
  const [whitelist, blacklist] = [`${scope}ResourceWhitelist`, `${scope}ResourceBlacklist`] as const;
  const forbidding = project[blacklist].find(covers);
  if (forbidding) return { field: blacklist, forbidden: true, origin: forbidding.origin };
  return project[whitelist]?.every((entry) => covers(entry) === false) ? unlisted(project, whitelist) : undefined;
}

/** For an Application that lives outside the namespace of its project, which is Argo CD's. */
export function sourceNamespaceRefusal(project: Project, namespace: string): ProjectRefusal | undefined {
  const isAdmitted = project.sourceNamespaces.some((pattern) => admitsNamespace(pattern, namespace));
  return isAdmitted ? undefined : unlisted(project, 'sourceNamespaces');
}

/** Whether an entry of `sourceNamespaces` matches, or may. */
export function admitsNamespace(pattern: string, namespace: string): boolean {
  return /^\/.*\/$/.test(pattern)
    ? mayMatchExpression(pattern.slice(1, -1), namespace)
    : hasUnknown(unlessPlaceholder(pattern)) || matchGlob(pattern, namespace);
}

/** Argo CD's engine also has look-arounds, which RE2 cannot judge. */
function mayMatchExpression(expression: string, text: string): boolean {
  try {
    return RE2JS.compile(expression).matcher(text).find();
  } catch (error) {
    if (error instanceof RE2JSException) return true;
    throw error;
  }
}
