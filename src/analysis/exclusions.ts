import { destinationOf, inCluster } from '../argo/application.ts';
import { type Exclusion, exclusionOf } from '../argo/cm/resource-filter.ts';
import type { Application } from '../fleet/model.ts';
import type { ResourceId } from '../kube/resource.ts';
import { Memo } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';

const known = new Memo<readonly (Exclusion | undefined)[]>();

/** What each argocd-cm that may apply says of a kind: why the Application never applies it, or undefined if it does. */
export function exclusionsOf({ cms, value }: Application, resource: ResourceId): readonly (Exclusion | undefined)[] {
  const { cluster, server: written } = destinationOf(value);
  const server = cluster === inCluster.name ? inCluster.server : hasUnknown(written) ? '' : written;
  const key = `${resource.group}/${resource.kind}/${server}`;
  return known.get(cms, key, () => cms.map(({ filter }) => exclusionOf(filter, resource, server || undefined)));
}
