import type { Assumption, AssumptionKind } from '../argo/assumption.ts';
import { withoutCredentials } from '../kube/secrets.ts';
import { groupBy } from '../lists.ts';
import { byPlace } from '../yaml/origin.ts';
import { distinctReferences, referencesTo } from './application-refs.ts';
import { reasonOf } from './doubt/classes.ts';
import type { DoubtedMatch, Undecided } from './doubt/weighed.ts';
import type { Unchecked } from './finding.ts';
import type { Match } from './match.ts';

/** What an assumption may have caused is listed under that assumption, and with its remedy. */
export function undecidedBy({ kind, detail, remedy }: Assumption, match: Match): Omit<Undecided, 'hidesApplications'> {
  const message = detail ? `${match.message} ${detail}` : match.message;
  return { ...match, code: kind, title: titleOf(kind), message, help: remedy };
}

function titleOf(kind: AssumptionKind): string {
  return reasonOf(kind).replace(/^./, (letter) => letter.toUpperCase());
}

/** The report already shows each of these: as a part that was not checked, or by naming the stand-in. */
const shownAlready: readonly AssumptionKind[] = [
  'plugin',
  'unpatched',
  'unrendered-part',
  'encrypted-values',
  'stand-in',
  'fitted-path',
  'in-cluster-secret',
  'guessed-merge',
  'guessed-branch',
];

/**
 * Lists a doubted match as not checked, unless the report shows its cause already. All blanks of one root chart become
 * one entry.
 */
export function listingOf({ doubt: { assumption }, ...match }: DoubtedMatch): Undecided[] {
  if (shownAlready.includes(assumption.kind)) return [];
  const isOfChart = assumption.kind === 'blank-values' || assumption.kind === 'guessed-values';
  const message = 'Fields that this chart leaves empty were taken to be filled in when it is installed.';
  const shown = isOfChart ? { ...match, place: assumption.place(), message } : match;
  return [{ ...undecidedBy(assumption, shown), hidesApplications: false }];
}

/** One entry for each line and reason. */
export function uncheckedOf(undecided: readonly Undecided[]): Unchecked[] {
  return groupBy(undecided, ({ place, message }) => `${place.file}:${place.line}:${message}`)
    .map((group) => {
      const [{ place, code, title, message, help, hidesApplications }] = group;
      const applications = referencesTo(group.flatMap((each) => each.applications ?? []));
      return {
        file: place.file,
        line: place.line,
        applications,
        code,
        title,
        reason: withoutCredentials(message),
        help: withoutCredentials(help),
        hidesApplications,
      };
    })
    .sort(byPlace);
}

/** All that is not checked for one reason, and so has one remedy. */
export interface UncheckedGroup extends Pick<Unchecked, 'title' | 'help' | 'applications'> {
  entries: readonly Unchecked[];
}

/** The largest group first. */
export function groupUnchecked(unchecked: readonly Unchecked[]): UncheckedGroup[] {
  return groupBy(unchecked, ({ code, help }) => `${code}\n${help}`)
    .map((entries) => {
      const [{ title, help }] = entries;
      return { title, help, entries, applications: distinctReferences(entries.flatMap((each) => each.applications)) };
    })
    .sort((a, b) => b.entries.length - a.entries.length);
}
