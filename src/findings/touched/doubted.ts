import type { Pair } from '../../diff/model.ts';
import { reasonOf } from '../doubt/classes.ts';
import type { DoubtedMatch } from '../doubt/weighed.ts';
import { textOfPart } from '../identity.ts';
import type { Gap } from './gap.ts';

/**
 * New errors that doubt kept from being findings. Those about a blank value or a stand-in's name are left out, as they
 * suggest no fault.
 */
export function newlyDoubted({ before, after }: Pair<readonly DoubtedMatch[]>): Gap[] {
  // The key leaves out object names, so that one more Application from an old faulty line is not new.
  const keyOf = ({ rule, identity, place }: DoubtedMatch) =>
    JSON.stringify([rule, place.file, identity.filter((part) => typeof part === 'string')]);
  const old = new Set(before.map(keyOf));
  return after.flatMap((match) => {
    const { rule, severity, place, identity, message, applications, premises, doubt } = match;
    const isBlank = doubt.of === 'values' && premises?.includes('empty');
    if (severity !== 'error' || doubt.of === 'stand-in' || isBlank || old.has(keyOf(match))) return [];
    return {
      place,
      identity: [rule, ...identity.map(textOfPart)],
      message: `${message} That would be an error, but ${reasonOf(doubt.assumption.kind)}.`,
      help: doubt.assumption.remedy,
      applications,
    };
  });
}
