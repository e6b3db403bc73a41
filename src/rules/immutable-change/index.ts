import page from '../../../docs/rules/immutable-change.md';
import { syncOptionsPath } from '../../argo/application.ts';
import { diffFleets } from '../../diff/index.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { ownPlace, resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match, Rule } from '../../findings/rule.ts';
import { groupBy } from '../../lists.ts';
import { placeOf } from '../../yaml/origin.ts';
import { formatPath } from '../../yaml/value.ts';
import { sentRefusals } from './ignored.ts';
import { oddsOf } from './odds.ts';
import { undeletableNamespaces } from './system-namespaces.ts';
import { type Update, updatesIn } from './updates.ts';
import { wordsOf } from './words.ts';

export const immutableChange: Rule = {
  id: 'immutable-change',
  severity: 'error',
  page,
  needsBase: true,
  async *check(fleet, base) {
    if (!base) return;
    const diff = diffFleets(base, fleet);
    for (const matches of await Promise.all(updatesIn(diff).map((update) => matchesOf(diff, update)))) yield* matches;
    yield* undeletableNamespaces(diff);
  },
};

async function matchesOf(diff: FleetDiff, update: Update): Promise<Match[]> {
  const { applications, resources, unedited, isLater } = update;
  const [application, { before, after }] = [applications.after, resources];
  const matches = (await sentRefusals(application, before, after)).flatMap((refusal): Match[] => {
    const odds = oddsOf(diff, update, refusal);
    if (!odds) return [];
    const place =
      unedited === 'option'
        ? ownPlace(diff, applications, { before: syncOptionsPath, after: syncOptionsPath })
        : resourcePlace(diff, applications, resources, { before: refusal.path, after: refusal.path });
    const field = placeOf(after.origin, ...refusal.path);
    return [
      {
        place,
        identity: [named(`${after.kind} ${after.name}`), formatPath(refusal.field)],
        severity: odds.severity,
        ...wordsOf({ ...refusal, ...odds, before, after, unedited, isLater }),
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
