import { createHash } from 'node:crypto';
import { type Severity, severities } from '../../config/settings.ts';
import type { Application } from '../../fleet/model.ts';
import type { Place } from '../../yaml/origin.ts';
import type { ApplicationRef, Finding } from './finding.ts';
import type { Preview, Report } from './rule.ts';

export type RatedReport = Report & { severity: Severity };

const maxRelated = 5;

/** One cause, one finding: reports with the same place and identity become one. */
export function mergeReports(rule: string, reports: readonly RatedReport[]): Finding[] {
  const groups = groupBy(reports, ({ place, identity }) =>
    JSON.stringify([place.file, place.line, place.column, identity]),
  );
  return groups.map((group) => {
    const worst = group.reduce((best, report) => (outranks(report, best) ? report : best));
    const applications = referencesTo(group.flatMap((report) => report.applications ?? []));
    const related = groupBy(
      [worst, ...group].flatMap((report) => report.related ?? []),
      ({ place }) => `${place.file}:${place.line}`,
    );
    const identity = hash([rule, ...worst.identity]);
    return {
      rule,
      severity: worst.severity,
      message: worst.message,
      help: worst.help,
      ...worst.place,
      related: related
        .slice(0, maxRelated)
        .map(([{ place, label }]) => ({ file: place.file, line: place.line, label })),
      applications,
      identity,
      fingerprint: identity,
      preview: worst.preview && previewText(worst.preview, applications),
      fix: wholeFix(worst, group),
    };
  });
}

/** The worst speaks for the group, and a real Application before a stand-in. */
function outranks(report: RatedReport, best: RatedReport): boolean {
  const isAssumed = ({ applications }: Report) => applications?.every(({ assumed }) => assumed) ?? false;
  const difference = severities.indexOf(report.severity) - severities.indexOf(best.severity);
  return difference < 0 || (difference === 0 && isAssumed(best) && !isAssumed(report));
}

/** One finding may need an edit in each of several Applications. */
function wholeFix(worst: Report, group: readonly Report[]): Finding['fix'] {
  const fix = worst.fix ?? group.find((report) => report.fix)?.fix;
  if (!fix) return undefined;
  const edits = [...fix.edits];
  const touched = new Set(edits.map(({ file }) => file));
  for (const other of group.flatMap((report) => report.fix ?? [])) {
    const apart = other.edits.every(
      (edit) =>
        !touched.has(edit.file) ||
        edits.every(({ file, start, end }) => file !== edit.file || end < edit.start || start > edit.end),
    );
    if (!apart) continue;
    edits.push(...other.edits);
    for (const { file } of other.edits) touched.add(file);
  }
  return { description: fix.description, edits };
}

/** Sorted, with the real ones first. */
export function referencesTo(applications: readonly Application[]): ApplicationRef[] {
  return groupBy(applications, ({ name, root }) => `${name}\n${root.path}`)
    .map(([{ name, root, assumed }]): ApplicationRef => ({ name, root: root.path, ...(assumed && { assumed }) }))
    .sort(
      (a, b) =>
        Number(a.assumed ?? false) - Number(b.assumed ?? false) || compare(a.name, b.name) || compare(a.root, b.root),
    );
}

function previewText({ subject, lines, example }: Preview, applications: readonly ApplicationRef[]): string {
  const [first, ...others] = applications;
  const more = others.filter(({ assumed }) => !assumed).length;
  const where = first
    ? `, in Application ${first.name}${first.assumed ? ' (assumed)' : ''}${more > 0 ? ` and ${more} more` : ''}`
    : '';
  return [`  # ${example ? 'Example: ' : ''}${subject}${where}`.replace(/[\r\n]/g, ' '), ...lines].join('\n');
}

/** Sorts the worst first, then by place, and makes the fingerprints unique. */
export function ordered(findings: readonly Finding[]): Finding[] {
  const counts = new Map<string, number>();
  return findings
    .toSorted(
      (a, b) =>
        severities.indexOf(a.severity) - severities.indexOf(b.severity) ||
        byPlace(a, b) ||
        compare(a.rule, b.rule) ||
        compare(a.identity, b.identity),
    )
    .map((finding) => {
      const earlier = counts.get(finding.identity) ?? 0;
      counts.set(finding.identity, earlier + 1);
      return earlier === 0 ? finding : { ...finding, fingerprint: hash([finding.identity, String(earlier)]) };
    });
}

export function byPlace(a: Omit<Place, 'column'>, b: Omit<Place, 'column'>): number {
  return compare(a.file, b.file) || a.line - b.line;
}

/** By code unit, so that the order is the same in every locale. */
function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

function hash(parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return [...groups.values()];
}
