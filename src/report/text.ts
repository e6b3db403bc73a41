import pc from 'picocolors';
import type { Changes } from '../changes/model.ts';
import type { Finding } from '../findings/finding.ts';
import type { UncheckedGroup } from '../findings/unchecked.ts';
import type { Repo } from '../repo/repo.ts';
import { frameAt } from './frame.ts';
import type { Result } from './result.ts';
import { inert } from './terminal.ts';
import {
  applicationNames,
  clip,
  clipDiff,
  count,
  coverage,
  extentOf,
  howToAccept,
  isMostlyUnchecked,
  partition,
  ruleEffect,
  series,
  spread,
  tally,
  verdict,
} from './words.ts';

type Style = 'plain' | 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Makes text inert and then styles it. All that comes from the repository goes through here. */
type Paint = (style: Style, text: string) => string;

const severityStyles = { error: 'red', warning: 'yellow', notice: 'cyan' } as const;
const previewLines = 30;
const uncheckedExamples = 2;

export function formatText(result: Result, { colour }: { colour: boolean }): string {
  const colours = pc.createColors(colour);
  const paint: Paint = (style, text) => {
    const lines = inert(text).split('\n');
    return lines.map((line) => (style === 'plain' ? line : colours[style](line))).join('\n');
  };
  const section = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? [paint('bold', title), ...lines.map(indent)] : [];
  const { current, earlier } = partition(result);
  const { changes } = result;
  const brief = (finding: Finding) => briefLine(finding, paint);
  const blocks = [
    ...current.map((finding) => findingLines(finding, result.repo, paint)),
    section('Ignore rules', changes ? ruleChangeLines(changes, paint) : []),
    section('Applications', changes ? applicationChangeLines(changes, paint) : []),
    section('Loosened', changes?.loosened.map(({ message, place }) => paint('plain', at(place) + message)) ?? []),
    section('There before this change', earlier.map(brief)),
    section('Resolved', changes?.resolved.map(brief) ?? []),
    section('Not checked', uncheckedLines(result.uncheckedGroups, paint)),
    result.notes.map((note) => paint('dim', `note: ${note}`)),
    closingLines(result, current, earlier, paint),
  ];
  const shown = blocks.filter((lines) => lines.length > 0);
  return `${shown.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function findingLines(finding: Finding, repo: Repo, paint: Paint): string[] {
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
  ];
  return [`${heading(finding, paint)}${finding.new ? paint('bold', ' (new)') : ''}`, ...body.map(indent)];
}

function heading({ file, line, column, severity, rule }: Finding, paint: Paint): string {
  const place = paint('bold', `${file}:${line}:${column}:`);
  return `${place} ${paint(severityStyles[severity], severity)} ${paint('dim', `[${rule}]`)}`;
}

function briefLine(finding: Finding, paint: Paint): string {
  return `${heading(finding, paint)} ${paint('plain', clip(finding.message.replace(/\s+/g, ' '), 100))}`;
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

function diffLines(diff: string, paint: Paint): string[] {
  const styleOf = (line: string) => (line.startsWith('-') ? 'red' : line.startsWith('+') ? 'green' : 'dim');
  return clipDiff(diff, previewLines).map((line) => indent(paint(styleOf(line), line)));
}

function ruleChangeLines({ rules }: Changes, paint: Paint): string[] {
  return rules.flatMap((rule) => [
    paint('plain', `${at(rule.place)}${rule.owner}, ${rule.change} rule for ${rule.target}: ${ruleEffect(rule)}`),
    ...[...rule.hidden, ...rule.visible].flatMap((diff) => diffLines(diff, paint)),
  ]);
}

function applicationChangeLines({ applications }: Changes, paint: Paint): string[] {
  return applications.flatMap(({ set, place, added, removed }) => {
    const line = (style: Style, verb: string, changed: typeof added) => {
      const names = [...new Set(changed.map(({ name }) => name))];
      const subject = set ? `ApplicationSet ${set}` : 'This change';
      return changed.length > 0
        ? [paint(style, `${at(place)}${subject} ${verb} ${spread(changed)}: ${series(names, 8)}`)]
        : [];
    };
    return [...line('green', 'adds', added), ...line('red', 'removes', removed)];
  });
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

function closingLines(
  result: Result,
  current: readonly Finding[],
  earlier: readonly Finding[],
  paint: Paint,
): string[] {
  const fixable = current.filter(({ fix }) => fix).length;
  const before = earlier.length > 0 ? ` There before: ${tally(earlier)}.` : '';
  const outcome = paint(
    result.failing.length > 0 ? 'red' : isMostlyUnchecked(result) ? 'yellow' : 'green',
    `Check ${verdict(result)}.`,
  );
  return [
    ...(fixable > 0 ? [`--fix can mend ${count(fixable, 'finding')}.`] : []),
    ...(result.failing.length > 0 ? [paint('dim', howToAccept())] : []),
    `${outcome}${before} ${coverage(result)}.`,
  ];
}

function at(place: { file: string; line: number } | undefined): string {
  return place ? `${place.file}:${place.line}: ` : '';
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}
