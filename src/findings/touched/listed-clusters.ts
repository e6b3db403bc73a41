import { resourceAbsenceTest } from '../../diff/coverage.ts';
import { hunksOf, placeIn } from '../../diff/hunks.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { type ClusterSecret, clusterNameOf } from '../../fleet/cluster-secrets.ts';
import type { Resource } from '../../kube/resource.ts';
import { placeOf } from '../../yaml/origin.ts';
import type { Gap } from './gap.ts';

/**
 * Clusters whose Secret the change removes while the `clusters` setting still lists them. We go on generating their
 * Applications, but Argo CD will drop those.
 */
export function unregisteredClusters(diff: FleetDiff): Gap[] {
  const { base, head } = diff;
  const { settingsOrigin } = head;
  if (!settingsOrigin) return [];
  return (head.settings.clusters ?? []).flatMap(({ name }, index) => {
    const secret = base.clusterSecrets.find((each) => clusterNameOf(each) === name);
    if (!secret || mayRemain(diff, secret)) return [];
    const [hunk] = hunksOf(diff, placeOf(secret.origin).file);
    return {
      place: placeOf(settingsOrigin, 'clusters', index),
      identity: ['cluster', name],
      message: `After this change no Secret in Git registers cluster ${name}, yet the settings list it. Its Applications were checked as if it stayed, but Argo CD drops those that a cluster generator makes, and cannot sync the others.`,
      help: 'Restore the Secret, with the label argocd.argoproj.io/secret-type: cluster. If the cluster is retired, take it out of clusters too. If it is now registered outside Git, suppress this finding.',
      related: hunk ? [{ place: placeIn(diff, hunk), label: 'the edit' }] : [],
      applications: head.applications.filter(({ cluster }) => cluster === name),
      isAvoidable: true,
    };
  });
}

/**
 * The cluster may still be registered: the head has its Secret, has a new one with a hidden name, or could not render
 * the source of the old one.
 */
function mayRemain({ base, head, compared }: FleetDiff, secret: ClusterSecret): boolean {
  const isNew = ({ secretName }: ClusterSecret) => !base.clusterSecrets.some((old) => old.secretName === secretName);
  const mayBeIt = (each: ClusterSecret) =>
    clusterNameOf(each) === clusterNameOf(secret) ||
    (each.name === undefined && (each.secretName === secret.secretName || isNew(each)));
  if (head.clusterSecrets.some(mayBeIt)) return true;
  const isIt = ({ origin }: Resource) => origin === secret.origin;
  for (const { before, after } of compared) {
    const resource = before.resources.find(isIt);
    if (resource) return !resourceAbsenceTest([before, base], [after, head])(resource);
  }
  const root = base.roots.find(({ resources }) => resources.some(isIt));
  return head.roots.some(({ path, problems }) => path === root?.path && problems.length > root.problems.length);
}
