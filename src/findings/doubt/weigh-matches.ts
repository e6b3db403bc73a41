import { restsOn } from '../../argo/assumption.ts';
import { argoKindOf } from '../../argo/objects.ts';
import { type Severity, severities } from '../../config/settings.ts';
import type { Fleet } from '../../fleet/model.ts';
import { groupBy } from '../../lists.ts';
import type { Match, RatedMatch } from '../match.ts';
import type { Rule } from '../rule.ts';
import { type Doubt, greatest, reasonOf } from './classes.ts';
import { doubtsOn } from './evidence.ts';
import type { WeighedMatches } from './weighed.ts';

/** Lowers or sets aside each match on which a doubt bears. */
export function weighMatches(matches: readonly Match[], rule: Rule, fleet: Fleet): WeighedMatches {
  const weighed: WeighedMatches = { rated: [], doubted: [] };
  const usual = rule.severity === 'off' ? 'error' : rule.severity;
  for (const [match, doubts] of matches.flatMap((each) => byDoubt(each, fleet))) {
    // A patch that was not applied here could undo a fix to this text.
    const fix = match.applications?.some((each) => restsOn(each, 'unpatched')) ? undefined : match.fix;
    const own = { ...match, fix, severity: match.severity ?? usual };
    const doubt = greatest(rule.survivesDoubt ? doubts.map(mildened) : doubts);
    if (doubt?.effect === 'unchecked') weighed.doubted.push({ ...own, rule: rule.id, doubt });
    else weighed.rated.push(doubt ? lowered(own, doubt) : own);
  }
  return weighed;
}

/**
 * For a rule with `survivesDoubt`: lowers only to a warning, unless the root is off or two stand-ins cannot be
 * compared.
 */
function mildened(doubt: Doubt): Doubt {
  return doubt.of === 'off' || doubt.assumption.kind === 'other-stand-in' ? doubt : { ...doubt, effect: 'warning' };
}

/**
 * Splits a match into groups of Applications with the same doubts. One that needs all its Applications to exist stays
 * whole.
 */
function byDoubt(match: Match, fleet: Fleet): [Match, Doubt[]][] {
  const { applications = [], premises = [], object } = match;
  if (match.isSettled) return [[match, []]];
  if (object || applications.length === 0) return [[match, doubtsOn(match, undefined, fleet)]];
  const each = applications.map((application) => ({ application, doubts: doubtsOn(match, application, fleet) }));
  if (premises.includes('existence')) return [[match, each.flatMap(({ doubts }) => doubts)]];
  return groupBy(each, ({ doubts }) => doubts.map(({ of, effect }) => `${of} ${effect}`).join()).map((group) => [
    { ...match, applications: group.map(({ application }) => application) },
    group[0].doubts,
  ]);
}

/**
 * Lowers the severity, and adds a related place that says why. `warnsIfNew` keeps a new fault a warning, except one
 * about a stand-in, one that needs an Application to exist which is left out on purpose, and one in an exported file.
 */
export function lowered(match: RatedMatch, { assumption, of, effect }: Doubt): RatedMatch {
  const most: Severity = effect === 'warning' ? 'warning' : 'notice';
  if (severities.indexOf(match.severity) >= severities.indexOf(most)) return match;
  const { kind, detail, isLeftOut, isExport } = assumption;
  const isOfArgoObject = match.resource ? argoKindOf(match.resource) : match.object;
  const staysLow =
    of === 'stand-in' ||
    (isLeftOut && match.premises?.includes('existence')) ||
    (isExport && isOfArgoObject && assumption.place().file === match.place.file);
  // A new notice is raised to a warning again, and the words must fit both.
  const would = match.severity === 'error' ? 'would be an error, but' : 'may be fine, since';
  const label = `${would} ${reasonOf(kind)}${detail ? `. ${detail}` : ''}`;
  return {
    ...match,
    severity: most,
    warnsIfNew: !staysLow,
    related: [{ place: assumption.place(), label }, ...(match.related ?? [])],
  };
}
