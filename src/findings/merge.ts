import { severities } from '../config/settings.ts';
import { isStandIn } from '../fleet/model.ts';
import { resourceKey } from '../kube/resource.ts';
import { withoutCredentials } from '../kube/secrets.ts';
import { groupBy } from '../lists.ts';
import { compareCodeUnits, shortHash } from '../text.ts';
import { byPlace } from '../yaml/origin.ts';
import { acceptanceSentence, entriesAccepting, fewestEntries } from './acceptance.ts';
import { distinctReferences, previewHeading, referencesTo } from './application-refs.ts';
import { type ApplicationRef, checkedAlone, type Finding } from './finding.ts';
import { textOfPart } from './identity.ts';
import type { Match, Preview, RatedMatch } from './match.ts';

const maxRelated = 5;

/** Matches with the same place and identity become one finding. */
export function mergeMatches(rule: string, matches: readonly RatedMatch[]): Finding[] {
  const groups = groupBy(matches, ({ place, identity }) =>
    JSON.stringify([place.file, place.line, place.column, identity]),
  );
  return groups.map((group) => {
    const worst = group.reduce((best, match) => (outranks(match, best) ? match : best));
    const applications = referencesTo(group.flatMap((match) => match.applications ?? []));
    const related = groupBy(
      [worst, ...group].flatMap((match) => match.related ?? []),
      ({ place }) => `${place.file}:${place.line}`,
    );
    const help = withoutCredentials(worst.help);
    const identityParts = worst.identity.map(textOfPart);
    const identity = hash([rule, ...identityParts]);
    return {
      rule,
      severity: worst.severity,
      message: withoutCredentials(worst.message),
      help: worst.acceptedBy ? `${help} ${withoutCredentials(acceptanceSentence(worst.acceptedBy))}` : help,
      briefHelp: worst.acceptedBy && help,
      acceptedBy: entriesAccepting(rule, group),
      ...worst.place,
      related: related
        .slice(0, maxRelated)
        .map(([{ place, label }]) => ({ file: place.file, line: place.line, label: withoutCredentials(label) })),
      applications,
      identity,
      identityParts,
      resourceKeys: [...new Set(group.flatMap(({ resource }) => (resource ? resourceKey(resource) : [])))],
      cause: hash([rule, ...worst.identity.filter((part) => typeof part === 'string')]),
      fingerprint: identity,
      sharedCause: worst.sharedCause,
      isOfChange: group.some(({ isOfChange }) => isOfChange),
      isLastResort: worst.isLastResort,
      spoilsRender: worst.spoilsRender,
      isOfSpecimen: worst.preview?.example,
      warnsIfNew: group.some(({ warnsIfNew }) => warnsIfNew),
      preview: worst.preview && previewText(worst.preview, applications),
      fix: wholeFix(worst, group),
    };
  });
}

/**
 * Joins findings that one line causes in many objects, through a chart's loop or a shared base, and then the new warnings
 * that say the very same of the same objects. It runs after the comparison with the base, in which each object needs its own identity.
 * `findings` must have the worst first.
 */
export function foldFindings(findings: readonly Finding[]): Finding[] {
  const causeOf = ({ rule, sharedCause, file, line, column, cause, new: isNew }: Finding) =>
    JSON.stringify([rule, sharedCause ?? [file, line, column, cause], isNew]);
  const byCause = groupBy(findings, causeOf).map((group) => folded(group, 'has the same cause'));
  const faultOf = (finding: Finding) =>
    finding.new && finding.severity === 'warning' && finding.rule !== 'unchecked-source'
      ? JSON.stringify([finding.identity, finding.message.replace(` ${checkedAlone}`, ''), finding.help])
      : causeOf(finding);
  return groupBy(byCause, faultOf).map((group) => folded(group, 'has the same fault'));
}

function folded(group: readonly [Finding, ...Finding[]], label: string): Finding {
  const [worst, second] = group;
  if (!second) return worst;
  const applications = distinctReferences(group.flatMap((finding) => finding.applications));
  const [, ...otherLines] = groupBy(group, ({ file, line }) => `${file}:${line}`);
  const others = otherLines.map(([{ file, line }]) => ({ file, line, label }));
  const acceptedBy = fewestEntries(group.flatMap((finding) => finding.acceptedBy));
  return { ...worst, applications, acceptedBy, related: [...worst.related, ...others], fix: wholeFix(worst, group) };
}

/** Whether `match` should give the finding its words: the worst does, and a real Application before a stand-in. */
function outranks(match: RatedMatch, best: RatedMatch): boolean {
  const isAssumed = ({ applications }: Match) => applications?.every(isStandIn) ?? false;
  const difference = severities.indexOf(match.severity) - severities.indexOf(best.severity);
  return difference < 0 || (difference === 0 && isAssumed(best) && !isAssumed(match));
}

/** One finding may need an edit in each of several Applications. */
function wholeFix(worst: Pick<Match, 'fix'>, group: readonly Pick<Match, 'fix'>[]): Finding['fix'] {
  const fix = worst.fix ?? group.find((match) => match.fix)?.fix;
  if (!fix) return undefined;
  const edits = [...fix.edits];
  const touched = new Set(edits.map(({ file }) => file));
  for (const other of group.flatMap((match) => match.fix ?? [])) {
    const apart = other.edits.every(
      (edit) =>
        !touched.has(edit.file) ||
        edits.every(({ file, start, end }) => file !== edit.file || end < edit.start || start > edit.end),
    );
    if (!apart) continue;
    edits.push(...other.edits);
    for (const { file } of other.edits) touched.add(file);
  }
  return { ...fix, edits };
}

function previewText({ subject, lines, example }: Preview, applications: readonly ApplicationRef[]): string {
  return [previewHeading(subject, example, applications), ...lines].join('\n');
}

/** The worst first, then by place. */
export function bySeverity(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) =>
      severities.indexOf(a.severity) - severities.indexOf(b.severity) ||
      byPlace(a, b) ||
      compareCodeUnits(a.rule, b.rule) ||
      compareCodeUnits(a.identity, b.identity),
  );
}

/** Sorts the findings, and makes their fingerprints unique. */
export function ordered(findings: readonly Finding[]): Finding[] {
  const counts = new Map<string, number>();
  return bySeverity(findings).map((finding) => {
    const earlier = counts.get(finding.identity) ?? 0;
    counts.set(finding.identity, earlier + 1);
    return earlier === 0 ? finding : { ...finding, fingerprint: hash([finding.identity, String(earlier)]) };
  });
}

function hash(parts: readonly string[]): string {
  return shortHash(JSON.stringify(parts));
}
