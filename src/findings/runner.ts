import { isExcluded } from '../config/paths.ts';
import { type Severity, severities } from '../config/settings.ts';
import { illustrations } from '../fleet/discover/switched-off.ts';
import type { Fleet } from '../fleet/model.ts';
import { problemsOf } from '../fleet/problems.ts';
import { groupBy } from '../lists.ts';
import { isWithin } from '../repo/repo.ts';
import { byPlace } from '../yaml/origin.ts';
import { referencesTo } from './application-refs.ts';
import type { Finding, RuleResults, Suppression, Unchecked } from './finding.ts';
import { foldFindings, mergeMatches, ordered, type RatedMatch } from './merge.ts';
import type { Match, Rule } from './rule.ts';
import { type Suppressor, suppressorsOf } from './suppressions.ts';

/** Runs the rules in order, and applies the settings and suppressions to what they report. */
export async function runRules(rules: readonly Rule[], fleet: Fleet, base?: Fleet): Promise<RuleResults> {
  const suppressions = suppressorsOf(fleet).map((each): Suppressor & Suppression => ({ ...each, silenced: [] }));
  let findings: Finding[] = [];
  let suppressed = 0;
  const ratings = new Map<string, Severity>();
  const examples = illustrations(fleet);
  for (const rule of rules) {
    const setting = fleet.settings.rules[rule.id];
    const severity = setting ?? rule.severity;
    if (severity === 'off') continue;
    const matches: RatedMatch[] = [];
    const given = new Set<string>();
    for await (const match of rule.check(fleet, base, { rules, suppressions })) {
      if (!isWanted(match, fleet)) continue;
      const own = examples.has(match.place.file) ? 'notice' : match.severity;
      matches.push({ ...match, severity: setting ? severity : (own ?? severity) });
      given.add(own ?? rule.severity);
    }
    const worst = severities.find((each) => given.has(each));
    if (worst) ratings.set(rule.id, worst);
    let remaining = matches;
    for (const suppression of suppressions.filter((each) => each.rule === rule.id)) {
      suppression.silenced = mergeMatches(rule.id, part(matches, suppression, true));
      remaining = part(remaining, suppression, false);
    }
    const merged = mergeMatches(rule.id, remaining);
    if (remaining !== matches)
      suppressed += foldFindings(mergeMatches(rule.id, matches)).length - foldFindings(merged).length;
    findings = findings.concat(merged);
  }
  return { findings: ordered(findings), suppressions, suppressed, ratings, unchecked: uncheckedOf(fleet) };
}

function isWanted(
  { place, related = [], applications = [] }: Pick<Match, 'place' | 'related' | 'applications'>,
  fleet: Fleet,
): boolean {
  const inFocus = (path: string) => isWithin(path, fleet.focus);
  return (
    !isExcluded(fleet.settings, place.file) &&
    (inFocus(place.file) ||
      related.some((each) => inFocus(each.place.file)) ||
      applications.some(({ sources }) => sources.some(({ reads }) => reads.some(inFocus))))
  );
}

/** The part of the reports that a suppression covers, or the part that it leaves. It may cover only some Applications. */
function part(matches: readonly RatedMatch[], suppressor: Suppressor, covered: boolean): RatedMatch[] {
  return matches.flatMap((match) => {
    if (!match.applications?.length) return suppressor.covers(match.place, undefined) === covered ? [match] : [];
    const applications = match.applications.filter((each) => suppressor.covers(match.place, each) === covered);
    return applications.length > 0 ? [{ ...match, applications }] : [];
  });
}

function uncheckedOf(fleet: Fleet): Unchecked[] {
  const problems = problemsOf(fleet, 'unchecked').filter((problem) => isWanted(problem, fleet));
  return groupBy(problems, ({ place, message }) => `${place.file}:${place.line}:${message}`)
    .map((group) => {
      const [{ place, message, help }] = group;
      const applications = referencesTo(group.flatMap((problem) => problem.applications));
      return { file: place.file, line: place.line, applications, reason: message, help };
    })
    .sort(byPlace);
}
