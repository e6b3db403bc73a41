import { expand, literalTemplate, type RegisteredCluster } from '../../appset/index.ts';
import { lentPath, sourceValues } from '../../argo/application.ts';
import { argoKindOf } from '../../argo/objects.ts';
import type { Resource } from '../../kube/resource.ts';
import { limits } from '../../limits.ts';
import { type Identity, inferUrls, repoKey, unknownUrl } from '../../repo/identity.ts';
import { isObject, type Json, type JsonObject, listAt, stringAt, stringsAt } from '../../yaml/value.ts';
import type { Context } from '../context.ts';
import type { Root } from '../model.ts';

interface Use {
  url: string;
  path: string;
}

/**
 * Adds the URLs whose paths exist here: that of a fork's upstream, of a mirror, or of this repository before a rename.
 * A URL that only a cluster knows can never be confirmed, so it is always judged by its paths.
 */
export function withInferredUrls(
  roots: readonly Root[],
  clusters: readonly RegisteredCluster[],
  context: Context,
): Identity {
  const { identity } = context;
  const resources = roots.flatMap((root) => root.resources);
  const ofKind = (kind: string) => resources.filter((resource) => argoKindOf(resource) === kind);
  const generated = (set: Resource) =>
    expand(set, {
      ...context,
      locality: () => 'assumed',
      clusters,
      clustersComplete: false,
      budget: limits.applications,
    }).applications;
  const isKnown = ({ url }: Use) => identity.urls.has(repoKey(url));

  const sets = ofKind('ApplicationSet');
  let uses = [
    ...[...ofKind('Application'), ...sets.map(literalTemplate)].flatMap(({ value }) => sourceUses(value)),
    ...sets.flatMap(({ value }) => generatorUses(listAt(value, 'spec', 'generators'))),
  ];
  if (!uses.some(isKnown)) uses = uses.concat(sets.flatMap(generated).flatMap(({ value }) => sourceUses(value)));
  const hasKnown = uses.some(isKnown);
  // Beside a URL that is known to be ours, one folder with a common name, such as manifests, proves nothing.
  const isMostUsed = (key: string) => uses.filter(({ url }) => repoKey(url) === key).length * 2 > uses.length;
  const least = (key: string) => (!hasKnown || key === unknownUrl || isMostUsed(key) ? 1 : 2);
  const open = uses.filter((use) => !isKnown(use));
  const inferred = [context.repo, identity.base].flatMap((repo) => (repo ? [...inferUrls(repo, open, least)] : []));
  return { ...identity, inferred: new Set(inferred) };
}

function sourceUses(application: JsonObject): Use[] {
  const sources = sourceValues(application);
  const valueFiles = sources.flatMap((source) => stringsAt(source, 'helm', 'valueFiles'));
  return sources
    .filter((source) => stringAt(source, 'chart') === '')
    .flatMap((source) => {
      const lent = valueFiles.flatMap((file) => lentPath(source, file) ?? []);
      return [stringAt(source, 'path'), ...lent].map((path) => ({ url: stringAt(source, 'repoURL'), path }));
    });
}

function generatorUses(generators: readonly Json[]): Use[] {
  return generators.filter(isObject).flatMap((generator) => [
    ...[...listAt(generator, 'git', 'directories'), ...listAt(generator, 'git', 'files')].map((item) => ({
      url: stringAt(generator, 'git', 'repoURL'),
      path: stringAt(item, 'path'),
    })),
    ...['matrix', 'merge'].flatMap((kind) => generatorUses(listAt(generator, kind, 'generators'))),
  ]);
}
