import type { BroughtResource } from '../../analysis/resource-edits.ts';
import { isUnsettled } from '../../analysis/unsettled.ts';
import { catalogWith, definitionsOf } from '../../cluster/kinds.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import { isApiWritten } from '../../fleet/files/written.ts';
import { controllers } from '../../kube/controllers/index.ts';
import { isFamiliar, scopeOf } from '../../kube/kinds.ts';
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
  yield* retiredApi(diff, brought);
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
  const spelt = known.find((each: Kind) =>
    each.group === group
      ? isSlip(each.kind, kind)
      : each.kind === kind && (isClosed || isSlip(each.group, group) || isLeftFor(each)),
  );
  const isStrayed =
    before && scopeOf(before.group, kind) && !isFamiliar(group, '') && !known.some((each) => each.group === group);
  const meant = spelt ?? (isStrayed ? before : undefined);
  if (!meant && !isClosed) return;
  const field = [meant?.kind === kind ? 'apiVersion' : 'kind'];
  yield {
    place: resourcePlace(diff, applications, { after }, { before: field, after: field }),
    identity: ['kind', group, kind],
    message: `${isClosed ? 'Kubernetes has no' : 'Nothing else in Git defines or uses the'} kind ${kind} in ${apiVersion}, so the sync of ${describeResource(after)} will fail.`,
    help: meant
      ? `Did you mean ${meant.kind === kind ? `the group ${meant.group}` : meant.kind}?`
      : 'Correct the kind, or write the apiVersion of its CRD.',
    applications: [applications.after],
    resource: after,
    premises: ['values', 'merge'],
    field: { path: field, value: [apiVersion, kind] },
  };
}

const retiredApis = controllers.flatMap(({ retired = [] }) => retired);

/** A cluster may still run a release that serves it, as it does if Git has it on the base and not its successor. */
async function* retiredApi(diff: FleetDiff, { applications, before, after }: BroughtResource): AsyncGenerator<Match> {
  const apiVersion = stringAt(after.value, 'apiVersion');
  const retired = retiredApis.find(({ apis }) => apis.test(apiVersion));
  if (!retired || stringAt(before?.value, 'apiVersion') === apiVersion) return;
  const isUsed = (api: string) => isApiWritten(diff.base, api);
  if (!isUsed(retired.successor) || (isUsed(apiVersion) && stringAt(before?.value, 'apiVersion') !== retired.successor))
    return;
  yield {
    place: resourcePlace(diff, applications, { after }, { before: ['apiVersion'], after: ['apiVersion'] }),
    identity: ['api', apiVersion, after.kind],
    message: `${describeResource(after)} has the apiVersion ${apiVersion}, which ${retired.since} and later do not serve. Git has ${retired.successor}.`,
    help: `Write ${retired.successor}.`,
    applications: [applications.after],
    resource: after,
    premises: ['values', 'merge'],
    isLastResort: true,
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
    spoilsRender: true,
    applications: [applications.after],
    resource: after,
    premises: ['spec', 'values', 'merge'],
  };
}
