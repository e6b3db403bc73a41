import { type Holder, placeholderAssumptions } from '../argo/placeholder.ts';
import type { Match } from '../findings/rule.ts';
import type { Place } from '../yaml/origin.ts';

/** For a match about a text that is wrong as it stands, but may hold a placeholder. */
export function unlessFilledIn(text: string, place: Place, holder?: Holder): Pick<Match, 'premises' | 'assumptions'> {
  const assumptions = placeholderAssumptions(text, () => place, holder);
  return assumptions.length > 0 ? { premises: ['values'], assumptions } : {};
}
