import type { Assumption } from '../argo/assumption.ts';
import { type Severity, severities } from '../config/settings.ts';
import { type Application, type Fleet, isWhole, sourceOf } from '../fleet/model.ts';
import { groupBy } from '../lists.ts';
import { placeOf } from '../yaml/origin.ts';
import { certainty, greatest, onPremise, type Verdict } from './certainty.ts';
import type { RatedMatch } from './merge.ts';
import type { Match, Premise } from './rule.ts';
import { type Undecided, undecidedBy } from './unchecked.ts';

export interface WeighedMatches {
  rated: RatedMatch[];
  /** Those that an assumption could itself have caused. */
  listed: Undecided[];
}

/** Applies the table of assumptions to what a rule found. */
export function weighMatches(matches: readonly Match[], severity: Severity, fleet: Fleet): WeighedMatches {
  const weighed: WeighedMatches = { rated: [], listed: [] };
  for (const [match, verdict] of matches.flatMap((each) => verdictsOn(each, fleet))) {
    const fix = match.fix && match.applications?.some(withholdsFixes) ? undefined : match.fix;
    const own = { ...match, fix, severity: match.severity ?? severity };
    if (verdict.effect === 'listed')
      weighed.listed.push({ ...undecidedBy(verdict.assumption, match), hidesApplications: false });
    else if (verdict.effect === 'stands') weighed.rated.push(own);
    else if (verdict.effect !== 'moot') weighed.rated.push(lowered(own, verdict.effect, verdict.assumption));
  }
  return weighed;
}

function withholdsFixes({ assumptions }: Application): boolean {
  return assumptions.some(({ kind }) => certainty[kind].withholdsFixes);
}

/** Each Application has its own verdict, unless the match needs them all to exist. */
function verdictsOn(match: Match, fleet: Fleet): [Match, Verdict][] {
  const { applications = [], premises = [], assumptions = [], object } = match;
  if (match.isSettled) return [[match, { effect: 'stands' }]];
  const under = (assumptionsFor: (premise: Premise | 'any') => readonly Assumption[]) =>
    greatest(['any' as const, ...premises].map((each) => onPremise([...assumptions, ...assumptionsFor(each)], each)));
  if (object) return [[match, under(() => object.assumptions)]];
  if (applications.length === 0) return [[match, under(() => fleet.fileAssumptions.get(match.place.file) ?? [])]];
  const each = applications.map((application) => ({
    application,
    verdict: under((premise) => assumptionsBehind(premise, application, match)),
  }));
  if (premises.includes('existence')) return [[match, greatest(each.map(({ verdict }) => verdict))]];
  return groupBy(each, ({ verdict }) => verdict.effect).map((group) => [
    { ...match, applications: group.map(({ application }) => application) },
    group[0].verdict,
  ]);
}

/** A match about a resource rests on that resource's source. One about the Application does not rest on its sources. */
function assumptionsBehind(premise: Premise | 'any', application: Application, { resource }: Match) {
  if (premise === 'absence') return isWhole(application) ? [] : [partlyRendered(application)];
  const source = resource && sourceOf(application, resource);
  if (source) return source.assumptions;
  const sources = premise === 'merge' ? application.sources : [];
  return [application, ...sources].flatMap(({ assumptions }) => assumptions);
}

function partlyRendered({ origin }: Application): Assumption {
  return { kind: 'unrendered-part', place: () => placeOf(origin, 'spec'), remedy: 'Have all of its sources rendered.' };
}

/** The finding says why it is no worse. */
export function lowered(match: RatedMatch, most: 'warning' | 'notice', assumption: Assumption): RatedMatch {
  if (severities.indexOf(match.severity) >= severities.indexOf(most)) return match;
  const label = `only a ${most}. ${assumption.detail ?? `${certainty[assumption.kind].title}.`}`;
  return { ...match, severity: most, related: [{ place: assumption.place(), label }, ...(match.related ?? [])] };
}
