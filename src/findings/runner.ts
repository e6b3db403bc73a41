import { type Settings, type Severity, severities } from '../config/settings.ts';
import type { FleetDiff } from '../diff/model.ts';
import { once } from '../memo.ts';
import { noveltyTest, regressionTest } from './doubt/regressions.ts';
import { weighMatches } from './doubt/weigh-matches.ts';
import { weighProblems } from './doubt/weigh-problems.ts';
import type { DoubtedMatch } from './doubt/weighed.ts';
import type { Finding, Suppression } from './finding.ts';
import type { Match, RatedMatch } from './match.ts';
import { foldFindings, mergeMatches, ordered } from './merge.ts';
import { givesWayTo, withoutExplained } from './precedence.ts';
import { problemsOf } from './problems.ts';
import type { RuleResults } from './results.ts';
import type { Rule } from './rule.ts';
import { scopeTest } from './scope.ts';
import { type Suppressor, suppressorsOf } from './suppressions.ts';
import { listingOf, uncheckedOf } from './unchecked.ts';
import { matchesIn, type Units } from './units.ts';

/** A change, and what the rules said of its base. */
export interface Change {
  diff: FleetDiff;
  before: RuleResults;
}

/** Runs the rules in order. To what they find it applies precedence, doubt, settings and suppressions. */
export async function runRules(rules: readonly Rule[], units: Units, change?: Change): Promise<RuleResults> {
  const { fleet } = units;
  const suppressions = suppressorsOf(fleet).map((each): Suppressor & Suppression => ({ ...each, silenced: [] }));
  const [diff, baseProblems] = [change?.diff, change?.before.problems];
  const problems = weighProblems(
    problemsOf(fleet, units.applications),
    diff && baseProblems && regressionTest(diff, baseProblems.all),
    baseProblems && noveltyTest(baseProblems.all),
  );
  const doubted: DoubtedMatch[] = [];
  const context = {
    fleet,
    diff,
    rules,
    suppressions,
    problems,
    baseProblems,
    doubted: { before: change?.before.doubted ?? [], after: doubted },
  };
  const isInScope = scopeTest(fleet);
  const enabled = rules.filter(({ id, severity }) => (fleet.settings.rules[id] ?? severity) !== 'off');
  const found = new Map<Rule, Promise<Match[]>>();
  const matchesOf = (rule: Rule) =>
    once(found, rule, async () => (await matchesIn(units, rule, context)).filter(isInScope));

  let findings: Finding[] = [];
  let suppressed = 0;
  const ratings = new Map<string, Severity>();
  for (const rule of enabled) {
    const own = await matchesOf(rule);
    const better = own.length > 0 ? enabled.filter(({ id }) => givesWayTo[rule.id]?.includes(id)) : [];
    const explaining = await Promise.all(better.map(async (each) => weighMatches(await matchesOf(each), each, fleet)));
    const weighed = weighMatches(withoutExplained(own, explaining), rule, fleet);
    const worst = severities.find((each) => weighed.rated.some(({ severity }) => severity === each));
    if (worst && rule.severity !== 'off') ratings.set(rule.id, worst);
    const matches = weighed.rated.map((match) => underSettings(match, rule, fleet.settings, diff?.base.settings));

    const applying = suppressions.filter((each) => each.rule === rule.id);
    let remaining = matches;
    for (const suppression of applying) {
      suppression.silenced = mergeMatches(rule.id, part(matches, suppression, true));
      remaining = part(remaining, suppression, false);
    }
    const merged = mergeMatches(rule.id, remaining);
    if (remaining !== matches)
      suppressed += foldFindings(mergeMatches(rule.id, matches)).length - foldFindings(merged).length;
    findings = findings.concat(merged);
    for (const match of applying.reduce((left, each) => part(left, each, false), weighed.doubted)) doubted.push(match);
  }
  const unchecked = uncheckedOf([...problems.listed.filter(isInScope), ...doubted.flatMap(listingOf)]);
  return { findings: ordered(findings), suppressions, suppressed, ratings, doubted, problems, unchecked };
}

/** A severity from the settings replaces the rule's own, unless the change sets it and it is lower than the base's. */
function underSettings(match: RatedMatch, rule: Rule, own: Settings, merged: Settings | undefined): RatedMatch {
  const setting = own.rules[rule.id];
  if (!setting || setting === 'off') return match;
  const before = merged && (merged.rules[rule.id] ?? (rule.severity === 'off' ? 'off' : match.severity));
  const severity = severities.find((each) => each === setting || each === before) ?? setting;
  return { ...match, severity, warnsIfNew: false };
}

/** The part of the matches that a suppression covers, or the part that it leaves. It may cover only some Applications. */
function part<T extends Match>(matches: readonly T[], suppressor: Suppressor, covered: boolean): T[] {
  return matches.flatMap((match) => {
    if (suppressor.policy !== undefined && suppressor.policy !== match.policy) return covered ? [] : [match];
    if (!match.applications?.length)
      return suppressor.covers(match.place, undefined, match.resource) === covered ? [match] : [];
    const applications = match.applications.filter(
      (each) => suppressor.covers(match.place, each, match.resource) === covered,
    );
    return applications.length > 0 ? [{ ...match, applications }] : [];
  });
}
