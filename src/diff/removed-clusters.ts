import { destinationOf, inCluster } from '../argo/application.ts';
import { type Registration, registrationsIn } from '../argo/project/registry.ts';
import type { Application, Fleet } from '../fleet/model.ts';
import { once } from '../memo.ts';
import { hasUnknown } from '../template/unknown.ts';
import { type Manifest, manifestsIn } from '../yaml/documents.ts';
import { editedPaths } from './hunks.ts';
import type { FleetDiff } from './model.ts';

type Fleets = Pick<FleetDiff, 'base' | 'head'>;

/** A cluster, and the Secret or the values that register it. */
type Registered = Registration & { manifest: Manifest };

const known = new WeakMap<Fleets, { old: Registered[]; now: Registered[] }>();

/** What registers an Application's cluster on the base, if the change leaves nothing that does. */
export function lostRegistrationsOf(fleets: Fleets, { value }: Application): Manifest[] {
  const { name, server, cluster } = destinationOf(value);
  if (cluster === inCluster.name || hasUnknown([name, server])) return [];
  const { old, now } = once(known, fleets, () => ({
    old: clustersIn(fleets.base, editedPaths(fleets)),
    now: clustersIn(fleets.head, editedPaths(fleets)),
  }));
  const [field, wanted] = server ? (['address', server] as const) : (['name', name] as const);
  // The Secret may have been sealed, so that Git no longer shows which cluster it is for.
  const hidden = (side: readonly Registered[]) => side.filter((each) => hasUnknown(each[field])).length;
  if (now.some((each) => each[field] === wanted) || hidden(now) > hidden(old)) return [];
  return old.filter((each) => each[field] === wanted).map(({ manifest }) => manifest);
}

/** Files count whether or not anything deploys them, since credentials are often applied by hand. */
function clustersIn({ repo, roots, followed }: Fleet, edited: ReadonlySet<string>): Registered[] {
  const secrets = [...roots, ...followed].flatMap(({ resources }) =>
    resources.filter(({ kind }) => kind.endsWith('Secret')),
  );
  const written = [...edited]
    .filter((path) => /\.ya?ml$/.test(path) && /secret-type|clusterCredentials/.test(repo.text(path)))
    .flatMap((path) => repo.documents(path).flatMap(manifestsIn));
  return [...secrets, ...written].flatMap((manifest) =>
    registrationsIn(manifest).flatMap((each) => (each.type === 'cluster' ? { ...each, manifest } : [])),
  );
}
