import { type Severity, severities } from '../config/settings.ts';
import type { Fleet } from '../fleet/model.ts';
import { once } from '../memo.ts';
import { weighMatches } from './doubt/weigh-matches.ts';
import { weighProblems } from './doubt/weigh-problems.ts';
import type { Finding, RuleResults, Suppression } from './finding.ts';
import { foldFindings, mergeMatches, ordered } from './merge.ts';
import { givesWayTo, withoutExplained } from './precedence.ts';
import type { Match, Rule } from './rule.ts';
import { scopeTest } from './scope.ts';
import { type Suppressor, suppressorsOf } from './suppressions.ts';
import { listingOf, type Undecided, uncheckedOf } from './unchecked.ts';

/** Runs the rules in order. To what they find it applies precedence, doubt, settings and suppressions. */
export async function runRules(rules: readonly Rule[], fleet: Fleet, base?: Fleet): Promise<RuleResults> {
  const suppressions = suppressorsOf(fleet).map((each): Suppressor & Suppression => ({ ...each, silenced: [] }));
  const problems = weighProblems(fleet, base);
  const isInScope = scopeTest(fleet);
  const enabled = rules.filter(({ id, severity }) => (fleet.settings.rules[id] ?? severity) !== 'off');
  const found = new Map<Rule, Promise<Match[]>>();
  const matchesOf = (rule: Rule) =>
    once(found, rule, async () => {
      const matches: Match[] = [];
      for await (const match of rule.check(fleet, base, { rules, suppressions, problems })) matches.push(match);
      return matches.filter(isInScope);
    });
  const weigh = (rule: Rule, matches: readonly Match[]) => weighMatches(matches, rule, fleet);

  let [findings, undecided]: [Finding[], Undecided[]] = [[], problems.listed.filter(isInScope)];
  let suppressed = 0;
  const ratings = new Map<string, Severity>();
  for (const rule of enabled) {
    const own = await matchesOf(rule);
    const better = own.length > 0 ? enabled.filter(({ id }) => givesWayTo[rule.id]?.includes(id)) : [];
    const explaining = await Promise.all(better.map(async (other) => weigh(other, await matchesOf(other))));
    const { rated, doubted } = weigh(rule, withoutExplained(own, explaining));
    const worst = severities.find((each) => rated.some(({ severity }) => severity === each));
    if (worst && rule.severity !== 'off') ratings.set(rule.id, worst);
    const setting = fleet.settings.rules[rule.id];
    const matches =
      setting && setting !== 'off' ? rated.map((match) => ({ ...match, severity: setting, warnsIfNew: false })) : rated;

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
    undecided = undecided.concat(
      applying.reduce((left, suppression) => part(left, suppression, false), doubted).flatMap(listingOf),
    );
  }
  return { findings: ordered(findings), suppressions, suppressed, ratings, unchecked: uncheckedOf(undecided) };
}

/** The part of the matches that a suppression covers, or the part that it leaves. It may cover only some Applications. */
function part<T extends Match>(matches: readonly T[], suppressor: Suppressor, covered: boolean): T[] {
  return matches.flatMap((match) => {
    if (!match.applications?.length)
      return suppressor.covers(match.place, undefined, match.resource) === covered ? [match] : [];
    const applications = match.applications.filter(
      (each) => suppressor.covers(match.place, each, match.resource) === covered,
    );
    return applications.length > 0 ? [{ ...match, applications }] : [];
  });
}
