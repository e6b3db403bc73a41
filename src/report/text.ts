import type { Finding } from '../findings/finding.ts';
import type { UncheckedGroup } from '../findings/unchecked.ts';
import type { OutlinedRuleChange, Repeats } from '../outline/model.ts';
import type { Repo } from '../repo/repo.ts';
import { acceptanceOf } from './acceptance.ts';
import { frameAt } from './frame.ts';
import { headline } from './headline.ts';
import { mergeTitle, plainMarks } from './merge-words.ts';
import { diffLines, indent, type Paint, painter } from './paint.ts';
import type { Result } from './result.ts';
import { mergeLines } from './text-merge.ts';
import {
  applicationNames,
  clip,
  count,
  coverage,
  extentOf,
  isMostlyUnchecked,
  ruleEffect,
  tally,
  verdict,
} from './words.ts';

const severityStyles = { error: 'red', warning: 'yellow', notice: 'cyan' } as const;
const longestMergeList = 20;
const uncheckedExamples = 2;
const mostAccepted = 3;

export function formatText(result: Result, { colour }: { colour: boolean }): string {
  const paint = painter(colour);
  const section = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? [paint('bold', title), ...lines.map(indent)] : [];
  const { current, earlier, resolved, ignoreRules, merge } = result.outline;
  const { changes } = result;
  const brief = (repeats: Repeats) => briefLine(repeats, paint);
  const blocks = [
    ...current.map((finding) => findingLines(finding, result.repo, paint)),
    section('Loosened', changes?.loosened.map(({ message, place }) => paint('plain', at(place) + message)) ?? []),
    section(mergeTitle, merge ? mergeLines(merge, paint, longestMergeList) : []),
    section(
      'Ignore rules',
      ignoreRules.flatMap((rule) => ruleChangeLines(rule, paint)),
    ),
    section('Already there before this change', earlier.map(brief)),
    section('Resolved', resolved.map(brief)),
    section('Not checked', uncheckedLines(result.uncheckedGroups, paint)),
    result.notes.map((note) => paint('dim', `note: ${note}`)),
    acceptanceLines(result, paint),
    closingLines(result, paint),
  ];
  const shown = blocks.filter((lines) => lines.length > 0);
  return `${shown.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function findingLines([finding, ...others]: Repeats, repo: Repo, paint: Paint): string[] {
  const { message, related, preview, help, fix } = finding;
  const labelled = (label: string, text: string) => `${paint('bold', `${label}:`)} ${paint('plain', text)}`;
  const applications = applicationNames(finding.applications);
  const body = [
    paint('plain', message),
    ...frameLines(finding, repo, paint),
    ...(preview ? [paint('bold', 'preview:'), ...diffLines(preview, paint)] : []),
    ...related.map(({ label, ...place }) => labelled('see', at(place) + label)),
    ...(applications ? [labelled('in', applications)] : []),
    labelled('help', help),
    ...(fix ? [labelled('fix', `--fix will ${fix.description}`)] : []),
    ...(others.length > 0 ? [labelled('also', `the same in ${count(others.length, 'more place')}`)] : []),
    ...others.map((other) => indent(paint('plain', at(other) + applicationNames(other.applications)).trimEnd())),
  ];
  return [`${heading(finding, paint)}${finding.new ? paint('bold', ' (new)') : ''}`, ...body.map(indent)];
}

function heading({ file, line, column, severity, rule }: Finding, paint: Paint): string {
  const place = paint('bold', `${file}:${line}:${column}:`);
  return `${place} ${paint(severityStyles[severity], severity)} ${paint('dim', `[${rule}]`)}`;
}

function briefLine([finding, ...others]: Repeats, paint: Paint): string {
  const more = others.length > 0 ? paint('dim', ` (and ${count(others.length, 'more place')})`) : '';
  return `${heading(finding, paint)} ${paint('plain', clip(finding.message.replace(/\s+/g, ' '), 100))}${more}`;
}

function frameLines(finding: Finding, repo: Repo, paint: Paint): string[] {
  const frame = frameAt(repo, finding);
  if (!frame) return [];
  const number = `  ${finding.line}`;
  const carets = paint(severityStyles[finding.severity], '^'.repeat(frame.length));
  return [
    `${paint('dim', `${number} |`)} ${paint('plain', frame.text)}`,
    `${paint('dim', `${' '.repeat(number.length)} |`)} ${' '.repeat(frame.start)}${carets}`,
  ];
}

function ruleChangeLines(rule: OutlinedRuleChange, paint: Paint): string[] {
  return [
    paint('plain', `${at(rule.place)}${rule.owner}, ${rule.change} rule for ${rule.target}: ${ruleEffect(rule)}`),
    ...rule.previews.flatMap((diff) => diffLines(diff, paint)),
  ];
}

function uncheckedLines(groups: readonly UncheckedGroup[], paint: Paint): string[] {
  return groups.flatMap((group) => {
    const { title, entries, help } = group;
    const shown = entries.length > uncheckedExamples + 1 ? entries.slice(0, uncheckedExamples) : entries;
    const more = entries.length - shown.length;
    const details = [
      ...shown.map((entry) => paint('dim', at(entry) + entry.reason)),
      ...(more > 0 ? [paint('dim', `and ${more} more, which --format json lists`)] : []),
      `${paint('bold', 'help:')} ${paint('plain', help)}`,
    ];
    return [paint('plain', `${title}: ${extentOf(group)}`), ...details.map(indent)];
  });
}

/** For a few failing findings, the lines that accept them all. Of many, the first serves as an example. */
function acceptanceLines({ failing, fleet }: Result, paint: Paint): string[] {
  const shown = failing.length > mostAccepted ? failing.slice(0, 1) : failing;
  const acceptance = acceptanceOf(shown, fleet);
  if (!acceptance) return [];
  const which =
    shown.length < failing.length
      ? 'the first finding'
      : shown.length > 1
        ? 'the findings that fail the check'
        : 'the finding that fails the check';
  return [paint('dim', `To accept ${which}, add this ${acceptance.where}:`), paint('plain', acceptance.yaml)];
}

function closingLines(result: Result, paint: Paint): string[] {
  const { current, earlier, merge } = result.outline;
  const fixable = current.flat().filter(({ fix }) => fix).length;
  const before = earlier.length > 0 ? ` There before: ${tally(earlier.flat())}.` : '';
  const outcome = paint(
    result.failing.length > 0 ? 'red' : isMostlyUnchecked(result) ? 'yellow' : 'green',
    `Check ${verdict(result)}.`,
  );
  return [
    ...(fixable > 0 ? [`--fix can fix ${count(fixable, 'finding')}.`] : []),
    ...(merge ? headline(merge, current.flat(), plainMarks).map((line) => paint('plain', line)) : []),
    `${outcome}${before} ${coverage(result)}.`,
  ];
}

function at(place: { file: string; line: number } | undefined): string {
  return place ? `${place.file}:${place.line}: ` : '';
}
