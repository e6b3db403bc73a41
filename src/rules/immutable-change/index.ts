import page from '../../../docs/rules/immutable-change.md';
import { diffFleets } from '../../diff/index.ts';
import type { FleetDiff, Pair } from '../../diff/model.ts';
import { resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match, Rule } from '../../findings/rule.ts';
import type { Application, Fleet } from '../../fleet/model.ts';
import { type Resource, resourceKey } from '../../kube/resource.ts';
import { kubernetesVersionOf } from '../../kube/versions.ts';
import { groupBy } from '../../lists.ts';
import { compareVersions } from '../../text.ts';
import { placeOf } from '../../yaml/origin.ts';
import { at, formatPath, sameValue, stringAt } from '../../yaml/value.ts';
import { sentRefusals } from './ignored.ts';
import { presenceOf, type Refusal } from './refusals.ts';
import { wordsOf } from './words.ts';

/** An object that stays in the cluster, and that a sync is to edit. */
interface Update {
  applications: Pair<Application>;
  resources: Pair<Resource>;
}

const dependOnCluster: readonly Refusal['reason'][] = ['grows', 'pins-address', 'replaced-claim'];

export const immutableChange: Rule = {
  id: 'immutable-change',
  severity: 'error',
  page,
  needsBase: true,
  async *check(fleet, base) {
    if (!base) return;
    const diff = diffFleets(base, fleet);
    for (const matches of await Promise.all([...updatesIn(diff)].map((update) => matchesOf(diff, update))))
      yield* matches;
  },
};

/** An object that another Application takes over, as after a rename, is edited by that one. */
function* updatesIn({ changes }: FleetDiff): Generator<Update> {
  for (const change of changes) {
    for (const { action, before, after, heir } of change.resources) {
      if (!before || !change.before || before.name === '' || action === 'delete' || heir?.shared) continue;
      const application = heir?.application ?? change.after;
      const edited = (after ? [after] : (heir?.application.resources ?? [])).findLast(
        (each) => resourceKey(each) === resourceKey(before),
      );
      if (application && edited && !sameValue(before.value, edited.value))
        yield { applications: { before: change.before, after: application }, resources: { before, after: edited } };
    }
  }
}

async function matchesOf(diff: FleetDiff, { applications, resources }: Update): Promise<Match[]> {
  const [application, { before, after }] = [applications.after, resources];
  const presence = presenceOf(application.value, before, after);
  if (presence === 'gone') return [];
  const { minor } = kubernetesVersionOf(diff.head.settings.kubernetesVersion);
  const matches = (await sentRefusals(application, before, after)).flatMap((refusal): Match[] => {
    const expands = refusal.reason === 'grows' ? allowsExpansion(diff.head, application, after) : undefined;
    if (expands || (refusal.acceptedFrom && compareVersions(minor, refusal.acceptedFrom) >= 0)) return [];
    const [isFixedSize, mayBeGone] = [expands === false, presence === 'maybe'];
    const isCertain = !mayBeGone && (isFixedSize || !dependOnCluster.includes(refusal.reason));
    const place = resourcePlace(diff, applications, resources, { before: refusal.path, after: refusal.path });
    const field = placeOf(after.origin, ...refusal.path);
    return [
      {
        place,
        identity: [named(`${after.kind} ${after.name}`), formatPath(refusal.field)],
        severity: isCertain ? 'error' : 'warning',
        ...wordsOf({ ...refusal, before, after, isFixedSize, mayBeGone }),
        related: field.file === place.file && field.line === place.line ? [] : [{ place: field, label: 'the field' }],
        applications: [application],
        resource: after,
        premises: ['merge'],
        edit: applications,
      },
    ];
  });
  // One label can reach both the selector and the claim templates.
  return groupBy(matches, ({ place, severity }) => JSON.stringify([place, severity])).map(([first]) => first);
}

/** Undefined when the claim's class is not deployed from Git to the same cluster. */
function allowsExpansion({ applications }: Fleet, { argocd, cluster }: Application, claim: Resource) {
  const className = stringAt(claim.value, 'spec', 'storageClassName');
  const classes = applications
    .filter((each) => each.argocd === argocd && each.cluster === cluster)
    .flatMap(({ resources }) => resources.filter(({ kind, name }) => kind === 'StorageClass' && name === className));
  return classes.length > 0 ? classes.some(({ value }) => at(value, 'allowVolumeExpansion') === true) : undefined;
}
