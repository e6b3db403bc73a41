import page from '../../../docs/rules/lost-value.md';
import type { Rule } from '../../findings/rule.ts';
import { samePlace } from '../../yaml/origin.ts';
import { mistypedKeys } from './mistyped.ts';
import { replacedValues } from './replaced.ts';
import { helmSources } from './sources.ts';
import { strandedValues } from './stranded.ts';
import { eatenDollars } from './substituted.ts';
import { unreadKeyMatches } from './umbrella.ts';

export const lostValue: Rule = {
  id: 'lost-value',
  severity: 'warning',
  page,
  needsBase: 'partly',
  *application(application, { fleet, diff }) {
    for (const each of helmSources([application])) {
      yield* eatenDollars(fleet, each);
      yield* replacedValues(fleet, diff, each);
    }
  },
  line: unreadKeyMatches,
  async *change(diff) {
    const stranded = await strandedValues(diff);
    yield* stranded;
    for await (const match of mistypedKeys(diff))
      if (!stranded.some(({ place }) => samePlace(place, match.place))) yield match;
  },
};
