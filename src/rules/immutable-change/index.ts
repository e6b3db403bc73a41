import page from '../../../docs/rules/immutable-change.md';
import { syncOptionsPath } from '../../argo/application.ts';
import type { FleetDiff } from '../../diff/model.ts';
import { ownPlace, resourcePlace } from '../../diff/place.ts';
import { named } from '../../findings/identity.ts';
import type { Match } from '../../findings/match.ts';
import type { Rule } from '../../findings/rule.ts';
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
  async *change(diff) {
    for (const matches of await Promise.all((await updatesIn(diff)).map((update) => matchesOf(diff, update))))
      yield* matches;
    yield* undeletableNamespaces(diff);
  },
};

async function matchesOf(diff: FleetDiff, update: Update): Promise<Match[]> {
  const { applications, resources, unedited, isLater } = update;
  const [application, { before, after }] = [applications.after, resources];
  const refusals = await sentRefusals(application, before, after);
  const allOdds = await Promise.all(refusals.map((refusal) => oddsOf(diff, update, refusal)));
  const matches = refusals.flatMap((refusal, index): Match[] => {
    const odds = allOdds[index];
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
        neighbours: [...(update.keeper ? [update.keeper] : []), ...(odds.classes ?? [])],
      },
    ];
  });
  // One label can reach both the selector and the claim templates.
  return groupBy(matches, ({ place, severity }) => JSON.stringify([place, severity])).map(([first]) => first);
}
