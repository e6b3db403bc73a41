import page from '../../../docs/rules/data-loss.md';
import { diffFleets } from '../../diff/index.ts';
import type { Rule } from '../../findings/rule.ts';
import { entryCovers } from '../../findings/suppressions.ts';
import { resourceKey } from '../../kube/resource.ts';
import { groupBy } from '../../lists.ts';
import { sha256 } from '../../text.ts';
import { type Loss, lossesIn } from './losses.ts';
import { helpOf, messageOf } from './words.ts';

const id = 'data-loss';

export const dataLoss: Rule = {
  id,
  severity: 'error',
  page,
  needsBase: true,
  *check(fleet, base) {
    if (!base) return;
    const entries = fleet.settings.suppress.filter(({ rule }) => rule === id);
    // A finding names all that one edit deletes. What an entry accepts is kept apart, so that it is not named.
    const causeOf = ({ place, application, resource, when, uncertain }: Loss) =>
      JSON.stringify([place, when, uncertain, entries.map((each) => entryCovers(each, place, application, resource))]);
    const isContent = ({ why }: Loss) => Number(why === 'namespace');
    const diff = diffFleets(base, fleet);
    const losses = [...lossesIn(diff)].sort((a, b) => isContent(a) - isContent(b));
    for (const group of groupBy(losses, causeOf)) {
      const [{ place, when, uncertain }] = group;
      const objects = [...new Set(group.map(({ resource }) => resourceKey(resource)))].sort();
      const common = {
        place,
        identity: [sha256(objects.join('\n'))],
        severity: when === 'merge' && !uncertain ? 'error' : 'warning',
        message: messageOf(group),
        help: helpOf(diff, group),
        premises: ['merge', 'deployment'],
      } as const;
      for (const { application, resource, assumptions } of group)
        yield { ...common, applications: [application], resource, assumptions };
    }
  },
};
