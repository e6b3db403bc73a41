import type { BroughtResource } from '../../analysis/resource-edits.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import { catalogWith, definitionsOf } from '../../cluster/kinds.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { scopeOf } from '../../kube/kinds.ts';
import { describeResource, type Kind } from '../../kube/resource.ts';
import { isBuiltInGroup, lapseOf } from '../../kube/served.ts';
import { kubernetesVersionOf } from '../../kube/versions.ts';
import { union } from '../../lists.ts';
import { isSlip, nearest } from '../../nearest.ts';
import { stringAt } from '../../yaml/value.ts';

/** The change adds a resource of a kind that no cluster is likely to have. */
export async function* unknownKind(diff: FleetDiff, brought: BroughtResource): AsyncGenerator<Match> {
  const { applications, before, after } = brought;
  const { group, kind, value } = after;
  const apiVersion = stringAt(value, 'apiVersion');
  if (apiVersion === '') return yield withoutVersion(diff, brought);
  if (group === 'kustomize.config.k8s.io' && !before) return yield unbuilt(diff, brought);
  if (before?.group === group || scopeOf(group, kind) || isUnsettled([apiVersion, kind])) return;
  const version = kubernetesVersionOf(diff.head.settings.kubernetesVersion);
  // removed-api reports an API that is no longer served.
  if (lapseOf(apiVersion, kind, version)) return;
  if ((await definitionsOf(diff.head, applications.after, after)).length > 0) return;
  const known = await catalogWith(diff.base, `like ${group}/${kind}`, (all) =>
    union(all.holdingKind(kind), group.includes('.') ? all.spelling(group) : []),
  );
  if (known.some((each) => each.group === group && each.kind === kind)) return;
  const isClosed = (isBuiltInGroup(group) || !group.includes('.')) && !version.isPastKnown;
  // The resource turns from that group to one that is spelt much like it, and that is new to Git.
  const isLeftFor = (each: Kind) => each.group === before?.group && nearest(group, [each.group]) !== undefined;
  const meant = known.find((each: Kind) =>
    each.group === group
      ? isSlip(each.kind, kind)
      : each.kind === kind && (isClosed || isSlip(each.group, group) || isLeftFor(each)),
  );
  if (!meant && !isClosed) return;
  const field = [meant?.kind === kind ? 'apiVersion' : 'kind'];
  yield {
    place: resourcePlace(diff, applications, { after }, { before: field, after: field }),
    identity: ['kind', group, kind],
    message: `${isClosed ? 'Kubernetes has no' : 'Nothing in Git defines or used the'} kind ${kind} in ${apiVersion}, so the sync of ${describeResource(after)} will fail.`,
    help: meant
      ? `Did you mean ${meant.kind === kind ? `the group ${meant.group}` : meant.kind}?`
      : 'Correct the kind, or write the apiVersion of its CRD.',
    applications: [applications.after],
    resource: after,
    premises: ['values', 'merge'],
    field: { path: field, value: [apiVersion, kind] },
  };
}

function withoutVersion(diff: FleetDiff, { applications, after }: BroughtResource): Match {
  const field = [Object.keys(after.value).find((key) => nearest(key, ['apiVersion'])) ?? 'kind'];
  return {
    place: resourcePlace(diff, applications, { after }, { before: field, after: field }),
    identity: [named(`${after.kind} ${after.name}`), 'apiVersion'],
    message: `${describeResource(after)} has no apiVersion, so its sync will fail.`,
    help: field[0] === 'kind' ? 'Add the apiVersion.' : 'Did you mean apiVersion?',
    applications: [applications.after],
    resource: after,
    premises: ['values', 'merge'],
  };
}

function unbuilt(diff: FleetDiff, { applications, after }: BroughtResource): Match {
  return {
    place: resourcePlace(diff, applications, { after }, { before: ['kind'], after: ['kind'] }),
    identity: ['kind', after.group, after.kind],
    message: `Application ${applications.after.name} applies this ${after.kind} as a manifest. No cluster has that kind, so the sync will fail.`,
    help: "Argo CD builds only a file named kustomization.yaml in the source's own folder. Rename it, or exclude it.",
    applications: [applications.after],
    resource: after,
    premises: ['spec', 'values', 'merge'],
  };
}
