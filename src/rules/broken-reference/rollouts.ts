import type { ResourceEdit } from '../../analysis/resource-edits.ts';
import { clusterOf } from '../../cluster/cluster.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { referencesOf } from '../../kube/references.ts';
import { describeResource } from '../../kube/resource.ts';
import { at, stringAt, stringsAt } from '../../yaml/value.ts';

/** A Deployment stopped its old pod first, and now starts the new one while that still has their volume. */
export async function* contestedClaims(diff: FleetDiff, edit: ResourceEdit): AsyncGenerator<Match> {
  const { applications, before, after } = edit;
  const path = ['spec', 'strategy', 'type'];
  if (!after || !applications.after || stringAt(before.value, ...path) !== 'Recreate') return;
  const surge = at(after.value, 'spec', 'strategy', 'rollingUpdate', 'maxSurge');
  if (stringAt(after.value, ...path) === 'Recreate' || /^0%?$/.test(String(surge))) return;
  if (/"(nodeName|nodeSelector|nodeAffinity|podAffinity)"/.test(JSON.stringify(after.value))) return;
  const cluster = clusterOf(diff.head, applications.after);
  for (const { target } of referencesOf(after).filter((each) => each.target.kind === 'PersistentVolumeClaim')) {
    const [claim] = await cluster.holdersOf(target);
    if (!/^ReadWriteOnce(Pod)?$/.test(stringsAt(claim?.resource.value, 'spec', 'accessModes').join())) continue;
    // A volume on one node keeps both pods there.
    if (/local|hostpath|lvm|zfs|manual/.test(stringAt(claim?.resource.value, 'spec', 'storageClassName'))) continue;
    if (['volumeName', 'selector'].some((field) => at(claim?.resource.value, 'spec', field))) continue;
    yield {
      place: resourcePlace(diff, applications, edit, { before: path, after: path }),
      identity: [named(`${after.kind} ${after.name}`), 'spec.strategy'],
      message: `After this change ${describeResource(after)} starts a new pod before it stops the old one, but only one node can mount ${describeResource(target)}. A rollout to another node will hang.`,
      help: 'Keep the strategy Recreate, or set maxSurge to 0.',
      applications: [applications.after],
      resource: after,
      premises: ['values', 'merge'],
    };
    return;
  }
}
