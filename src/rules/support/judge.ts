import { isExcluded } from '../../config/paths.ts';
import { type Severity, severities } from '../../config/settings.ts';
import type { Fleet } from '../../fleet/model.ts';
import { problemsOf } from '../../fleet/problems.ts';
import { illustrations } from '../../fleet/shelved.ts';
import { groupBy } from '../../lists.ts';
import { isWithin } from '../../repo/repo.ts';
import { byPlace } from '../../yaml/origin.ts';
import type { Finding, Judgement, Suppression, Unchecked } from './finding.ts';
import { foldFindings, mergeReports, ordered, type RatedReport } from './merge.ts';
import { referencesTo } from './references.ts';
import type { Report, Rule } from './rule.ts';
import { type Suppressor, suppressorsOf } from './suppressions.ts';

/** Runs the rules in order, and applies the settings and suppressions to what they report. */
export async function judge(rules: readonly Rule[], fleet: Fleet, base?: Fleet): Promise<Judgement> {
  const suppressions = suppressorsOf(fleet).map((each): Suppressor & Suppression => ({ ...each, silenced: [] }));
  let findings: Finding[] = [];
  let suppressed = 0;
  const ratings = new Map<string, Severity>();
  const examples = illustrations(fleet);
  for (const rule of rules) {
    const setting = fleet.settings.rules[rule.id];
    const severity = setting ?? rule.severity;
    if (severity === 'off') continue;
    const reports: RatedReport[] = [];
    const given = new Set<string>();
    for await (const report of rule.check(fleet, base, { rules, suppressions })) {
      if (!isWanted(report, fleet)) continue;
      const own = examples.has(report.place.file) ? 'notice' : report.severity;
      reports.push({ ...report, severity: setting ? severity : (own ?? severity) });
      given.add(own ?? rule.severity);
    }
    const worst = severities.find((each) => given.has(each));
    if (worst) ratings.set(rule.id, worst);
    let remaining = reports;
    for (const suppression of suppressions.filter((each) => each.rule === rule.id)) {
      suppression.silenced = mergeReports(rule.id, part(reports, suppression, true));
      remaining = part(remaining, suppression, false);
    }
    const merged = mergeReports(rule.id, remaining);
    if (remaining !== reports)
      suppressed += foldFindings(mergeReports(rule.id, reports)).length - foldFindings(merged).length;
    findings = findings.concat(merged);
  }
  return { findings: ordered(findings), suppressions, suppressed, ratings, unchecked: uncheckedOf(fleet) };
}

function isWanted(
  { place, related = [], applications = [] }: Pick<Report, 'place' | 'related' | 'applications'>,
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
function part(reports: readonly RatedReport[], suppressor: Suppressor, covered: boolean): RatedReport[] {
  return reports.flatMap((report) => {
    if (!report.applications?.length) return suppressor.covers(report.place, undefined) === covered ? [report] : [];
    const applications = report.applications.filter((each) => suppressor.covers(report.place, each) === covered);
    return applications.length > 0 ? [{ ...report, applications }] : [];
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
