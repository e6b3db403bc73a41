import { isUnsettled } from '../../analysis/unsettled.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { middlewareAnnotation, middlewareId, middlewareKinds } from '../../kube/controllers/traefik.ts';
import { type Field, fieldsWithFilesOf } from '../../kube/fields.ts';
import { valuesKind } from '../../kube/release-values.ts';
import { describeResource, type Resource } from '../../kube/resource.ts';
import { isSlip, nearest } from '../../nearest.ts';
import type { KeyPath } from '../../yaml/value.ts';
import type { Fit, Mismatch } from './mismatch.ts';

const provider = 'kubernetescrd';

/** An Ingress, a route or Traefik's own settings name a Middleware of Traefik, but not with its namespace and provider as Traefik knows it. */
export const middlewareNames: Fit = {
  async mismatchesOf(cluster, { resource }) {
    const written = middlewaresIn(resource).filter(
      ({ item }) =>
        /^[\w-]+(@\w+)?$/.test(item) && nearest(item.split('@')[1] ?? provider, [provider]) && !isUnsettled(item),
    );
    if (written.length === 0) return [];
    const all = (await Promise.all(middlewareKinds.map((kind) => cluster.instancesOf(kind)))).flat();
    const found: Mismatch[] = [];
    for (const { item, path } of written.filter(
      ({ item }) => !all.some((each) => middlewareId(each.resource) === item),
    )) {
      const [bare = ''] = item.split('@');
      const namespace = await namespaceIn(cluster, bare);
      const isNamed = (name: string) =>
        namespace && name !== bare ? bare === `${namespace}-${name}` : `-${bare}`.endsWith(`-${name}`);
      const misspelt = all.find(
        (each) => isSlip(middlewareId(each.resource), item) || middlewareId(each.resource).startsWith(`${bare}@`),
      );
      const meant = misspelt ?? all.find((each) => isNamed(each.resource.name));
      if (!meant) continue;
      found.push({
        key: `middleware ${item}`,
        message: `${describeResource(resource)} names the middleware ${item}, which nothing in Git provides. Traefik will not serve its routes without it.`,
        help: `Did you mean ${middlewareId(meant.resource)}?`,
        path,
        other: { ...meant, path: ['metadata', 'name'] },
        absentIn: misspelt || meant.resource.name === bare ? undefined : namespace,
      });
    }
    return found;
  },
};

function middlewaresIn(resource: Resource): { item: string; path: KeyPath }[] {
  const isOfMiddlewares = ({ key, name, value }: Field) =>
    key === middlewareAnnotation || (/\.middlewares(\.name)?$/.test(name) && String(value).endsWith(`@${provider}`));
  return (/^(Ingress|ConfigMap)/.test(resource.kind) || resource.kind === valuesKind ? fieldsWithFilesOf(resource) : [])
    .filter((field) => typeof field.value === 'string' && isOfMiddlewares(field))
    .flatMap(({ path, value }) =>
      String(value)
        .split(',')
        .map((item) => ({ item: item.trim(), path })),
    );
}

/** The longest start of `namespace-name` that is the destination of an Application. */
async function namespaceIn(cluster: Cluster, id: string): Promise<string | undefined> {
  const starts = Array.from(id.matchAll(/-/g), ({ index }) => id.slice(0, index));
  for (const start of starts.reverse()) if ((await cluster.deployingTo(start)).length > 0) return start;
  return undefined;
}
